"""Soldiers, and the three planet effects that are declared before a Soldier lands."""

from typing import Annotated, ClassVar

from attrs import field, frozen, validators

from siegekit.kernel import PASSING, Decision, Moves, Seat, Step, Within
from siegekit.kernel.base import listing
from siegekit.stellarsiege.content.entries import Alien
from siegekit.stellarsiege.content.keywords import DRAW, Action, PlanetNumber, Target
from siegekit.stellarsiege.content.vocabulary import AlienEffect, PlanetEffect
from siegekit.stellarsiege.events import Activated, Ordered, Shielded, planet_label
from siegekit.stellarsiege.moves import Activate, Choose
from siegekit.stellarsiege.rules.deploying import activate, announce, deploy_normally, place, resolve
from siegekit.stellarsiege.rules.hands import draw, must_discard
from siegekit.stellarsiege.state import State

Numbers = tuple[Annotated[int, Within(0, 60)], ...]


@frozen
class Soldier(AlienEffect):
    """Makes one player draw or discard one of `numbers` aliens."""

    target: Target
    """Who draws or discards."""
    action: Action
    numbers: Numbers = field(validator=validators.min_len(1))
    """The numbers that its player picks among."""

    def deploy(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        local = state.planets[planet - 1].effect
        if isinstance(local, PlanetEffect) and local.changes(self) and not state.this_turn.silenced:
            announce(state, seat, alien)
            state.push(Declare(seat, alien, planet))
        else:
            deploy_normally(state, seat, alien, planet)

    def resolve(self, state: State, seat: int, planet: int) -> None:
        give_orders(state, seat, self.action, self.numbers, (self.target.seat(seat),))

    def choices(self) -> tuple[int, ...]:
        return self.numbers

    def __str__(self) -> str:
        who = f"you {self.action}" if self.target is Target.YOU else f"your enemy {self.action}s"
        return f"{who} {listing(self.numbers, last='or')}."


def give_orders(state: State, seat: int, action: Action, numbers: Numbers, targets: tuple[int, ...]) -> None:
    """Have `seat` pick the number for a Soldier's effect on those `targets` that it may affect."""
    if state.this_turn.enemy_shielded and seat == state.active and 1 - seat in targets:
        state.emit(Shielded, 1 - seat)
        targets = (seat,) if seat in targets else ()
    if targets:
        state.push(PickNumber(seat, action, numbers, targets))


def obey(state: State, seat: int, action: Action, number: int) -> None:
    """Draw or discard, as far as possible."""
    if action is DRAW:
        draw(state, seat, number)
    else:
        must_discard(state, seat, number)


@frozen
class PickNumber(Decision):
    """The seat picks how many aliens each of `targets` draws or discards."""

    action: Action
    numbers: Numbers
    targets: tuple[Seat, ...]

    def moves(self, state: State) -> Moves:
        return state.menu.choose.of(self.numbers)

    def apply(self, state: State, move: Choose) -> None:
        state.emit(Ordered, self.action, move.number, self.targets)
        if len(self.targets) > 1:
            state.push(Obey(self.targets[1], self.action, move.number))
        obey(state, self.targets[0], self.action, move.number)

    def __str__(self) -> str:
        who = listing("you" if target == self.seat else "your enemy" for target in self.targets)
        return f"How many aliens must {who} {self.action}?"


@frozen
class Obey(Step):
    """A seat draws or discards when its time comes, as the second of two whom a Soldier affects does."""

    seat: Seat
    action: Action
    number: int

    def run(self, state: State) -> None:
        obey(state, self.seat, self.action, self.number)


@frozen
class Declare(Decision):
    """The seat says whether `planet` changes its Soldier, before that joins the force."""

    alien: Alien
    planet: PlanetNumber

    def moves(self, state: State) -> Moves:
        return state.menu.activate[state.planets[self.planet - 1]] | PASSING

    def apply(self, state: State, move: Activate) -> None:
        state.emit(Activated, self.seat, move.planet)
        place(state, self.seat, self.alien, self.planet, state.zones.announced)
        activate(state, self.seat, move.planet, self.alien, self.planet)

    def passed(self, state: State) -> None:
        place(state, self.seat, self.alien, self.planet, state.zones.announced)
        resolve(state, self.seat, self.alien, self.planet)

    def __str__(self) -> str:
        return f"Do you declare the effect of planet {planet_label(self.planet)} for {self.alien}?"


@frozen
class SoldierModifier(PlanetEffect):
    """A planet effect that replaces the deployed Soldier's own."""

    _stands_alone: ClassVar[bool] = True

    def changes(self, soldier: Soldier) -> bool:
        return True

    def changed(self, soldier: Soldier, seat: int) -> tuple[Action, tuple[int, ...]]:
        """The Soldier's action and targets under this effect."""
        raise NotImplementedError

    def usable(self, state: State, seat: int, planet: int) -> bool:
        return False

    def activate(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        if isinstance(soldier := alien.effect, Soldier):
            action, targets = self.changed(soldier, seat)
            give_orders(state, seat, action, soldier.numbers, targets)


@frozen
class RedirectSoldier(SoldierModifier):
    """Ambyria: a Soldier aimed at you hits your enemy."""

    def changes(self, soldier: Soldier) -> bool:
        return soldier.target is Target.YOU

    def changed(self, soldier: Soldier, seat: int) -> tuple[Action, tuple[int, ...]]:
        return soldier.action, (1 - seat,)

    def __str__(self) -> str:
        return "a Soldier aimed at you hits your enemy instead."


@frozen
class SpreadSoldier(SoldierModifier):
    """Taltuva: your Soldier hits both players."""

    def changed(self, soldier: Soldier, seat: int) -> tuple[Action, tuple[int, ...]]:
        return soldier.action, (seat, 1 - seat)

    def __str__(self) -> str:
        return "your Soldier hits both players."


@frozen
class InvertSoldier(SoldierModifier):
    """Aspal: your Soldier's draw is a discard, or the reverse."""

    def changed(self, soldier: Soldier, seat: int) -> tuple[Action, tuple[int, ...]]:
        opposite = Action.DISCARD if soldier.action is Action.DRAW else Action.DRAW
        return opposite, (soldier.target.seat(seat),)

    def __str__(self) -> str:
        return "your Soldier's draw becomes a discard, or the reverse."
