"""Placing Actions face-down, then deploying and passing."""

from typing import ClassVar

from attrs import frozen

from siegekit.kernel import PASSING, Decision, Moves
from siegekit.skirmish.events import Committed, Deployed, Passed
from siegekit.skirmish.moves import HANDFUL, Commit, Deploy
from siegekit.skirmish.rules.showdown import show_down
from siegekit.skirmish.state import State


@frozen
class PickAction(Decision):
    """The seat places an Action face-down. With an empty hand it can only pass, and plays without a card."""

    secret: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        return state.menu.commit.of(state.cards[state.zones.hand[self.seat]])

    def apply(self, state: State, move: Commit) -> None:
        committed = state.zones.committed[self.seat]
        state.move(move.action, state.zones.hand[self.seat], to=committed)
        state.emit_secret(committed, Committed, self.seat, move.action)

    def __str__(self) -> str:
        return "Commit an Action, face-down."


@frozen
class Bid(Decision):
    """The seat deploys Ships or passes. If it is `continuing` a large deployment, it must deploy.

    The moves follow from the Reserve alone, never from the face-down card.
    """

    continuing: bool = False

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        reserve = state.reserves[self.seat]
        moves = state.menu.deploy_from[reserve if reserve <= HANDFUL else -1]
        return moves if self.continuing else moves | PASSING

    def apply(self, state: State, move: Deploy) -> None:
        seat, ships = self.seat, move.ships
        state.reserves[seat] -= ships
        state.deployed[seat] += ships
        state.last_deployer = seat
        state.emit(Deployed, seat, ships, state.deployed[seat])
        if move.more:
            state.push(Bid(seat, True))
        else:
            _next_bidder(state, seat)

    def passed(self, state: State) -> None:
        state.passed += (self.seat,)
        state.emit(Passed, self.seat)
        _next_bidder(state, self.seat)

    def __str__(self) -> str:
        if self.continuing:
            return "Deploy the rest of this turn's Ships."
        return "Deploy Ships onto your Action, or pass for the rest of the round."


def _next_bidder(state: State, after: int) -> None:
    """Go on clockwise, until everyone has passed or the turn is back with whoever deployed last."""
    for seat in state.zones.rivals_of[after]:
        if seat == state.last_deployer:
            break
        if seat not in state.passed:
            state.push(Bid(seat))
            return
    show_down(state)
