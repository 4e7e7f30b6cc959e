"""A view of Conquest as an array. Rows for groups start with the viewer's; rows for spaces follow the board."""

from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING, Any

from siegekit.conquest.cards import LAST_STEP
from siegekit.conquest.layout import Zones
from siegekit.conquest.odds import Ability, Foe
from siegekit.conquest.state import COUNTER_LIMIT, SAUCERS, BattleKind, State
from siegekit.conquest.terms import Duration
from siegekit.kernel import Features

if TYPE_CHECKING:
    from siegekit.conquest.view import View

_ROLES = ("deciding", "active", "first", "partner", "attacker", "defender")
_MARKS = ("explored", "factory", "battle", "waiting", "prompt")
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
            "marks": [_MARKS, spaces],
            "markers": [places, spaces],
            "landing_sites": [places, spaces],
            "saucers": [(*places, "halted"), spaces],
            "allies": [allies, (*spaces, "halted")],
            "locations": [spaces, content.objectives + zones.locations.stock.kinds],
            "counters": [spaces, zones.counter_kinds],
            "ships": [zones.harbour.stock.kinds, ("damaged", "sunk")],
            "sides": [sides, (*Ability, *Foe, "shielded", "super-attack")],
        }
        self.cells = {name: tuple(product(*axes)) for name, axes in tables.items()}
        self.discards = tuple(card for deck in zones.decks for card in deck.kinds)
        self.battle = (*BattleKind, *Duration, "coastal", *zones.counter_kinds, *zones.fighting.stock.kinds)


_grids = lru_cache(maxsize=32)(_Grids)


def write(view: "View", out: Features) -> None:
    state, groups = view._state, view._groups()
    grids = _grids(state.zones)
    _write_groups(view, groups, grids, out)
    _write_cards(view, groups, grids, out)
    _write_spaces(
        state, groups, getattr(view.prompt, "space", getattr(view.prompt, "origin", None)), grids, out
    )
    _write_aliens(state, groups, grids, out)
    _write_battle(view, grids, out)


def _write_groups(view: "View", groups: tuple[int, ...], grids: _Grids, out: Features) -> None:
    state, cells = view._state, grids.cells
    zones, battle = state.zones, state.battle
    roles = [("deciding", getattr(view.prompt, "group", None)), ("active", state.active)]
    roles += [("first", state.first_player), *[("partner", group) for group in zones.partners[groups[0]]]]
    if battle:
        roles += [("attacker", battle.attacker), ("defender", battle.defender)]
    out.counts("roles", [(role, groups.index(g)) for role, g in roles if g is not None], cells["roles"])
    out.number("tech_step", state.tech_step, most=LAST_STEP)
    out.numbers("terror", [state.terror[group] for group in groups], most=view.terror_needed)
    out.numbers("menace", [state.menace[group] for group in groups], most=10)
    out.numbers("actions", [state.actions[group] for group in groups], most=10)
    out.numbers("hand_sizes", [len(state.cards[zones.hands[group]]) for group in groups], most=8)
    out.counts("races", [(place, state.races[group]) for place, group in enumerate(groups)], cells["races"])
    if zones.spent:
        spent = [
            (place, each) for place, group in enumerate(groups) for each in state.cards[zones.spent[group]]
        ]
        out.counts("spent_commands", spent, cells["commands"])
        out.counts("chosen_command", view._known(zones.chosen[groups[0]]), state.content.commands)


def _write_cards(view: "View", groups: tuple[int, ...], grids: _Grids, out: Features) -> None:
    state, cells = view._state, grids.cells
    zones, cards = state.zones, state.cards
    hands, stuff, lasting = [], [], []
    for place, group in enumerate(groups):
        hands += [(place, card) for card in cards[zones.hands[group]] if card]
        stuff += [(place, card, "ready") for card in cards[zones.ready[group]]]
        stuff += [(place, card, "activated") for card in cards[zones.activated[group]]]
        for each in state.lasting:
            if each.play is None or each.play.subject == group:
                lasting.append((place, each.card, each.caused_roll))
    out.counts("known_hands", hands, cells["known_hands"], most=4)
    out.counts("space_stuff", stuff, cells["space_stuff"], most=2)
    out.counts("events_in_play", lasting, cells["events_in_play"], most=2)
    out.counts(
        "discards", [card for deck in zones.decks for card in cards[deck.discards]], grids.discards, most=5
    )
    out.counts("techs", cards[zones.discovered], zones.techs.kinds)

    announced: list[tuple[int, object]] = []
    for end, news in ((_LAST, state.announced[-1]), (_FIRST, state.announced[0])) if state.announced else ():
        announced.append((end, news.card))
        if play := news.play:
            announced += [(end, ("by", groups.index(play.group))), (end, ("on", groups.index(play.subject)))]
    out.counts("announced", announced, cells["announced"])
    out.number("announced", len(state.announced), most=4)


def _write_spaces(
    state: State, groups: tuple[int, ...], asked: str | None, grids: _Grids, out: Features
) -> None:
    zones, cells = state.zones, grids.cells
    resistance, population = [0] * len(state.spaces), [0] * len(state.spaces)
    marks = [("waiting", name) for name in state.surprises + (state.raids[0].spaces if state.raids else ())]
    marks += [("prompt", asked)] if asked else []
    marks += [("battle", state.battle.space)] if state.battle else []
    markers, locations, counters = [], [], []
    for at, (name, space) in enumerate(state.spaces.items()):
        if space.counters or space.ships:
            counters += [(name, unit) for unit in space.defenders]
        if space.location:
            resistance[at], population[at] = space.resistance, space.population
            marks.append(("explored", name))
            if not space.demolished:
                locations.append((name, space.location))
            if space.marker is not None:
                markers.append((groups.index(space.marker), name))
            if space.factory:
                marks.append(("factory", name))
    out.numbers("resistance", resistance, most=4)
    out.numbers("population", population, most=6)
    out.counts("marks", marks, cells["marks"])
    out.counts("markers", markers, cells["markers"])
    sites = [(place, zones.landing_sites[group]) for place, group in enumerate(groups)]
    out.counts("landing_sites", sites, cells["landing_sites"])
    out.counts("locations", locations, cells["locations"])
    out.counts("counters", counters, cells["counters"], most=COUNTER_LIMIT)
    if state.options.apocalypse:
        ships = [(ship, "sunk") for zone in zones.sunk for ship in state.cards[zone]]
        out.counts(
            "ships", ships + [(ship, "damaged") for ship in state.cards[zones.damaged]], cells["ships"]
        )


def _write_aliens(state: State, groups: tuple[int, ...], grids: _Grids, out: Features) -> None:
    saucers: list[tuple[object, str]] = []
    allies: list[tuple[object, str]] = []
    for place, group in enumerate(groups):
        for alien in state.aliens[group]:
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
