"""A view of Earth Siege as an array."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from siegekit.earthsiege.content.entries import CombatCard, Region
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
from siegekit.earthsiege.zones import C, PlayerDeck
from siegekit.kernel import Features
from siegekit.kernel.formats import write_part

if TYPE_CHECKING:
    from siegekit.earthsiege.view.fields import View

PROMPTS = """
add-base aim-missile assign-hits base-reward buy-technology choice declare discard-actions discard-shown
dismantle extract-resource invest-dollars keep-card may-evade move-aliens move-detection move-humans occupy
pay-samples pick-ability pick-cloaked pick-combat pick-combat-card pick-event pick-hidden-base pick-measure
pick-mod pick-nuked pick-origin pick-region pick-trade play-instants react relocate restock-region
sell-salvage show-cards take-action take-resource trash-card turn-force interject pick-recalled pick-victim
"""
TERMS = """
abduct add-resistance add-salvage add-strength add-to-orbit alien-research ascend assault-base bot-advance
bot-attack bot-build-base bot-expose bot-land bot-recruit bot-research bot-spend-research bot-study
bot-threat-action build-alien-base build-base buy-combat-card cloak clone destroy-human-base detect devastate
dominate draw-salvage effect expel-delegation extract force-discard fortify free-research gain-combat-card
gain-dollars gain-samples gain-uses harvest human-research incursion kill-human-force land-troop lose-dollars
move-forces place-delegation place-troops prevent-evasion promote raise-threat recall-leader region-effect
shuffle-in-action shuffle-in-combat suppress survey terraform threat-action trade-salvage trash-action
"""

_ROLES = tuple(Role)
_NUMBERS = tuple(range(1, ALIEN_BASES + 1))
_NO_COMBAT = Combat(Region(name="Nowhere", position=(0, 0)), ALIEN, must_play=dict.fromkeys(Side, 0))


def write(view: "View", state: State, out: Features) -> None:
    """`state` is the view's redacted one. Rows by side start with the viewer's, or else the Alien's."""
    content, own = state.content, view.side or ALIEN
    sides = (own, ENEMY[own])
    out.counts("roles", view.roles, _ROLES)
    out.one_of("turn", state.turn, sides)
    out.number("year", state.year, least=1, most=YEARS)
    out.number("passes", state.passes, most=PASSES_AGAINST_BOT)
    out.number("score", state.score, most=DOMINATION_TOKENS)
    out.number("threat", state.threat, most=MAX_THREAT)
    out.counts("crises", view.crises, content.crises)
    _map(out, state)
    write_part(out, _alien_bases, content, state.alien_bases)
    _mats(out, view, state)
    _cards(out, state, "action_cards", [state.zones.actions[side] for side in sides], content.action_cards)
    _cards(out, state, "combat_cards", [state.zones.combat[side] for side in sides], content.combat_cards)
    alien, human = state.zones.combat.values()
    face_up = state.cards[alien.table] + state.cards[human.table] + state.cards[alien.shown]
    picked = [*filter(None, state.cards[alien.pick] + state.cards[human.pick])]
    write_part(out, _combat, content, state.combat, sides, face_up, picked)
    if bot := view.bot:
        out.number("bot_aggression", bot.aggression, most=MAX_AGGRESSION)
        out.one_of("bot_target", bot.target, content.earth)
        out.number("bot_tokens", bot.tokens, most=BOT_RESEARCH_TOKENS)
        out.one_of("bot_box", bot.box, content.research_track)
        out.counts("bot_labs", bot.labs, content.earth, most=2)
        cards = content.alien_bot_cards if bot.side is ALIEN else content.human_bot_cards
        out.counts("bot_discards", bot.discards, cards)


def _map(out: Features, state: State) -> None:
    regions = state.content.regions
    write_part(out, _pieces, state.pieces)
    for piece in FORCES[HUMAN]:
        out.counts("face_down", [at for at, lying in state.face_down if lying is piece], regions, most=4)
    out.numbers("domination", [*state.domination.values()], most=6)
    out.counts("funded", state.funded, regions)
    out.counts("permanent", state.permanent, regions)
    out.counts("hidden_bases", state.hidden_bases, regions)
    out.counts("activated", state.activated, regions)
    out.counts("must_assault", state.must_assault, regions)
    out.numbers("alloys", [*state.alloys.values()], most=6)
    write_part(out, _samples, state.samples)


def _pieces(out: Features, pieces: dict[Piece, dict[Region, int]]) -> None:
    out.numbers("pieces", [count for counts in pieces.values() for count in counts.values()], most=10)


def _samples(out: Features, samples: dict[Region, tuple[Resource | None, ...]]) -> None:
    for colour in (GREEN, BLUE):
        out.numbers("samples", [track.count(colour) for track in samples.values()], most=4)


def _alien_bases(out: Features, content: Content, standing: tuple[AlienBase, ...]) -> None:
    kinds = (*content.surface, *content.base_abilities, *FORCES[ALIEN], "marked", "detected", "terraformed")
    facts: dict[int, list[object]] = {number: [] for number in _NUMBERS}
    for base in standing:
        marks = [
            "marked" * (base.detection > 0),
            "detected" * base.detected,
            "terraformed" * base.terraformed,
        ]
        facts[base.number] += filter(None, [base.region, base.ability, base.occupant, *marks])
    for row in facts.values():
        out.counts("alien_bases", row, kinds)


def _mats(out: Features, view: "View", state: State) -> None:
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
    out.counts("salvage_pool", view.salvage_pool, content.salvage, most=2)


def _cards(
    out: Features, state: State, name: str, decks: Sequence[PlayerDeck[C]], kinds: Sequence[C]
) -> None:
    """The sides' cards are of different kinds, so one row serves both. The rest are in decks or unseen hands."""
    (own, other), cards = decks, state.cards
    put_out = cards[own.aside] + cards[other.aside] + cards[own.trash] + cards[other.trash]
    write_part(out, _row, f"{name}_hand", cards[own.hand] + cards[other.hand], kinds)
    write_part(out, _row, f"{name}_discards", cards[own.discards] + cards[other.discards], kinds)
    write_part(out, _row, f"{name}_out", put_out, kinds)
    sizes = [len(cards[zone]) for zone in (own.hand, own.pile, other.hand, other.pile)]
    out.numbers(f"{name}_sizes", sizes, most=24)


def _row(out: Features, name: str, cards: Sequence[object], kinds: Sequence[object]) -> None:
    out.counts(name, filter(None, cards), kinds, most=4)


def _combat(
    out: Features,
    content: Content,
    fought: Combat | None,
    sides: tuple[Side, Side],
    face_up: Sequence[CombatCard],
    picked: Sequence[CombatCard],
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
