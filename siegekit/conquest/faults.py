"""What can never be true of a position. Saves are checked against this when they are loaded."""

from collections import Counter
from collections.abc import Iterator

from siegekit.conquest.content.keywords import COUNTER_LIMIT, LAST_STEP, SAUCERS
from siegekit.conquest.rules.interplay import Poll
from siegekit.conquest.rules.scoring import terror_of
from siegekit.conquest.state import State

_COUNTLESS = 2**63


def faults(state: State) -> Iterator[str]:
    rows = (state.races, state.aliens, state.actions, state.menace, state.terror, state.card_terror)
    if any(len(row) != state.options.num_groups for row in rows):
        yield "a row does not have one item for each group"
    elif [(k, s.name) for k, s in state.spaces.items()] != [(k, k) for k in state.zones.board.spaces]:
        yield "the spaces are not those of the board"
    elif strays := list(_reference_faults(state)):
        yield from strays
    else:
        yield from _group_faults(state)
        yield from _board_faults(state)
        yield from _card_faults(state)


def _reference_faults(state: State) -> Iterator[str]:
    """Groups and spaces are stored as bare numbers and names, wherever they are mentioned."""
    records: list[object] = [*state.agenda, *state.announced, *state.lasting, *state.spaces.values()]
    records += [state, state.battle, *(state.battle.boons if state.battle else ())]
    records += [alien for aliens in state.aliens for alien in aliens]
    records += [getattr(record, "play", None) for record in records]
    groups = (None, *range(len(state.races)))
    for field in ("group", "subject", "attacker", "defender", "marker", "active", "first_player"):
        if any(getattr(record, field, None) not in groups for record in records):
            yield f"a {field} is not one of the groups"
    named = [getattr(record, field, None) for record in records for field in ("space", "origin")]
    named += [*state.declined, *state.surprises, *(space for raid in state.raids for space in raid.spaces)]
    if not set(named) <= {None, *state.spaces}:
        yield "something is in a space that the board lacks"
    if any(isinstance(task, Poll) and task.passes for task in state.agenda):
        yield "a poll is half done, though nobody is answering it"


def _group_faults(state: State) -> Iterator[str]:
    for group, aliens in enumerate(state.aliens):
        owned = Counter([None] * SAUCERS + [card for card in state.space_stuff(group) if card.ally])
        if Counter(alien.ally for alien in aliens) - owned:
            yield f"group {group} has a figure on the board that it does not own"
        if group != state.active and any(alien.halted for alien in aliens):
            yield f"group {group} has a halted alien outside its turn"
        if not all(0 <= row[group] < _COUNTLESS for row in (state.actions, state.menace, state.card_terror)):
            yield f"group {group} has less than nothing, or more than can be counted"
        if state.terror[group] != terror_of(state, group):
            yield f"group {group}'s Terror is miscounted"


def _board_faults(state: State) -> Iterator[str]:
    zones, spaces, cards = state.zones, state.spaces.values(), state.cards
    if not 0 <= state.tech_step <= (LAST_STEP if state.outcome else LAST_STEP - 1) or state.round < 0:
        yield "the round or the Human Tech track is out of range"
    if any(len(space.counters) > COUNTER_LIMIT for space in spaces):
        yield f"a space has more than {COUNTER_LIMIT} counters"
    if any(space.location is None and (space.marker is not None or space.demolished) for space in spaces):
        yield "a space without a location is conquered or demolished"
    factories = [space for space in spaces if space.factory]
    if len({space.name[0] for space in factories if space.marker is not None}) < len(factories):
        yield "a factory lacks its marker, or a section has two"
    sites = {space.landing_site_of: space.name for space in spaces if space.landing_site_of is not None}
    if sites != dict(enumerate(zones.landing_sites)):
        yield "the landing sites are not those of the board"
    drawn = [s.location for s in spaces if s.location and s.name not in zones.board.objectives]
    if Counter(drawn) != Counter(cards[zones.explored]):
        yield "the locations on the board are not those drawn"
    units = [unit for space in spaces for unit in space.defenders] + [raid.counter for raid in state.raids]
    if Counter(units) != Counter(cards[zones.deployed] + cards[zones.afloat] + cards[zones.damaged]):
        yield "the counters on the board are not those taken from the cup"


def _card_faults(state: State) -> Iterator[str]:
    zones, cards = state.zones, state.cards
    if state.battle is None and (cards[zones.fighting] or cards[zones.borrowed]):
        yield "Resistance cards are on the table outside a battle"
    if state.battle and Counter(state.battle.waiting) - Counter(state.spaces[state.battle.space].defenders):
        yield "a counter of the battle is not in its space"
    location = state.spaces[state.battle.space].location if state.battle else None
    if state.battle and not 0 <= state.battle.beaten <= (location.resistance if location else 0):
        yield "the Resistance beaten does not fit the location"
    if state.battle and not all(1 <= die <= 6 for dice in state.battle.dice or () for die in dice):
        yield "a Fight die shows no number from 1 to 6"
    if len(state.targets) != len(state.announced):
        yield "the targets are not those of the cards announced"
    in_play = cards[zones.played] + cards[zones.resistance_played]
    if Counter(each.card for each in state.lasting) - Counter(in_play):
        yield "an Event remains in play without its card"
