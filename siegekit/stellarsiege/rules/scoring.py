"""Conquering planets and winning. The book's last pages are lost, so this is a reconstruction."""

from siegekit.stellarsiege.state import State


def force_values(state: State) -> list[tuple[int, int]]:
    """Both seats' siege force values at each planet."""
    cards, (first, second) = state.cards, state.zones.forces
    return [(len(cards[zone]), len(cards[second[planet]])) for planet, zone in first.items()]


def conquests(state: State) -> tuple[list[int], list[int]]:
    """For each seat, the value of each force with which it outnumbers its enemy."""
    values = force_values(state)
    return [a for a, b in values if a > b], [b for a, b in values if b > a]


def scores(state: State) -> list[int]:
    """How many planets each seat would conquer now."""
    return [len(conquered) for conquered in conquests(state)]


def end_game(state: State) -> None:
    """Most planets wins; the `tiebreak` option may settle a level count."""
    first, second = conquests(state)
    if len(first) != len(second):
        state.finish([int(len(second) > len(first))], "most planets conquered")
    elif state.options.tiebreak == "forces" and sum(first) != sum(second):
        state.finish([int(sum(second) > sum(first))], "level on planets, larger conquering forces")
    else:
        state.finish([], "level on planets")
