"""All that an effect can see and do. The built-in effects use nothing else."""

from attrs import frozen

from siegekit.kernel import Decision, Moves, Seat, Step, Task
from siegekit.kernel.base.errors import ContentError, brief
from siegekit.skirmish.content.entries import Action, Territory
from siegekit.skirmish.content.vocabulary import Aimed, Amount, Effect, value_of
from siegekit.skirmish.events import ReserveChanged, Resolved, RivalChosen
from siegekit.skirmish.moves import ChooseRival
from siegekit.skirmish.rules import flagpole, hands, scoring
from siegekit.skirmish.state import State


class Table:
    """The game as one card's effect meets it, after the capture and before deployed Ships are removed.

    It shows public facts only, and its verbs keep the position legal and tell the players what happened.
    So an effect written with it can be cloned, sampled and saved, and gives away no secret.
    """

    __slots__ = ("_later", "_seat", "_state")

    def __init__(self, state: State, seat: int) -> None:
        self._state = state
        self._seat = seat
        self._later: tuple[Task, ...] = ()

    @property
    def seat(self) -> int:
        """The player of the card."""
        return self._seat

    @property
    def rivals(self) -> tuple[int, ...]:
        """The other seats, clockwise from the card's player."""
        return self._state.zones.rivals_of[self._seat]

    @property
    def target(self) -> Territory:
        """This round's Target, whether it was captured or discarded."""
        assert self._state.target is not None
        return self._state.target

    @property
    def captor(self) -> int | None:
        """The seat that captured the Target, if any."""
        return self._state.captor

    def value(self, amount: Amount) -> int:
        """An amount from the text box as a number, with X as the Ships deployed on this card."""
        return value_of(amount, self._state.deployed[self._seat])

    def reserve(self, seat: int) -> int:
        """The Ships in a seat's Reserve."""
        return self._state.reserves[self._valid(seat)]

    def deployed(self, seat: int) -> int:
        """The Ships on a seat's Action; none if they matched no cost, since those are already destroyed."""
        return self._state.deployed[self._valid(seat)]

    def revealed(self, seat: int) -> Action | None:
        """A seat's Action, or `None` if its Ships matched no cost."""
        return next(iter(self._state.cards[self._state.zones.revealed[self._valid(seat)]]), None)

    def territories(self, seat: int) -> tuple[Territory, ...]:
        """A seat's Territories, in the order of the pack."""
        owned = self._state.zones.owned[self._valid(seat)]
        return tuple(sorted(self._state.cards[owned], key=owned.stock.rank))

    def score(self, seat: int) -> int:
        """A seat's score as things stand."""
        return scoring.scorecard(self._state, self._valid(seat)).total

    def hand_size(self, seat: int) -> int:
        """How many Actions a seat holds."""
        return len(self._state.cards[self._state.zones.hand[self._valid(seat)]])

    def gain_ships(self, seat: int, count: int) -> None:
        """Add Ships to a Reserve."""
        self._change_reserve(self._valid(seat), _count(count))

    def lose_ships(self, seat: int, count: int) -> int:
        """Destroy `count` Ships of a Reserve, or all that it has. Returns how many were lost."""
        lost = min(_count(count), self.reserve(seat))
        self._change_reserve(seat, -lost)
        return lost

    def reclaim(self) -> None:
        """Give this card Reclaim: its Ships go back to the Reserve once every effect is done."""
        if self._seat not in self._state.reclaiming:
            self._state.reclaiming += (self._seat,)

    def draw(self, seat: int, count: int) -> None:
        """Have a seat draw Actions."""
        hands.draw(self._state, self._valid(seat), _count(count))

    def discard_at_random(self, seat: int, count: int) -> None:
        """Discard random Actions from a hand."""
        hands.discard_at_random(self._state, self._valid(seat), _count(count))

    def raise_flag(self, seat: int) -> None:
        """Move a Flag to the top of the Flagpole."""
        flagpole.raise_flag(self._state, self._valid(seat))

    def lower_flag(self, seat: int) -> None:
        """Move a Flag to the bottom of the Flagpole."""
        flagpole.lower_flag(self._state, self._valid(seat))

    def ask_to_discard(self, seat: int, count: int, *, may_stop: bool = False) -> None:
        """Once this effect has returned, have a seat pick discards; fewer than `count` if it `may_stop`."""
        self._later += (AskToDiscard(self._valid(seat), _count(count), bool(may_stop)),)

    def then(self, *effects: Effect) -> None:
        """Once this effect has returned, resolve `effects` in order, as part of the same card."""
        for effect in effects:
            if not isinstance(effect, Effect):
                raise ContentError(f"Table.then takes effects, such as GainShips(2), not {brief(effect)}.")
            self._later += (Resolve(self._seat, effect),)

    def _valid(self, seat: int) -> int:
        if type(seat) is not int or not 0 <= seat < len(self._state.reserves):
            raise ContentError(f"An effect named {brief(seat)}, which is not a seat of this game.")
        return seat

    def _change_reserve(self, seat: int, change: int) -> None:
        if change:
            self._state.reserves[seat] += change
            self._state.emit(ReserveChanged, seat, change)

    def _aim(self, effect: Aimed) -> None:
        who = effect.who
        if who == "you":
            effect.affect(self, self._seat)
        elif who == "chosen-rival":
            self._later += (PickRival(self._seat, effect),)
        else:
            if who == "everyone":
                effect.affect(self, self._seat)
            for seat in self.rivals:
                if who != "captor" or seat == self.captor:
                    effect.affect(self, seat)


def _count(count: int) -> int:
    if type(count) is not int or count < 0:
        raise ContentError(
            f"An effect gave {brief(count)} as a count: use a whole number from 0 up, or table.value(amount)."
        )
    return count


@frozen
class Resolve(Step):
    """Apply one effect of a seat's Action."""

    seat: Seat
    effect: Effect

    def run(self, state: State) -> None:
        table = Table(state, self.seat)
        if state.log is not None and self.effect._worth_telling(table):
            state.emit(Resolved, self.seat, self.effect)
        self.effect.resolve(table)
        if table._later:
            state.push(*table._later)


@frozen
class AskToDiscard(Step):
    """Ask for discards, counting the hand only now."""

    seat: Seat
    count: int
    may_stop: bool

    def run(self, state: State) -> None:
        hands.ask_to_discard(state, self.seat, self.count, self.may_stop)


@frozen
class PickRival(Decision):
    """The seat aims an effect of its Action at one rival."""

    effect: Aimed

    def moves(self, state: State) -> Moves:
        return state.menu.choose.all & ~state.menu.choose[self.seat]

    def apply(self, state: State, move: ChooseRival) -> None:
        state.emit(RivalChosen, self.seat, move.seat)
        table = Table(state, self.seat)
        self.effect.affect(table, move.seat)
        state.push(*table._later)

    def __str__(self) -> str:
        return f"Choose a rival: {self.effect}."
