"""A view of Conquest as an array. Rows for groups start with the viewer's; rows for spaces follow the board."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, product
from typing import TYPE_CHECKING, Any

from siegekit.conquest.content.entries import Race
from siegekit.conquest.content.keywords import COUNTER_LIMIT, LAST_STEP, SAUCERS, Ability, Duration, Foe
from siegekit.conquest.state import Alien, Announcement, BattleKind, Lasting, Space, State
from siegekit.conquest.zones import Zones
from siegekit.kernel import Features, Zone
from siegekit.kernel.formats.arrays import seldom_changing

if TYPE_CHECKING:
    from siegekit.conquest.view.fields import View

_Groups = tuple[int, ...]
_Piles = list[tuple[Any, ...]]

_ROLES = ("deciding", "active", "first", "partner", "attacker", "defender")
_LAST, _FIRST = 0, 1
"""The announced card that a cancel would answer, and the one at the bottom of the chain."""


class _Grids:
    """The cells of each table in the array, row by row. A group stands as its place, counted from the viewer."""

    def __init__(self, zones: Zones) -> None:
        places, spaces, sides = range(len(zones.seats)), zones.board.spaces, (0, 1)
        content = zones.content
        allies = [card for card in zones.stuff.kinds if card.ally]
        announced = zones.events.kinds + zones.resistance_events.kinds + zones.stuff.kinds + zones.techs.kinds
        tables: dict[str, list[Any]] = {
            "roles": [_ROLES, places],
            "races": [places, content.races],
            "commands": [places, content.commands if zones.spent else ()],
            "known_hands": [places, zones.events.kinds],
            "space_stuff": [places, zones.stuff.kinds, ("ready", "activated")],
            "events_in_play": [places, zones.lasting_kinds, (False, True)],
            "announced": [(_LAST, _FIRST), (*announced, *product(("by", "on"), places))],
            "lasting_marks": [("explored", "factory"), spaces],
            "passing_marks": [("battle", "waiting", "prompt"), spaces],
            "markers": [places, spaces],
            "landing_sites": [places, spaces],
            "saucers": [(*places, "halted"), spaces],
            "allies": [allies, (*spaces, "halted")],
            "locations": [spaces, content.objectives + zones.locations.stock.kinds],
            "counters": [spaces, zones.counter_kinds],
            "ships": [zones.harbour.stock.kinds, ("damaged", "sunk")],
            "sides": [sides, (*Ability, *Foe, "shielded", "super-attack")],
        }
        self.zones = zones
        self.discard_piles = [deck.discards for deck in zones.decks]
        self.cells = {name: tuple(product(*axes)) for name, axes in tables.items()}
        self.discards = tuple(card for deck in zones.decks for card in deck.kinds)
        self.battle = (*BattleKind, *Duration, "coastal", *zones.counter_kinds, *zones.fighting.stock.kinds)


_grids = lru_cache(maxsize=32)(_Grids)


def write(view: "View", out: Features) -> None:
    state, groups, prompt = view._state, view._groups(), view.prompt
    grids = _grids(state.zones)
    _write_groups(view, groups, getattr(prompt, "group", None), grids, out)
    _write_cards(state, groups, grids, out)
    _write_spaces(state, groups, getattr(prompt, "space", getattr(prompt, "origin", None)), grids, out)
    _aliens(out, grids, groups, state.aliens)
    _write_battle(view, grids, out)


def _piles(state: State, zones: Sequence[Zone[Any]]) -> _Piles:
    return [*map(state.cards.__getitem__, zones)]


def _write_groups(view: "View", groups: _Groups, deciding: int | None, grids: _Grids, out: Features) -> None:
    state = view._state
    zones, battle = state.zones, state.battle
    fighters = (battle.attacker, battle.defender) if battle else (None, None)
    _roles(out, grids, groups, deciding, state.active, state.first_player, fighters)
    _progress(out, groups, state.tech_step, state.terror, view.terror_needed, state.menace)
    out.numbers("actions", [state.actions[group] for group in groups], most=10)
    out.numbers("hand_sizes", [len(state.cards[zones.hands[group]]) for group in groups], most=8)
    _races(out, grids, groups, state.races)
    if zones.spent:
        _commands(out, grids, groups, _piles(state, zones.spent), view._known(zones.chosen[groups[0]]))


@seldom_changing
def _roles(
    out: Features,
    grids: _Grids,
    groups: _Groups,
    deciding: int | None,
    active: int | None,
    first: int,
    fighters: tuple[int | None, int | None],
) -> None:
    roles = [
        ("deciding", deciding),
        ("active", active),
        ("first", first),
        ("attacker", fighters[0]),
        ("defender", fighters[1]),
    ]
    roles += [("partner", group) for group in grids.zones.partners[groups[0]]]
    out.counts("roles", [(role, groups.index(g)) for role, g in roles if g is not None], grids.cells["roles"])


@seldom_changing
def _progress(
    out: Features, groups: _Groups, tech_step: int, terror: list[int], needed: int, menace: list[int]
) -> None:
    out.number("tech_step", tech_step, most=LAST_STEP)
    out.numbers("terror", [terror[group] for group in groups], most=needed)
    out.numbers("menace", [menace[group] for group in groups], most=10)


@seldom_changing
def _races(out: Features, grids: _Grids, groups: _Groups, races: tuple[Race, ...]) -> None:
    out.counts("races", [(place, races[group]) for place, group in enumerate(groups)], grids.cells["races"])


@seldom_changing
def _commands(
    out: Features, grids: _Grids, groups: _Groups, spent: _Piles, chosen: tuple[object, ...]
) -> None:
    counters = [(place, each) for place, group in enumerate(groups) for each in spent[group]]
    out.counts("spent_commands", counters, grids.cells["commands"])
    out.counts("chosen_command", chosen, grids.zones.content.commands)


def _write_cards(state: State, groups: _Groups, grids: _Grids, out: Features) -> None:
    zones = state.zones
    _hands(out, grids, groups, _piles(state, zones.hands))
    _in_play(out, grids, groups, _piles(state, zones.ready), _piles(state, zones.activated), state.lasting)
    _discards(out, grids, _piles(state, grids.discard_piles), state.cards[zones.discovered])
    _announced(out, grids, groups, state.announced)


@seldom_changing
def _hands(out: Features, grids: _Grids, groups: _Groups, hands: _Piles) -> None:
    known = [(place, card) for place, group in enumerate(groups) for card in hands[group] if card]
    out.counts("known_hands", known, grids.cells["known_hands"], most=4)


@seldom_changing
def _in_play(
    out: Features,
    grids: _Grids,
    groups: _Groups,
    ready: _Piles,
    activated: _Piles,
    lasting: tuple[Lasting, ...],
) -> None:
    stuff, events = [], []
    for place, group in enumerate(groups):
        stuff += [(place, card, "ready") for card in ready[group]]
        stuff += [(place, card, "activated") for card in activated[group]]
        for each in lasting:
            if each.play is None or each.play.subject == group:
                events.append((place, each.card, each.caused_roll))
    out.counts("space_stuff", stuff, grids.cells["space_stuff"], most=2)
    out.counts("events_in_play", events, grids.cells["events_in_play"], most=2)


@seldom_changing
def _discards(out: Features, grids: _Grids, discards: _Piles, techs: tuple[object, ...]) -> None:
    out.counts("discards", chain.from_iterable(discards), grids.discards, most=5)
    out.counts("techs", techs, grids.zones.techs.kinds)


@seldom_changing
def _announced(out: Features, grids: _Grids, groups: _Groups, announced: tuple[Announcement, ...]) -> None:
    facts: list[tuple[int, object]] = []
    for end, news in ((_LAST, announced[-1]), (_FIRST, announced[0])) if announced else ():
        facts.append((end, news.card))
        if play := news.play:
            facts += [(end, ("by", groups.index(play.group))), (end, ("on", groups.index(play.subject)))]
    out.counts("announced", facts, grids.cells["announced"])
    out.number("announced", len(announced), most=4)


def _write_spaces(state: State, groups: _Groups, asked: str | None, grids: _Grids, out: Features) -> None:
    zones, spaces = state.zones, [*state.spaces.values()]
    _locations(out, grids, spaces)
    marks = [("waiting", name) for name in state.surprises + (state.raids[0].spaces if state.raids else ())]
    marks += [("prompt", asked)] if asked else []
    marks += [("battle", state.battle.space)] if state.battle else []
    out.counts("marks", marks, grids.cells["passing_marks"])
    _holdings(out, grids, groups, spaces)
    if state.options.apocalypse:
        ships = [(ship, "sunk") for zone in zones.sunk for ship in state.cards[zone]]
        out.counts(
            "ships", ships + [(ship, "damaged") for ship in state.cards[zones.damaged]], grids.cells["ships"]
        )


@seldom_changing
def _locations(out: Features, grids: _Grids, spaces: list[Space]) -> None:
    out.numbers("resistance", [space.resistance for space in spaces], most=4)
    out.numbers("population", [space.population for space in spaces], most=6)
    marks = [("explored", space.name) for space in spaces if space.location]
    marks += [("factory", space.name) for space in spaces if space.factory]
    out.counts("marks", marks, grids.cells["lasting_marks"])


@seldom_changing
def _holdings(out: Features, grids: _Grids, groups: _Groups, spaces: list[Space]) -> None:
    markers, locations, counters = [], [], []
    for space in spaces:
        if space.counters or space.ships:
            counters += [(space.name, unit) for unit in space.defenders]
        if space.location and not space.demolished:
            locations.append((space.name, space.location))
        if space.marker is not None:
            markers.append((groups.index(space.marker), space.name))
    out.counts("markers", markers, grids.cells["markers"])
    sites = [(place, grids.zones.landing_sites[group]) for place, group in enumerate(groups)]
    out.counts("landing_sites", sites, grids.cells["landing_sites"])
    out.counts("locations", locations, grids.cells["locations"])
    out.counts("counters", counters, grids.cells["counters"], most=COUNTER_LIMIT)


@seldom_changing
def _aliens(out: Features, grids: _Grids, groups: _Groups, aliens: list[tuple[Alien, ...]]) -> None:
    saucers: list[tuple[object, str]] = []
    allies: list[tuple[object, str]] = []
    for place, group in enumerate(groups):
        for alien in aliens[group]:
            if alien.ally:
                allies += [(alien.ally, alien.space), *[(alien.ally, "halted")] * alien.halted]
            else:
                saucers.append((place, alien.space))
                if alien.halted:
                    saucers.append(("halted", alien.space))
    out.counts("saucers", saucers, grids.cells["saucers"], most=SAUCERS)
    out.counts("allies", allies, grids.cells["allies"])


def _write_battle(view: "View", grids: _Grids, out: Features) -> None:
    state, sides = view._state, view.sides()
    facts: list[object] = []
    traits: list[tuple[int, object]] = []
    figures = [0.0] * 6
    if (battle := state.battle) and sides:
        facts += [battle.kind, *[boon.lasts for boon in battle.boons], *state.cards[state.zones.fighting]]
        facts += ["coastal"] * battle.coastal + ([battle.counter] if battle.counter else [])
        figures = [battle.beaten / 4, len(battle.waiting) / 4]
        for at, (side, dice) in enumerate(zip(sides, battle.dice or ((), ()), strict=True)):
            flags = ["shielded"] * side.shielded + ["super-attack"] * side.super_attack
            traits += [(at, trait) for trait in (*side.abilities, *side.kinds, *flags)]
            figures += [side.strength / 24, side.best(dice) / 6]
    out.counts("battle", facts, grids.battle, most=2)
    out.numbers("battle", figures)
    out.counts("sides", traits, grids.cells["sides"])
