"""All that an effect can see and do. The built-in effects use nothing else."""

from abc import abstractmethod
from typing import Any, ClassVar, SupportsIndex

from attrs import field, frozen

from siegekit.kernel import Decision, Moves, Seat, Step
from siegekit.kernel.cards import BaseTable, CardUse, Gains, Quantity, Scene, add, announce, blame, leave
from siegekit.skirmish.content.entries import Action, Territory
from siegekit.skirmish.content.vocabulary import YOU, Effect, ShipsGained, ShipsLost, Who, in_scene
from siegekit.skirmish.events import ReserveChanged, RivalChosen
from siegekit.skirmish.moves import ChooseRival
from siegekit.skirmish.rules import flagpole, hands, scoring
from siegekit.skirmish.state import State


class Table(BaseTable[State]):
    """The game as one card's effect meets it, after the capture and before deployed Ships are removed.

    It shows public facts only, and its verbs keep the position legal and tell the players what happened.
    So an effect written with it can be cloned, sampled and saved, and gives away no secret.
    A seat or a count must be a plain `int`; anything else raises `ContentError`.
    """

    @property
    def seat(self) -> int:
        """The player of the card or, inside an `each` or a `pick`, the player that it is about."""
        return self._scene.subject

    @property
    def rivals(self) -> tuple[int, ...]:
        """The other seats, clockwise from the card's player."""
        return self._state.zones.rivals_of[self.seat]

    @property
    def target(self) -> Territory:
        """This round's Target, whether it was captured or discarded."""
        assert self._state.target is not None
        return self._state.target

    @property
    def captor(self) -> int | None:
        """The seat that captured the Target, if any."""
        return self._state.captor

    def value(self, amount: Any) -> Any:
        """An amount from the text box as a number, with X as the Ships deployed on this card. Dice are rolled."""
        if isinstance(amount, (str, Quantity)):
            return self._scene.value(in_scene(self._scene, amount))
        return amount

    def reserve(self, seat: SupportsIndex) -> int:
        """The Ships in a seat's Reserve."""
        return self._state.reserves[self._party(seat)]

    def deployed(self, seat: SupportsIndex) -> int:
        """The Ships on a seat's Action; none if they matched no cost, since those are already destroyed."""
        return self._state.deployed[self._party(seat)]

    def revealed(self, seat: SupportsIndex) -> Action | None:
        """A seat's Action, or `None` if its Ships matched no cost."""
        return next(iter(self._state.cards[self._state.zones.revealed[self._party(seat)]]), None)

    def territories(self, seat: SupportsIndex) -> tuple[Territory, ...]:
        """A seat's Territories, in the order of the pack."""
        owned = self._state.zones.owned[self._party(seat)]
        return tuple(sorted(self._state.cards[owned], key=owned.stock.rank))

    def score(self, seat: SupportsIndex) -> int:
        """A seat's score as things stand."""
        return scoring.scorecard(self._state, self._party(seat)).total

    def hand_size(self, seat: SupportsIndex) -> int:
        """How many Actions a seat holds."""
        return len(self._state.hand(self._party(seat)))

    def gain_ships(self, seat: SupportsIndex, count: SupportsIndex) -> None:
        """Add Ships to a Reserve."""
        self._change_reserve(self._party(seat), self._count(count))

    def lose_ships(self, seat: SupportsIndex, count: SupportsIndex) -> int:
        """Destroy `count` Ships of a Reserve, or all that it has. Returns how many were lost."""
        lost = min(self._count(count), self.reserve(seat))
        self._change_reserve(self._party(seat), -lost)
        return lost

    def reclaim(self) -> None:
        """Give this card Reclaim: its Ships go back to the Reserve once every effect is done."""
        state, seat = self._state, self.seat
        if seat not in state.reclaiming and (state.deployed[seat] or state.cards[state.zones.revealed[seat]]):
            state.reclaiming += (seat,)

    def draw(self, seat: SupportsIndex, count: SupportsIndex) -> None:
        """Have a seat draw Actions."""
        hands.draw(self._state, self._party(seat), self._count(count))

    def discard_at_random(self, seat: SupportsIndex, count: SupportsIndex) -> None:
        """Discard random Actions from a hand."""
        hands.discard_at_random(self._state, self._party(seat), self._count(count))

    def raise_flag(self, seat: SupportsIndex) -> None:
        """Move a Flag to the top of the Flagpole."""
        flagpole.raise_flag(self._state, self._party(seat))

    def lower_flag(self, seat: SupportsIndex) -> None:
        """Move a Flag to the bottom of the Flagpole."""
        flagpole.lower_flag(self._state, self._party(seat))

    def ask_to_discard(self, seat: SupportsIndex, count: SupportsIndex, *, may_stop: object = False) -> None:
        """Once this effect has returned, have a seat pick discards; fewer than `count` if it `may_stop`."""
        self._later.append(AskToDiscard(self._party(seat), self._count(count), bool(may_stop)))

    def _aim(self, effect: "Aimed") -> None:
        use = self._scene.use
        self._later.append(
            PickRival(self.seat, effect, None if use == own_use(self._state, self.seat) else use)
        )

    def _change_reserve(self, seat: int, change: int) -> None:
        if change:
            self._state.reserves[seat] += change
            self._state.emit(ReserveChanged, seat, change)
            announce(self._state, ShipsGained if change > 0 else ShipsLost, seat, None, abs(change))


def own_use(state: State, seat: int) -> CardUse:
    """A seat's use of its revealed Action."""
    return CardUse(seat, seat, seat, next(iter(state.cards[state.zones.revealed[seat]]), None))


@frozen
class Aimed(Effect):
    """An effect on the players that `who` names. For a chosen rival, the card's player is asked first."""

    who: Who = field(default=Who.YOU, kw_only=True)

    _shapes: ClassVar[tuple[str, ...]] = ("affect(table, seat)", "resolve(table)")

    @abstractmethod
    def affect(self, table: Table, seat: int) -> object:
        """Apply the effect to one of those players."""

    def resolve(self, table: Table) -> None:
        if self.who == YOU:
            self.affect(table, table.seat)
        elif self.who == Who.CHOSEN_RIVAL:
            table._aim(self)
        else:
            for seat in self._seats(table):
                self.affect(table, seat)

    def _seats(self, table: Table) -> tuple[int, ...]:
        """Those whom it affects, or among whom one is chosen."""
        if self.who == YOU:
            return (table.seat,)
        if self.who == Who.CAPTOR:
            return tuple([seat for seat in table.rivals if seat == table.captor])
        return (table.seat, *table.rivals) if self.who == Who.EVERYONE else table.rivals

    def _gains_at(self, scene: Scene[State], seat: int) -> Gains | None:
        """The good, in Ships, that affecting `seat` does everyone; `None` if that is not known."""
        return None

    def _gains(self, scene: Scene[State]) -> Gains:
        each = [self._gains_at(scene, seat) for seat in self._seats(Table(scene))]
        known = [gains for gains in each if gains is not None]
        if len(known) < len(each):
            return {scene.subject: self._worth(scene)}
        if self.who == Who.CHOSEN_RIVAL:
            return max(known, key=lambda gains: scene.weigh(gains, scene.subject))
        total: Gains = {}
        for gains in known:
            add(total, gains)
        return total

    def _worth_telling(self, table: Table) -> bool:
        return self.who is not Who.CAPTOR or table.captor in table.rivals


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
    """The seat aims an effect of its Action at one rival. It has a `use` only inside another word."""

    effect: Aimed
    use: CardUse | None = None

    def moves(self, state: State) -> Moves:
        return state.menu.choose.all & ~state.menu.choose[self.seat]

    def apply(self, state: State, move: ChooseRival) -> None:
        state.emit(RivalChosen, self.seat, move.seat)
        use = self.use or own_use(state, self.seat)
        table = Table(Scene(state, use))
        try:
            self.effect.affect(table, move.seat)
        except Exception as error:
            blame(error, self.effect, use.card)
            raise
        leave(table)

    def __str__(self) -> str:
        return f"Choose a rival: {self.effect}."
