"""The steps of a turn."""

from attrs import frozen

from siegekit.kernel import PASSING, Decision, Moves, Seat, Step, Window
from siegekit.kernel.cards import blame, refresh
from siegekit.stellarsiege.content.entries import Alien
from siegekit.stellarsiege.content.keywords import FRESH_HAND
from siegekit.stellarsiege.content.vocabulary import AlienEffect, TurnBegins, TurnEnds
from siegekit.stellarsiege.events import Adjusted, CouldNotDeploy, PickedAtRandom, TurnBegan
from siegekit.stellarsiege.moves import Adjust, Deploy, Discard
from siegekit.stellarsiege.rules.cards import discard, dropouts, happens
from siegekit.stellarsiege.rules.deploying import deploy_normally
from siegekit.stellarsiege.rules.hands import draw
from siegekit.stellarsiege.rules.scoring import end_game
from siegekit.stellarsiege.state import UNHINDERED, State, changed


def begin_turn(state: State, seat: int) -> None:
    """Start a seat's turn."""
    hand_over_to(state, seat)
    if state.menu.has_triggers:
        state.push(PrepareToDeploy(seat, True))
        happens(state, TurnBegins, seat)
    else:
        prepare_to_deploy(state, seat, True)


def hand_over_to(state: State, seat: int) -> None:
    """Bring in the effects that waited for this turn, and see to its end."""
    state.active, state.deployed = seat, None
    state.this_turn, state.next_turn[seat] = state.next_turn[seat], UNHINDERED
    state.emit(TurnBegan, seat, state.round)
    state.push(OfferDropout(seat, False), EndTurn(seat))


def prepare_to_deploy(state: State, seat: int, may_refill: bool) -> None:
    """Refill an empty hand, then ask for an alien or leave it to chance."""
    if state.cards[state.zones.hand[seat]]:
        state.push(OfferDropout(seat, True) if state.this_turn.random_alien else PickAlien(seat))
    elif may_refill:
        state.push(PrepareToDeploy(seat, False))
        draw(state, seat, FRESH_HAND)
    else:
        state.emit(CouldNotDeploy, seat)


@frozen
class PrepareToDeploy(Step):
    """The hand is counted, now that whatever was set off before that is done."""

    seat: Seat
    may_refill: bool

    def run(self, state: State) -> None:
        prepare_to_deploy(state, self.seat, self.may_refill)


def deploy(state: State, seat: int, alien: Alien) -> None:
    """Deploy the turn's alien at the planet that the deployment value names."""
    if state.this_turn.may_adjust:
        state.this_turn = changed(state.this_turn, may_adjust=False)
    effect = alien.effect
    if not isinstance(effect, AlienEffect):
        deploy_normally(state, seat, alien, state.deployment_value(seat))
        return
    try:
        effect.deploy(state, seat, alien, state.deployment_value(seat))
    except Exception as error:
        blame(error, effect, alien)
        raise


def adjust_own_value(state: State, seat: int, change: int) -> None:
    """Use the adjustment that was earned last turn."""
    turn = state.this_turn
    state.this_turn = changed(turn, may_adjust=False, adjustment=turn.adjustment + change)
    state.emit(Adjusted, seat, change)


@frozen
class PickAlien(Decision):
    """The seat deploys an alien. First it may discard Dropouts, and adjust its value if it has earned that."""

    def moves(self, state: State) -> Moves:
        moves = state.menu.deploy_or_drop_out.of(state.cards[state.zones.hand[self.seat]])
        return moves | state.menu.adjust.all if state.this_turn.may_adjust else moves

    def apply(self, state: State, move: Deploy | Discard | Adjust) -> None:
        if isinstance(move, Deploy):
            deploy(state, self.seat, move.alien)
            return
        state.push(PrepareToDeploy(self.seat, True))
        if isinstance(move, Discard):
            discard(state, self.seat, move.alien)
        else:
            adjust_own_value(state, self.seat, move.change)

    def __str__(self) -> str:
        return "Which alien do you deploy?"


@frozen
class OfferDropout(Window):
    """The seat may discard a Dropout: `before_random_alien` is picked, or else at the end of its turn."""

    before_random_alien: bool

    def moves(self, state: State) -> Moves:
        return dropouts(state, self.seat)

    def apply(self, state: State, move: Discard) -> None:
        state.push(PrepareToDeploy(self.seat, True) if self.before_random_alien else self)
        discard(state, self.seat, move.alien)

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
    """Refill an empty hand and hand over."""

    seat: Seat

    def run(self, state: State) -> None:
        if state.menu.has_triggers:
            state.push(Refill(self.seat), NextTurn(self.seat))
            happens(state, TurnEnds, self.seat)
            return
        if not state.cards[state.zones.hand[self.seat]]:
            draw(state, self.seat, FRESH_HAND)
        next_turn(state, self.seat)


def next_turn(state: State, seat: int) -> None:
    """Follow `seat`'s turn with its enemy's. A round ends with the second player's turn."""
    if seat != state.first_player:
        if state.round == state.last_round:
            end_game(state)
            return
        state.round += 1
    begin_turn(state, 1 - seat)


@frozen
class Refill(Step):
    """The closing refill, where cards may have been set off before it."""

    seat: Seat

    def run(self, state: State) -> None:
        if not state.hand(self.seat):
            draw(state, self.seat, FRESH_HAND)


@frozen
class NextTurn(Step):
    """The handing over, where cards may have been set off before it."""

    seat: Seat

    def run(self, state: State) -> None:
        refresh(state, "turn")
        if self.seat != state.first_player:
            refresh(state, "round")
        next_turn(state, self.seat)
