"""The three phases of a turn."""

from attrs import frozen

from siegekit.islandsiege.content.abilities import COLONIZE, DRAW, forbidden_by
from siegekit.islandsiege.content.entries import Fort
from siegekit.islandsiege.content.keywords import SEATS
from siegekit.islandsiege.content.occasions import StartTurn
from siegekit.islandsiege.events import Colonized, TurnBegan
from siegekit.islandsiege.moves import Attack, Build, Colonize, Draw
from siegekit.islandsiege.rules import attacking, building, drawing
from siegekit.islandsiege.rules.scoring import victory
from siegekit.islandsiege.state import State
from siegekit.kernel import Decision, Moves, Step
from siegekit.kernel.base import counted
from siegekit.kernel.cards import announce, refresh


@frozen
class FirstTurn(Step):
    """The starting player begins in the Action Phase."""

    def run(self, state: State) -> None:
        first = state.options.first_player
        state.active = seat = state.pick(SEATS, "the first player") if first is None else first
        state.turn = 1
        state.emit(TurnBegan, seat, 1)
        state.push(PickAction(seat), NextTurn())
        announce(state, StartTurn, seat)


@frozen
class NextTurn(Step):
    """The other seat takes its Victory, Colonize and Action Phases."""

    def run(self, state: State) -> None:
        state.active = seat = 1 - state.active
        state.turn += 1
        state.used = ()
        if state.spent:
            refresh(state, "turn")
            if state.turn % 2:
                refresh(state, "round")
        state.emit(TurnBegan, seat, state.turn)
        if reason := victory(state, seat):
            state.finish([seat], reason)
        elif StartTurn in state.menu.language.awaited:
            state.push(ColonizePhase(), self)
            announce(state, StartTurn, seat)
        else:
            state.push(self)
            colonize_phase(state, seat)


@frozen
class ColonizePhase(Step):
    """The turn goes on, after the cards that waited for its start."""

    def run(self, state: State) -> None:
        colonize_phase(state, state.active)


def with_room(state: State, seat: int) -> tuple[Fort, ...]:
    """A seat's forts that have a free colonist space."""
    return tuple([fort for fort in state.forts(seat) if state.colonists[fort] < fort.colonist_spaces])


def colonize_phase(state: State, seat: int) -> None:
    """Put a colonist on each fort that has room. With too few to go round, the seat picks the forts."""
    forts = with_room(state, seat)
    if not forts or not state.at_home[seat] or COLONIZE in forbidden_by(state.buildings(1 - seat)):
        action_phase(state, seat)
    elif len(forts) > state.at_home[seat]:
        state.push(PickColony(seat, state.at_home[seat], forts))
    else:
        settle(state, seat, forts)
        action_phase(state, seat)


def action_phase(state: State, seat: int) -> None:
    """Recall the fleet, and ask for one action."""
    state.fleets[seat] = None
    state.push(PickAction(seat))


def settle(state: State, seat: int, forts: tuple[Fort, ...]) -> None:
    """Move one colonist from the imperial card to each of `forts`."""
    state.at_home[seat] -= len(forts)
    for fort in forts:
        state.colonists[fort] += 1
    state.emit(Colonized, seat, forts)


@frozen
class PickColony(Decision):
    """The seat picks which of `forts` get its last `count` colonists."""

    count: int
    forts: tuple[Fort, ...]

    def moves(self, state: State) -> Moves:
        return state.menu.colonize.of(self.forts)

    def apply(self, state: State, move: Colonize) -> None:
        settle(state, self.seat, (move.fort,))
        if self.count > 1:
            others = tuple([fort for fort in self.forts if fort is not move.fort])
            state.push(PickColony(self.seat, self.count - 1, others))
        else:
            action_phase(state, self.seat)

    def __str__(self) -> str:
        return f"Which fort do you colonize ({counted(self.count, 'colonist')} left)?"


@frozen
class PickAction(Decision):
    """The seat draws, builds or attacks."""

    def moves(self, state: State) -> Moves:
        seat, menu = self.seat, state.menu
        forbidden = forbidden_by(state.buildings(1 - seat))
        moves = menu.attack.of(state.forts(1 - seat)) or menu.attack_open_waters
        if DRAW not in forbidden and (state.cards[state.zones.deck] or state.cards[state.zones.discards]):
            moves |= menu.draw
        return moves | building.possible_builds(state, seat, forbidden)

    def apply(self, state: State, move: Draw | Build | Attack) -> None:
        if isinstance(move, Attack):
            attacking.attack(state, self.seat, move.fort)
        elif isinstance(move, Build):
            building.build(state, self.seat, move.card)
        else:
            drawing.draw_cards(state, self.seat)

    def __str__(self) -> str:
        return "Do you draw, build or attack?"
