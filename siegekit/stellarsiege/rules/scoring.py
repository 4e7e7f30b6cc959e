"""Conquering planets and winning. The book's last pages are lost, so this is a reconstruction."""

from math import tanh

from siegekit.stellarsiege.state import State


def force_values(state: State) -> list[tuple[int, int]]:
    """Both seats' siege force values at each planet."""
    cards, (first, second) = state.cards, state.zones.forces
    return [(len(cards[zone]), len(cards[second[planet]])) for planet, zone in first.items()]


def conquests(state: State) -> tuple[list[int], list[int]]:
    """For each seat, the value of each force with which it outnumbers its enemy."""
    values = force_values(state)
    return [a for a, b in values if a > b], [b for a, b in values if b > a]


def end_game(state: State) -> None:
    """Most planets wins; the `tiebreak` option may settle a level count."""
    first, second = conquests(state)
    if len(first) != len(second):
        state.finish([int(len(second) > len(first))], "most planets conquered")
    elif state.options.tiebreak == "forces" and sum(first) != sum(second):
        state.finish([int(sum(second) > sum(first))], "level on planets, larger conquering forces")
    else:
        state.finish([], "level on planets")


def rounds_left(state: State) -> float:
    """A guess at the rounds still to come: a round takes about two cards from the smaller draw pile."""
    if state.last_round is not None:
        return state.last_round - state.round
    first, second = state.zones.draw_pile
    return 1 + min(len(state.cards[first]), len(state.cards[second])) / 2


def prospects(state: State) -> float:
    """Seat 0's expected reward. A lead at a planet counts for less the longer there is to overturn it."""
    doubt = 0.4 + 0.15 * rounds_left(state)
    lead = sum([tanh((a - b) / doubt) for a, b in force_values(state) if a != b])
    return tanh(lead / (0.6 + doubt))
