"""Setting the table."""

from typing import Any

from siegekit.conquest import events
from siegekit.conquest.content.entries import Race
from siegekit.conquest.content.keywords import SAUCERS
from siegekit.conquest.rules.base import taking_effect
from siegekit.conquest.rules.resistance import DeployCounter
from siegekit.conquest.rules.rounds import CommandPhase
from siegekit.conquest.rules.turn import Refill
from siegekit.conquest.state import Alien, Play, Space, State
from siegekit.kernel import Zone


def set_up(state: State) -> None:
    groups = range(state.options.num_groups)
    state.races = _deal_races(state)
    for group, race in enumerate(state.races):
        state.emit(events.RaceDealt, group, race)
    _lay_board(state)
    _shuffle_decks(state)
    state.aliens = [(Alien(site),) * SAUCERS for site in state.zones.landing_sites]
    state.menace = [1 for _ in groups]
    state.actions, state.terror, state.card_terror = ([0 for _ in groups] for _ in range(3))
    openings = [
        step for g in groups for step in taking_effect(state.races[g].opening, Play(g, g), state.races[g])
    ]
    state.push(*first_counters(state), *openings, *[Refill(group) for group in groups], CommandPhase())


def _deal_races(state: State) -> tuple[Race, ...]:
    """Each group that was not given a race draws one of those left."""
    options, by_name = state.options, {race.name: race for race in state.content.races}
    given = options.races or (None,) * options.num_groups
    sheets = state.random_order([race for race in state.content.races if race.name not in given], "a race")
    races: list[Race] = []
    for group, name in enumerate(given):
        side = state.zones.partners[group]
        if name:
            races.append(by_name[name])
        else:
            races.append(races[side[0]] if side in options.sharing and side[0] != group else next(sheets))
    return tuple(races)


def _lay_board(state: State) -> None:
    board, faces = state.zones.board, {face.name: face for face in state.content.objectives}
    state.spaces = {name: Space(name) for name in board.spaces}
    for group, site in enumerate(state.zones.landing_sites):
        state.spaces[site] = Space(site, landing_site_of=group)
    for space, face in zip(board.objectives, state.options.objectives or (), strict=True):
        state.spaces[space] = Space(space, location=faces[face])


def _shuffle_decks(state: State) -> None:
    zones, cards = state.zones, state.cards
    for deck in zones.decks:
        cards[deck.pile] = deck.cards
        state.shuffle(deck.pile)
    supplies: list[Zone[Any]] = [zones.locations, zones.cup, zones.harbour, *zones.commands]
    for zone in supplies:
        cards[zone] = zone.stock.cards
    state.shuffle(zones.locations)


def first_counters(state: State) -> list[DeployCounter]:
    """The cooperative game starts with one counter on each player's section and two on an objective's."""
    if not state.options.cooperative:
        return []
    return [
        DeployCounter(section.letter)
        for section in state.zones.board.sections
        if not section.lone
        for _ in range(1 + section.objective + state.options.extra_counters)
    ]
