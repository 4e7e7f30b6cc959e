"""All that an effect can see and do. The built-in effects use nothing else."""

from abc import abstractmethod
from typing import SupportsIndex, overload

from attrs import field, frozen

from siegekit.kernel import Decision, Moves, Seat, Step, Task
from siegekit.kernel.base import ContentError, brief
from siegekit.skirmish.content.entries import Action, Territory
from siegekit.skirmish.content.vocabulary import Amount, Effect, Who, value_of, worth_telling
from siegekit.skirmish.events import ReserveChanged, Resolved, RivalChosen
from siegekit.skirmish.moves import ChooseRival
from siegekit.skirmish.rules import flagpole, hands, scoring
from siegekit.skirmish.state import State


class Table:
    """The game as one card's effect meets it, after the capture and before deployed Ships are removed.

    It shows public facts only, and its verbs keep the position legal and tell the players what happened.
    So an effect written with it can be cloned, sampled and saved, and gives away no secret.
    A seat or a count must be a plain `int`; anything else raises `ContentError`.
    """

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

    @overload
    def value(self, amount: Amount) -> int: ...
    @overload
    def value(self, amount: SupportsIndex) -> SupportsIndex: ...
    def value(self, amount: object) -> object:
        """An amount from the text box as a number, with X as the Ships deployed on this card."""
        return value_of(amount, self._state.deployed[self._seat]) if isinstance(amount, str) else amount

    def reserve(self, seat: SupportsIndex) -> int:
        """The Ships in a seat's Reserve."""
        return self._state.reserves[self._valid(seat)]

    def deployed(self, seat: SupportsIndex) -> int:
        """The Ships on a seat's Action; none if they matched no cost, since those are already destroyed."""
        return self._state.deployed[self._valid(seat)]

    def revealed(self, seat: SupportsIndex) -> Action | None:
        """A seat's Action, or `None` if its Ships matched no cost."""
        return next(iter(self._state.cards[self._state.zones.revealed[self._valid(seat)]]), None)

    def territories(self, seat: SupportsIndex) -> tuple[Territory, ...]:
        """A seat's Territories, in the order of the pack."""
        owned = self._state.zones.owned[self._valid(seat)]
        return tuple(sorted(self._state.cards[owned], key=owned.stock.rank))

    def score(self, seat: SupportsIndex) -> int:
        """A seat's score as things stand."""
        return scoring.scorecard(self._state, self._valid(seat)).total

    def hand_size(self, seat: SupportsIndex) -> int:
        """How many Actions a seat holds."""
        return len(self._state.hand(self._valid(seat)))

    def gain_ships(self, seat: SupportsIndex, count: SupportsIndex) -> None:
        """Add Ships to a Reserve."""
        self._change_reserve(self._valid(seat), _count(count))

    def lose_ships(self, seat: SupportsIndex, count: SupportsIndex) -> int:
        """Destroy `count` Ships of a Reserve, or all that it has. Returns how many were lost."""
        lost = min(_count(count), self.reserve(seat))
        self._change_reserve(self._valid(seat), -lost)
        return lost

    def reclaim(self) -> None:
        """Give this card Reclaim: its Ships go back to the Reserve once every effect is done."""
        if self._seat not in self._state.reclaiming:
            self._state.reclaiming += (self._seat,)

    def draw(self, seat: SupportsIndex, count: SupportsIndex) -> None:
        """Have a seat draw Actions."""
        hands.draw(self._state, self._valid(seat), _count(count))

    def discard_at_random(self, seat: SupportsIndex, count: SupportsIndex) -> None:
        """Discard random Actions from a hand."""
        hands.discard_at_random(self._state, self._valid(seat), _count(count))

    def raise_flag(self, seat: SupportsIndex) -> None:
        """Move a Flag to the top of the Flagpole."""
        flagpole.raise_flag(self._state, self._valid(seat))

    def lower_flag(self, seat: SupportsIndex) -> None:
        """Move a Flag to the bottom of the Flagpole."""
        flagpole.lower_flag(self._state, self._valid(seat))

    def ask_to_discard(self, seat: SupportsIndex, count: SupportsIndex, *, may_stop: object = False) -> None:
        """Once this effect has returned, have a seat pick discards; fewer than `count` if it `may_stop`."""
        self._later += (AskToDiscard(self._valid(seat), _count(count), bool(may_stop)),)

    def then(self, *effects: object) -> None:
        """Once this effect has returned, resolve `effects` in order, as part of the same card."""
        for effect in effects:
            if not isinstance(effect, Effect):
                raise ContentError(f"Table.then takes effects, such as GainShips(2), not {brief(effect)}.")
            self._later += (Resolve(self._seat, effect),)

    def _valid(self, seat: object) -> int:
        if type(seat) is not int or not 0 <= seat < len(self._state.reserves):
            raise ContentError(f"An effect named {brief(seat)}, which is not a seat of this game.")
        return seat

    def _change_reserve(self, seat: int, change: int) -> None:
        if change:
            self._state.reserves[seat] += change
            self._state.emit(ReserveChanged, seat, change)


def _count(count: object) -> int:
    if type(count) is not int or count < 0:
        raise ContentError(
            f"An effect gave {brief(count)} as a count: use a whole number from 0 up, or table.value(amount)."
        )
    return count


@frozen
class Aimed(Effect):
    """An effect on the players that `who` names. For a chosen rival, the card's player is asked first."""

    who: Who = field(default=Who.YOU, kw_only=True)

    @abstractmethod
    def affect(self, table: Table, seat: int) -> object:
        """Apply the effect to one of those players."""

    def resolve(self, table: Table) -> None:
        if self.who == Who.YOU:
            self.affect(table, table.seat)
        elif self.who == Who.CHOSEN_RIVAL:
            table._later += (PickRival(table.seat, self),)
        else:
            for seat in (table.seat, *table.rivals) if self.who == Who.EVERYONE else table.rivals:
                if self.who != Who.CAPTOR or seat == table.captor:
                    self.affect(table, seat)

    def _worth_telling(self, table: Table) -> bool:
        return self.who is not Who.CAPTOR or table.captor in table.rivals


@frozen
class Resolve(Step):
    """Apply one effect of a seat's Action."""

    seat: Seat
    effect: Effect

    def run(self, state: State) -> None:
        table = Table(state, self.seat)
        if worth_telling(self.effect, table):
            state.emit(Resolved, self.seat, self.effect)
        self.effect.resolve(table)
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
