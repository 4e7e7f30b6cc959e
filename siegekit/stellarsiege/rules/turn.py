"""The steps of a turn."""

from attrs import frozen

from siegekit.kernel import PASSING, Decision, Moves, Seat, Step, Window
from siegekit.stellarsiege.content.entries import Alien
from siegekit.stellarsiege.content.keywords import FRESH_HAND
from siegekit.stellarsiege.events import Adjusted, CouldNotDeploy, PickedAtRandom, TurnBegan
from siegekit.stellarsiege.moves import Adjust, Deploy, Discard
from siegekit.stellarsiege.rules.hands import discard, draw, dropouts
from siegekit.stellarsiege.rules.scoring import end_game
from siegekit.stellarsiege.state import UNHINDERED, State, changed


def begin_turn(state: State, seat: int) -> None:
    """Bring in the effects that waited for this turn, and start it."""
    state.active = seat
    state.this_turn, state.next_turn[seat] = state.next_turn[seat], UNHINDERED
    state.emit(TurnBegan, seat, state.round)
    state.push(OfferDropout(seat, False), EndTurn(seat))
    prepare_to_deploy(state, seat)


def prepare_to_deploy(state: State, seat: int) -> None:
    """Refill an empty hand, then ask for an alien or leave it to chance."""
    if not state.hand(seat):
        draw(state, seat, FRESH_HAND)
    if not state.hand(seat):
        state.emit(CouldNotDeploy, seat)
    elif state.this_turn.random_alien:
        state.push(OfferDropout(seat, True))
    else:
        state.push(PickAlien(seat))


def deploy(state: State, seat: int, alien: Alien) -> None:
    """Deploy the turn's alien at the planet that the deployment value names."""
    if state.this_turn.may_adjust:
        state.this_turn = changed(state.this_turn, may_adjust=False)
    alien.effect.deploy(state, seat, alien, state.deployment_value(seat))


def adjust_own_value(state: State, seat: int, change: int) -> None:
    """Use the adjustment that was earned last turn."""
    turn = state.this_turn
    state.this_turn = changed(turn, may_adjust=False, adjustment=turn.adjustment + change)
    state.emit(Adjusted, seat, change)


@frozen
class PickAlien(Decision):
    """The seat deploys an alien. First it may discard Dropouts, and adjust its value if it has earned that."""

    def moves(self, state: State) -> Moves:
        moves = state.menu.deploy_or_drop_out.of(state.hand(self.seat))
        return moves | state.menu.adjust.all if state.this_turn.may_adjust else moves

    def apply(self, state: State, move: Deploy | Discard | Adjust) -> None:
        if isinstance(move, Deploy):
            deploy(state, self.seat, move.alien)
            return
        if isinstance(move, Discard):
            discard(state, self.seat, move.alien)
        else:
            adjust_own_value(state, self.seat, move.change)
        prepare_to_deploy(state, self.seat)

    def __str__(self) -> str:
        return "Which alien do you deploy?"


@frozen
class OfferDropout(Window):
    """The seat may discard a Dropout: `before_random_alien` is picked, or else at the end of its turn."""

    before_random_alien: bool

    def moves(self, state: State) -> Moves:
        return dropouts(state, self.seat)

    def apply(self, state: State, move: Discard) -> None:
        discard(state, self.seat, move.alien)
        if self.before_random_alien:
            prepare_to_deploy(state, self.seat)
        else:
            state.push(self)

    def passed(self, state: State) -> None:
        if self.before_random_alien:
            state.push(DeployAtRandom(self.seat))
            if state.this_turn.may_adjust:
                state.push(PickOwnAdjustment(self.seat))

    def __str__(self) -> str:
        moment = "chance picks your alien" if self.before_random_alien else "your turn ends"
        return f"Do you discard an alien for free before {moment}?"


@frozen
class PickOwnAdjustment(Decision):
    """The seat may adjust its deployment value before chance picks its alien."""

    def moves(self, state: State) -> Moves:
        return state.menu.adjust.all | PASSING

    def apply(self, state: State, move: Adjust) -> None:
        adjust_own_value(state, self.seat, move.change)

    def __str__(self) -> str:
        return "Do you adjust your deployment value before chance picks your alien?"


@frozen
class DeployAtRandom(Step):
    """Chance picks the seat's alien."""

    seat: Seat

    def run(self, state: State) -> None:
        alien = state.pick(state.hand(self.seat))
        state.emit(PickedAtRandom, self.seat, alien)
        deploy(state, self.seat, alien)


@frozen
class EndTurn(Step):
    """Refill an empty hand and hand over. A round ends with the second player's turn."""

    seat: Seat

    def run(self, state: State) -> None:
        if not state.hand(self.seat):
            draw(state, self.seat, FRESH_HAND)
        if self.seat != state.first_player:
            if state.round == state.last_round:
                end_game(state)
                return
            state.round += 1
        begin_turn(state, 1 - self.seat)
