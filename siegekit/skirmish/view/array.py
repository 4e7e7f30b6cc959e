"""A view of Skirmish for Earth as an array."""

from typing import TYPE_CHECKING

from siegekit.kernel import Features
from siegekit.skirmish.state import State

if TYPE_CHECKING:
    from siegekit.skirmish.view.fields import View

# The prompts and terms that have a place. To change these is to change the array's layout.
PROMPTS = "bid pick-action pick-discard pick-rival"
TERMS = """
    aimed condition discard-actions discard-freely draw-actions effect gain-ships lose-ships lost lower-flag
    paid raise-flag reclaim steal-ships when won
"""

_DEPLOYMENTS = range(8)


def write(view: "View", state: State, out: Features) -> None:
    """Each part that has a row for each seat starts with the viewer's."""
    seats = state.zones.clockwise_from[view.seat or 0]
    _round(view, state, out, seats)
    _territories(view, state, out, seats)
    _actions(view, state, out, seats)


def _from(first: int, by_seat: list[int]) -> list[int]:
    return by_seat[first:] + by_seat[:first]


def _round(view: "View", state: State, out: Features, seats: tuple[int, ...]) -> None:
    deployed = _from(seats[0], state.deployed)
    # A move names a rival by its Flag, so the viewer must know which Flag is its own.
    out.one_of("seat", view.seat, range(len(seats)))
    out.number("round", state.round, most=len(state.zones.all_territories))
    out.one_of("initiative", state.initiative, seats)
    out.one_of("last_deployer", state.last_deployer, seats)
    out.one_of("captor", state.captor, seats)
    out.numbers("flagpole", [*map(state.flagpole.index, seats)], most=len(seats) - 1)
    out.numbers("reserves", _from(seats[0], state.reserves), most=40)
    out.numbers("passed", [seat in state.passed for seat in seats])
    out.numbers("deployed", deployed, most=20)
    for ships in deployed:
        out.one_of("deployed_exactly", ships if ships in _DEPLOYMENTS else _DEPLOYMENTS[-1], _DEPLOYMENTS)


def _territories(view: "View", state: State, out: Features, seats: tuple[int, ...]) -> None:
    content, target, zones = state.content, state.target, state.zones
    most = zones.most_territory_copies
    out.one_of("target", target, content.territories)
    out.one_of("target_continent", target and content.continent_of(target), content.continents)
    out.numbers("target_score_and_salvage", (target.score, target.salvage) if target else (0, 0), most=8)
    out.numbers("scores", _from(seats[0], [*view.scores]), most=80)
    for seat in seats:
        out.counts("territories", state.cards[zones.owned[seat]], content.territories, most=most)
    out.counts("territories_to_come", view.territories_to_come, content.territories, most=most)


def _actions(view: "View", state: State, out: Features, seats: tuple[int, ...]) -> None:
    cards, zones, actions = state.cards, state.zones, state.content.actions
    out.counts("hand", view.hand, actions, most=4)
    out.numbers("hand_sizes", [len(cards[zones.hand[seat]]) for seat in seats], most=8)
    out.numbers("face_down", [len(cards[zones.committed[seat]]) for seat in seats])
    for seat in seats:
        played = cards[zones.committed[seat]] or cards[zones.revealed[seat]]
        out.counts("played", filter(None, played), actions)
    out.counts("unseen", view.unseen, actions, most=zones.most_action_copies)
    out.counts("discards", cards[zones.discards], actions, most=zones.most_action_copies)
    out.number("deck_size", len(cards[zones.action_deck]), most=len(zones.all_actions))
