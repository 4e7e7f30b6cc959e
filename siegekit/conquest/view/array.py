"""A view of Conquest as an array. Rows for groups start with the viewer's; rows for spaces follow the board."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING

from siegekit.conquest.content.entries import BoxCard
from siegekit.conquest.content.keywords import COUNTER_LIMIT, LAST_STEP, SAUCERS, Ability, Duration, Foe
from siegekit.conquest.content.pack import Content
from siegekit.conquest.moves import ChooseSpace
from siegekit.conquest.rules.base import group_asked
from siegekit.conquest.rules.sides import sides
from siegekit.conquest.state import Alien, Announcement, BattleKind, Lasting, Space, State
from siegekit.conquest.zones import Zones
from siegekit.kernel import Features, Move
from siegekit.kernel.formats import write_part
from siegekit.kernel.table import clockwise

if TYPE_CHECKING:
    from siegekit.conquest.view.fields import View

PROMPTS = """act act-for-free choose-casualty choose-command choose-counter choose-destination
    choose-encounter choose-holder choose-reinforcement choose-rival choose-strafed choose-subject
    choose-surprise choose-target choose-traveller claim-conquest claim-factory direct-captain discard-event
    group-decision offer-recovery offer-reroll respond stay-or-escape"""
TERMS = """action-points add-resistance advance-tech aimed alien-ability barrage-proof boost borrow cancel
    defeat demolish discard-events dismiss draw-events draw-space-stuff draw-tech effect gain gain-actions
    gain-menace gain-terror intelligence liberate lose-actions lose-alien lose-menace place-counter place-ship
    rally ready-space-stuff refill-hand reinforce reroll reshuffle-events resistance-ability
    resistance-strength scout seize-initiative shielded steal-space-stuff strafe strength teleport trait
    whenever"""

_Groups = tuple[int, ...]
_Pile = tuple[BoxCard, ...]
_BATTLE_FACTS = (*BattleKind, *Duration, "coastal")
_SIDE_TRAITS = (*Ability, *Foe, "shielded", "super-attack")


def write(view: "View", state: State, out: Features) -> None:
    """`state` is the view's own, in which an unknown card is `None`."""
    groups = clockwise(view.seat or 0, len(state.races))
    _write_groups(view, state, groups, out)
    _write_cards(state, groups, out)
    _write_board(state, groups, getattr(view.prompt, "space", getattr(view.prompt, "origin", None)), out)
    _write_battle(state, out)


def _write_groups(view: "View", state: State, groups: _Groups, out: Features) -> None:
    zones, cards, battle, commands = state.zones, state.cards, state.battle, state.content.commands
    deciding = group_asked(view.prompt)
    roles = [(deciding,), (state.active,), (state.first_player,), zones.partners[groups[0]]]
    roles += [(battle.attacker,), (battle.defender,)] if battle else [(), ()]
    out.numbers("roles", [group in holders for holders in roles for group in groups])
    out.number("tech_step", state.tech_step, most=LAST_STEP)
    out.numbers("terror", [state.terror[group] for group in groups], most=view.terror_needed)
    out.numbers("menace", [state.menace[group] for group in groups], most=10)
    out.numbers("actions", [state.actions[group] for group in groups], most=10)
    out.numbers("hand_sizes", [len(cards[zones.hands[group]]) for group in groups], most=8)
    for group in groups:
        out.one_of("races", state.races[group], state.content.races)
    if zones.spent:
        for group in groups:
            out.counts("spent_commands", cards[zones.spent[group]], commands)
        out.counts("chosen_command", filter(None, cards[zones.chosen[groups[0]]]), commands)


def _write_cards(state: State, groups: _Groups, out: Features) -> None:
    zones, cards = state.zones, state.cards
    for group in groups:
        out.counts("known_hands", filter(None, cards[zones.hands[group]]), zones.events.kinds, most=4)
    write_part(out, _space_stuff, zones, [(cards[zones.ready[g]], cards[zones.activated[g]]) for g in groups])
    write_part(out, _events_in_play, zones, groups, state.lasting)
    write_part(out, _discards, zones, [cards[deck.discards] for deck in zones.decks])
    out.counts("techs", cards[zones.discovered], zones.techs.kinds)
    write_part(out, _announced, zones, groups, state.announced)
    write_part(out, _target, zones, groups, state.targets[-1:])


def _space_stuff(out: Features, zones: Zones, rows: Sequence[tuple[_Pile, _Pile]]) -> None:
    held = [pile.count(card) for piles in rows for card in zones.stuff.kinds for pile in piles]
    out.numbers("space_stuff", held, most=2)


def _events_in_play(out: Features, zones: Zones, groups: _Groups, lasting: tuple[Lasting, ...]) -> None:
    kinds = [(card, caused_roll) for card in zones.lasting_kinds for caused_roll in (False, True)]
    for group in groups:
        found = [(e.card, e.caused_roll) for e in lasting if e.play is None or e.play.subject == group]
        out.counts("events_in_play", found, kinds, most=2)


def _discards(out: Features, zones: Zones, piles: list[_Pile]) -> None:
    found = Counter(chain(*piles))
    out.numbers("discards", [found.get(card, 0) for deck in zones.decks for card in deck.kinds], most=5)


def _announced(out: Features, zones: Zones, groups: _Groups, announced: tuple[Announcement, ...]) -> None:
    """The card that a cancel would answer, then the one at the bottom of the chain: each with by and on whom."""
    kinds = zones.events.kinds + zones.resistance_events.kinds + zones.stuff.kinds + zones.techs.kinds
    for news in (announced[-1], announced[0]) if announced else (None, None):
        play = news.play if news else None
        out.one_of("announced", news and news.card, kinds)
        out.one_of("announced", play and play.group, groups)
        out.one_of("announced", play and play.subject, groups)
    out.number("announced", len(announced), most=4)


def _target(out: Features, zones: Zones, groups: _Groups, last: tuple[tuple[Move, ...] | None, ...]) -> None:
    """What the card announced last is aimed at: its first and last space, and any card, counter or group."""
    target = (last[0] if last else None) or ()
    spaces = [move.space for move in target if isinstance(move, ChooseSpace)]
    for space in (spaces[0], spaces[-1]) if spaces else (None, None):
        out.one_of("announced", space, zones.board.spaces)
    named = [getattr(move, field, None) for move in target for field in ("card", "counter", "ally", "group")]
    things = (
        *zones.lasting_kinds,
        *zones.stuff.kinds,
        *zones.techs.kinds,
        *zones.fighting.stock.kinds,
        *zones.counter_kinds,
        *groups,
    )
    out.counts("announced", [thing for thing in named if thing is not None], things)


def _write_board(state: State, groups: _Groups, asked: str | None, out: Features) -> None:
    zones, spaces = state.zones, list(state.spaces.values())
    write_part(out, _locations, spaces)
    waiting = state.surprises + (state.raids[0].spaces if state.raids else ())
    for marked in ([state.battle.space] if state.battle else [], waiting, [asked] if asked else []):
        out.counts("marks", marked, zones.board.spaces)
    write_part(out, _holdings, zones, state.content, groups, spaces)
    if state.options.apocalypse:
        fates = state.cards[zones.damaged], [ship for zone in zones.sunk for ship in state.cards[zone]]
        out.numbers("ships", [ship in fate for ship in zones.harbour.stock.kinds for fate in fates])
    write_part(out, _aliens, zones, groups, state.aliens)


def _locations(out: Features, spaces: list[Space]) -> None:
    out.numbers("resistance", [space.resistance for space in spaces], most=4)
    out.numbers("population", [space.population for space in spaces], most=6)
    out.numbers("marks", [space.location is not None for space in spaces])
    out.numbers("marks", [space.factory for space in spaces])


def _holdings(out: Features, zones: Zones, content: Content, groups: _Groups, spaces: list[Space]) -> None:
    out.numbers("markers", [space.marker == group for group in groups for space in spaces])
    for group in groups:
        out.one_of("landing_sites", zones.landing_sites[group], zones.board.spaces)
    kinds = content.objectives + zones.locations.stock.kinds
    for space in spaces:
        out.one_of("locations", None if space.demolished else space.location, kinds)
    for space in spaces:
        out.counts("counters", space.defenders, zones.counter_kinds, most=COUNTER_LIMIT)


def _aliens(out: Features, zones: Zones, groups: _Groups, aliens: list[tuple[Alien, ...]]) -> None:
    spaces = zones.board.spaces
    rows = [[alien for alien in aliens[group] if not alien.ally] for group in groups]
    for saucers in (*rows, [alien for alien in chain(*rows) if alien.halted]):
        out.counts("saucers", [alien.space for alien in saucers], spaces, most=SAUCERS)
    figures = {alien.ally: alien for alien in chain(*aliens)}
    out.numbers("allies", [])  # The part is there even if the pack has no allies.
    for figure in [figures.get(card) for card in zones.stuff.kinds if card.ally]:
        out.one_of("allies", figure and figure.space, spaces)
        out.number("allies", figure is not None and figure.halted)


def _write_battle(state: State, out: Features) -> None:
    zones = state.zones
    facts: list[object] = []
    traits: list[list[object]] = [[], []]
    figures = [0.0] * 6
    if battle := state.battle:
        facts += [battle.kind, *[boon.lasts for boon in battle.boons], *state.cards[zones.fighting]]
        facts += ["coastal"] * battle.coastal + ([battle.counter] if battle.counter else [])
        figures = [battle.beaten / 4, len(battle.waiting) / 4]
        for row, side, dice in zip(traits, sides(state), battle.dice or ((), ()), strict=True):
            flags = ["shielded"] * side.shielded + ["super-attack"] * side.super_attack
            row += [*side.abilities, *side.kinds, *flags]
            figures += [side.strength / 24, side.best(dice) / 6]
    out.counts("battle", facts, (*_BATTLE_FACTS, *zones.counter_kinds, *zones.fighting.stock.kinds), most=2)
    out.numbers("battle", figures)
    for row in traits:
        out.counts("sides", row, _SIDE_TRAITS)
