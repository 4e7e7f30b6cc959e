"""A view of Skirmish for Earth as an array."""

from typing import TYPE_CHECKING

from siegekit.kernel import Features

if TYPE_CHECKING:
    from siegekit.skirmish.view import View

_DEPLOYMENTS = range(8)


def write(view: "View", out: Features) -> None:
    """Each part that has a row for each seat starts with the viewer's."""
    seats = view._seats()
    _round(view, out, seats)
    _territories(view, out, seats)
    _actions(view, out, seats)


def _round(view: "View", out: Features, seats: list[int]) -> None:
    reserves, deployed, passed, flagpole = view.reserves, view.deployed, view.passed, view.flagpole
    # A move names a rival by its Flag, so the viewer must know which Flag is its own.
    out.one_of("seat", view.seat, range(len(seats)))
    out.number("round", view.round, most=view.last_round)
    out.one_of("initiative", view.initiative, seats)
    out.one_of("last_deployer", view.last_deployer, seats)
    out.one_of("captor", view.captor, seats)
    out.numbers("flagpole", [flagpole.index(seat) for seat in seats], most=len(seats) - 1)
    out.numbers("reserves", [reserves[seat] for seat in seats], most=40)
    out.numbers("passed", [passed[seat] for seat in seats])
    out.numbers("deployed", [deployed[seat] for seat in seats], most=20)
    for seat in seats:
        out.one_of("deployed_exactly", min(deployed[seat], _DEPLOYMENTS[-1]), _DEPLOYMENTS)


def _territories(view: "View", out: Features, seats: list[int]) -> None:
    content, target, owned, scores = view.spec.content, view.target, view.territories, view.scores
    out.one_of("target", target, content.territories)
    out.one_of("target_continent", target and content.continent_of(target), content.continents)
    out.numbers("target_score_and_salvage", (target.score, target.salvage) if target else (0, 0), most=8)
    out.numbers("scores", [scores[seat] for seat in seats], most=80)
    most = max([territory.copies for territory in content.territories])
    for seat in seats:
        out.counts("territories", owned[seat], content.territories, most=most)
    out.counts("territories_to_come", view.territories_to_come, content.territories, most=most)


def _actions(view: "View", out: Features, seats: list[int]) -> None:
    actions, played, sizes, face_down = (
        view.spec.content.actions,
        view.played,
        view.hand_sizes,
        view.face_down,
    )
    out.counts("hand", view.hand, actions, most=4)
    out.numbers("hand_sizes", [sizes[seat] for seat in seats], most=8)
    out.numbers("face_down", [face_down[seat] for seat in seats])
    for seat in seats:
        out.one_of("played", played[seat], actions)
    most = max([action.copies for action in actions])
    out.counts("unseen", view.unseen, actions, most=most)
    out.counts("discards", view.discards, actions, most=most)
    out.number("deck_size", view.deck_size, most=len(view._state.zones.all_actions))
