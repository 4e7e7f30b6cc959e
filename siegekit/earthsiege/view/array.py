"""A view of Earth Siege as an array. For speed it reads the view's redacted state, not its properties."""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Any

from siegekit.earthsiege.content.entries import CombatCard, Crisis, Origin, Power, Region, Salvage, Technology
from siegekit.earthsiege.content.keywords import (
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
    Piece,
    Resource,
    Role,
    Side,
)
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.state import AlienBase, Combat, State
from siegekit.kernel import Features
from siegekit.kernel.formats.arrays import seldom_changing

if TYPE_CHECKING:
    from siegekit.earthsiege.view.fields import View

_Regions = tuple[Region, ...]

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
    _tracks(out, content, state.year, state.passes, state.score, state.threat, view.crises)
    _map(state, out)
    _alien_bases(out, content, state.alien_bases)
    _mats(view, state, out)
    _cards(view, out, "action_cards", state.zones.actions, sides, content.action_cards)
    _cards(view, out, "combat_cards", state.zones.combat, sides, content.combat_cards)
    alien, human = state.zones.combat.values()
    face_up = state.cards[alien.table] + state.cards[human.table] + state.cards[alien.shown]
    _combat(out, content, state.combat, sides, face_up, view._known(alien.pick) + view._known(human.pick))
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


@seldom_changing
def _tracks(
    out: Features,
    content: Content,
    year: int,
    passes: int,
    score: int,
    threat: int,
    crises: tuple[Crisis, ...],
) -> None:
    out.number("year", year, least=1, most=YEARS)
    out.number("passes", passes, most=PASSES_AGAINST_BOT)
    out.number("score", score, most=DOMINATION_TOKENS)
    out.number("threat", threat, most=MAX_THREAT)
    out.counts("crises", crises, content.crises)


def _map(state: State, out: Features) -> None:
    regions = state.content.regions
    _pieces(out, regions, state.pieces, state.face_down)
    _control(out, regions, state.domination, state.funded, state.permanent, state.hidden_bases)
    out.counts("activated", state.activated, regions)
    out.counts("must_assault", state.must_assault, regions)
    _resources(out, state.alloys, state.samples)


@seldom_changing
def _pieces(
    out: Features,
    regions: _Regions,
    pieces: dict[Piece, dict[Region, int]],
    face_down: tuple[tuple[Region, Piece], ...],
) -> None:
    out.numbers("pieces", [*chain.from_iterable(map(dict.values, pieces.values()))], most=10)
    for piece in FORCES[HUMAN]:
        out.counts("face_down", [region for region, lying in face_down if lying is piece], regions, most=4)


@seldom_changing
def _control(
    out: Features,
    regions: _Regions,
    domination: dict[Region, int],
    funded: _Regions,
    permanent: _Regions,
    hidden_bases: _Regions,
) -> None:
    out.numbers("domination", [*domination.values()], most=6)
    out.counts("funded", funded, regions)
    out.counts("permanent", permanent, regions)
    out.counts("hidden_bases", hidden_bases, regions)


@seldom_changing
def _resources(
    out: Features, alloys: dict[Region, int], samples: dict[Region, tuple[Resource | None, ...]]
) -> None:
    out.numbers("alloys", [*alloys.values()], most=6)
    out.numbers(
        "samples", [track.count(colour) for colour in (GREEN, BLUE) for track in samples.values()], most=4
    )


@lru_cache(maxsize=8)
def _base_facts(content: Content) -> tuple[object, ...]:
    return *content.surface, *content.base_abilities, *FORCES[ALIEN], "marked", "detected", "terraformed"


@seldom_changing
def _alien_bases(out: Features, content: Content, standing: tuple[AlienBase, ...]) -> None:
    bases, kinds = {base.number: base for base in standing}, _base_facts(content)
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
    content, pool = state.content, state.zones.salvage_pool
    out.number("dollars", state.dollars, most=DOLLARS)
    _stores(out, state.defence, state.bank, state.holding_box)
    _research(out, content, state.origins, state.researched, state.progress, state.uses)
    _salvage(out, content, view.salvage, view._known(pool) + view._unseen(pool))


@seldom_changing
def _stores(out: Features, defence: int, bank: dict[Resource, int], holding_box: dict[Resource, int]) -> None:
    out.number("defence", defence, most=MAX_DEFENCE)
    out.numbers("bank", [*bank.values()], most=12)
    out.numbers("holding_box", [*holding_box.values()], most=12)


@seldom_changing
def _research(
    out: Features,
    content: Content,
    origins: tuple[Origin, ...],
    researched: tuple[Technology, ...],
    progress: dict[Technology, int],
    uses: dict[Power, int],
) -> None:
    out.counts("origins", origins, content.origins)
    out.counts("researched", researched, content.projects)
    out.numbers("progress", [*progress.values()], most=6)
    out.numbers("uses", [*uses.values()], most=6)


@seldom_changing
def _salvage(out: Features, content: Content, owned: tuple[Salvage, ...], pool: tuple[Salvage, ...]) -> None:
    out.counts("salvage", owned, content.salvage)
    out.counts("salvage_pool", pool, content.salvage, most=2)


def _cards(
    view: "View",
    out: Features,
    name: str,
    piles: dict[Side, Any],
    sides: tuple[Side, Side],
    kinds: tuple[object, ...],
) -> None:
    """The sides' cards are of different kinds, so one row serves both. The rest are in decks or unseen hands."""
    own, other, cards = piles[sides[0]], piles[sides[1]], view._state.cards
    hand, discards, put_out = _ROWS[name]
    hand(out, view._known(own.hand) + view._known(other.hand), kinds)
    discards(out, cards[own.discards] + cards[other.discards], kinds)
    put_out(out, cards[own.aside] + cards[other.aside] + cards[own.trash] + cards[other.trash], kinds)
    sizes = len(cards[own.hand]), len(cards[own.deck]), len(cards[other.hand]), len(cards[other.deck])
    out.numbers(f"{name}_sizes", sizes, most=24)


def _row(name: str) -> Callable[[Features, tuple[object, ...], tuple[object, ...]], None]:
    @seldom_changing
    def write_row(out: Features, cards: tuple[object, ...], kinds: tuple[object, ...]) -> None:
        out.counts(name, cards, kinds, most=4)

    return write_row


_ROWS = {
    name: [_row(f"{name}_{row}") for row in ("hand", "discards", "out")]
    for name in ("action_cards", "combat_cards")
}


@seldom_changing
def _combat(
    out: Features,
    content: Content,
    fought: Combat | None,
    sides: tuple[Side, Side],
    face_up: tuple[CombatCard, ...],
    picked: tuple[CombatCard, ...],
) -> None:
    combat = fought or _NO_COMBAT
    out.one_of("combat_region", fought and combat.region, content.regions)
    out.one_of("combat_attacker", fought and combat.attacker, sides)
    out.numbers("combat_totals", [combat.totals[side] for side in sides], least=-4, most=28)
    out.counts("combat_face_up", face_up, content.combat_cards, most=2)
    out.counts("combat_picked", picked, content.combat_cards)
    out.counts("combat_powers", combat.powers, content.powers)
    out.counts("combat_alien_bases", combat.alien_bases, _NUMBERS)
    chains = [plays[side] for plays in (combat.must_play, combat.may_play) for side in sides]
    out.numbers("combat_status", [combat.human_bases, combat.pinned, combat.evaded, *chains], most=2)
