"""A view of Earth Siege as an array. For speed it reads the view's redacted state, not its properties."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from siegekit.earthsiege.content import Content
from siegekit.earthsiege.entries import Region
from siegekit.earthsiege.state import Combat, State
from siegekit.earthsiege.terms import (
    ALIEN,
    ALIEN_BASES,
    BLUE,
    BOT_RESEARCH_TOKENS,
    DOLLARS,
    DOMINATION_TOKENS,
    ENEMY,
    FORCES,
    GREEN,
    HUMAN,
    MAX_AGGRESSION,
    MAX_DEFENCE,
    MAX_THREAT,
    PASSES_AGAINST_BOT,
    YEARS,
    Role,
    Side,
)
from siegekit.kernel import Features

if TYPE_CHECKING:
    from siegekit.earthsiege.view import View

_ROLES = tuple(Role)
_NUMBERS = tuple(range(1, ALIEN_BASES + 1))
_NO_COMBAT = Combat(Region(name="Nowhere", position=(0, 0)), ALIEN, must_play=dict.fromkeys(Side, 0))


def write(view: "View", out: Features) -> None:
    """Each part that has a row for each side starts with the viewer's; an onlooker's with the Alien's."""
    state = view._state
    content, own = state.content, view.side or ALIEN
    sides = (own, ENEMY[own])
    out.counts("roles", view.roles, _ROLES)
    out.one_of("turn", state.turn, sides)
    out.number("year", state.year, least=1, most=YEARS)
    out.number("passes", state.passes, most=PASSES_AGAINST_BOT)
    out.number("score", state.score, most=DOMINATION_TOKENS)
    out.number("threat", state.threat, most=MAX_THREAT)
    out.counts("crises", view.crises, content.crises)
    _map(state, out)
    _alien_bases(state, out)
    _mats(view, state, out)
    _cards(view, out, "action_cards", [state.zones.actions[side] for side in sides], content.action_cards)
    _cards(view, out, "combat_cards", [state.zones.combat[side] for side in sides], content.combat_cards)
    _combat(view, state, out, sides)
    if bot := view.bot:
        out.number("bot_aggression", bot.aggression, most=MAX_AGGRESSION)
        out.one_of("bot_target", bot.target, content.earth)
        out.number("bot_tokens", bot.tokens, most=BOT_RESEARCH_TOKENS)
        out.one_of("bot_box", bot.box, content.research_track)
        out.counts("bot_labs", bot.labs, content.earth, most=2)
        out.counts(
            "bot_discards",
            bot.discards,
            content.alien_bot_cards if bot.side is ALIEN else content.human_bot_cards,
        )


def _map(state: State, out: Features) -> None:
    regions, tracks = state.content.regions, state.samples.values()
    out.numbers("pieces", [count for counts in state.pieces.values() for count in counts.values()], most=10)
    for piece in FORCES[HUMAN]:
        out.counts(
            "face_down", [region for region, lying in state.face_down if lying is piece], regions, most=4
        )
    out.numbers("domination", [*state.domination.values()], most=6)
    for name in ("funded", "permanent", "hidden_bases", "activated", "must_assault"):
        out.counts(name, getattr(state, name), regions)
    out.numbers("alloys", [*state.alloys.values()], most=6)
    out.numbers("samples", [track.count(colour) for colour in (GREEN, BLUE) for track in tracks], most=4)


@lru_cache(maxsize=8)
def _base_facts(content: Content) -> tuple[object, ...]:
    return *content.surface, *content.base_abilities, *FORCES[ALIEN], "marked", "detected", "terraformed"


def _alien_bases(state: State, out: Features) -> None:
    bases, kinds = {base.number: base for base in state.alien_bases}, _base_facts(state.content)
    for base in map(bases.get, _NUMBERS):
        facts: list[object] = []
        if base:
            facts += [base.region, base.ability, base.occupant]
            facts += [
                base.detection and "marked",
                base.detected and "detected",
                base.terraformed and "terraformed",
            ]
        out.counts("alien_bases", [*filter(None, facts)], kinds)


def _mats(view: "View", state: State, out: Features) -> None:
    content = state.content
    out.number("dollars", state.dollars, most=DOLLARS)
    out.number("defence", state.defence, most=MAX_DEFENCE)
    out.numbers("bank", [*state.bank.values()], most=12)
    out.numbers("holding_box", [*state.holding_box.values()], most=12)
    out.counts("origins", state.origins, content.origins)
    out.counts("researched", state.researched, content.projects)
    out.numbers("progress", [*state.progress.values()], most=6)
    out.numbers("uses", [*state.uses.values()], most=6)
    out.counts("salvage", view.salvage, content.salvage)
    pool = state.zones.salvage_pool
    out.counts("salvage_pool", view._known(pool) + view._unseen(pool), content.salvage, most=2)


def _cards(view: "View", out: Features, name: str, piles: list[Any], kinds: tuple[object, ...]) -> None:
    """The sides' cards are of different kinds, so one row serves both. The rest are in decks or unseen hands."""
    (own, other), cards = piles, view._state.cards
    out.counts(f"{name}_hand", view._known(own.hand) + view._known(other.hand), kinds, most=4)
    out.counts(f"{name}_discards", cards[own.discards] + cards[other.discards], kinds, most=4)
    out.counts(
        f"{name}_out",
        cards[own.aside] + cards[other.aside] + cards[own.trash] + cards[other.trash],
        kinds,
        most=4,
    )
    out.numbers(
        f"{name}_sizes", [len(cards[zone]) for each in piles for zone in (each.hand, each.deck)], most=24
    )


def _combat(view: "View", state: State, out: Features, sides: tuple[Side, Side]) -> None:
    content, combat, (alien, human) = state.content, state.combat or _NO_COMBAT, state.zones.combat.values()
    out.one_of("combat_region", state.combat and combat.region, content.regions)
    out.one_of("combat_attacker", state.combat and combat.attacker, sides)
    out.numbers("combat_totals", [combat.totals[side] for side in sides], least=-4, most=28)
    face_up = state.cards[alien.table] + state.cards[human.table] + state.cards[alien.shown]
    out.counts("combat_face_up", face_up, content.combat_cards, most=2)
    out.counts("combat_picked", view._known(alien.pick) + view._known(human.pick), content.combat_cards)
    out.counts("combat_powers", combat.powers, content.powers)
    out.counts("combat_alien_bases", combat.alien_bases, _NUMBERS)
    chains = [plays[side] for plays in (combat.must_play, combat.may_play) for side in sides]
    out.numbers("combat_status", [combat.human_bases, combat.pinned, combat.evaded, *chains], most=2)
