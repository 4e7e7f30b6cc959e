"""The card language's verbs for siege forces."""

from typing import ClassVar

from attrs import frozen

from siegekit.kernel import Decision, Moves, Seat
from siegekit.kernel.cards import AnyAmount, AnyEffect, Scene, so_many
from siegekit.stellarsiege.content.entries import Alien
from siegekit.stellarsiege.content.keywords import PlanetNumber
from siegekit.stellarsiege.content.vocabulary import planet_of
from siegekit.stellarsiege.events import Reinforced, Withdrew, planet_label
from siegekit.stellarsiege.moves import Pull
from siegekit.stellarsiege.rules.hands import note_empty_pile
from siegekit.stellarsiege.rules.planets import PickMove
from siegekit.stellarsiege.state import State

AN_ALIEN = 0.3
"""About what an alien in a force is worth, in planets."""


def force_there(scene: Scene[State]) -> tuple[Alien, ...]:
    """The subject's force at the planet that "there" means."""
    state: State = scene.state
    return state.cards[state.zones.forces[scene.subject][planet_of(scene)]]


def reinforce(state: State, seat: int, planet: int, count: int) -> None:
    """Turn aliens from the top of a draw pile into a force. They are not deployed."""
    for alien in state.draw(count, state.zones.draw_pile[seat], to=state.zones.forces[seat][planet]):
        state.emit(Reinforced, seat, alien, planet)
    note_empty_pile(state, seat)


def withdraw(state: State, seat: int, alien: Alien, planet: int, to_hand: bool) -> None:
    """Take an alien out of a force."""
    zones = state.zones
    state.move(alien, zones.forces[seat][planet], to=zones.hand[seat] if to_hand else zones.discards[seat])
    state.emit(Withdrew, seat, alien, planet, to_hand)


@frozen
class Reinforce(AnyEffect):
    """Aliens from the top of your draw pile join your force there, with no effect."""

    amount: AnyAmount = 1

    def _left(self, scene: Scene[State]) -> int:
        return len(scene.state.cards[scene.state.zones.draw_pile[scene.subject]])

    def _can_happen(self, scene: Scene[State]) -> bool:
        return self._left(scene) > 0

    def _happen(self, scene: Scene[State]) -> None:
        reinforce(scene.state, scene.subject, planet_of(scene), scene.value(self.amount))

    def _worth(self, scene: Scene[State]) -> float:
        return AN_ALIEN * min(scene.expected(self.amount), float(self._left(scene)))

    def __str__(self) -> str:
        return f"add {so_many(self.amount, 'alien')} from your draw pile to your force there"


@frozen
class Withdraw(AnyEffect):
    """Aliens leave your force there, for your discards or `to_hand`. It can be a price."""

    amount: AnyAmount = 1
    to_hand: bool = False

    _is_price: ClassVar[bool] = True

    def _can_happen(self, scene: Scene[State]) -> bool:
        return len(force_there(scene)) > 0

    def _can_pay(self, scene: Scene[State]) -> bool:
        return len(force_there(scene)) >= scene.expected(self.amount)

    def _happen(self, scene: Scene[State]) -> None:
        count = min(scene.value(self.amount), len(force_there(scene)))
        scene.state.push(
            *[PickWithdrawal(scene.use.chooser, scene.subject, planet_of(scene), self.to_hand)] * count
        )

    def _worth(self, scene: Scene[State]) -> float:
        return -AN_ALIEN * min(scene.expected(self.amount), float(len(force_there(scene))))

    def __str__(self) -> str:
        aliens = f"{so_many(self.amount, 'alien')} from your force there"
        return f"return {aliens} to your hand" if self.to_hand else f"discard {aliens}"


@frozen
class PickWithdrawal(Decision):
    """The seat takes an alien out of `owner`'s force at `planet`, to its discards or `to_hand`."""

    owner: Seat
    planet: PlanetNumber
    to_hand: bool

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        force = state.cards[state.zones.forces[self.owner][self.planet]]
        return state.menu.pull.of([(alien, self.planet) for alien in force])

    def apply(self, state: State, move: Pull) -> None:
        withdraw(state, self.owner, move.alien, self.planet, self.to_hand)

    def __str__(self) -> str:
        where = "hand" if self.to_hand else "discard pile"
        return f"Which alien goes from planet {planet_label(self.planet)} to the {where}?"


@frozen
class Redeploy(AnyEffect):
    """Move an alien from your force there to another planet."""

    def _can_happen(self, scene: Scene[State]) -> bool:
        return len(force_there(scene)) > 0

    def _happen(self, scene: Scene[State]) -> None:
        if self._can_happen(scene):
            scene.state.push(PickMove(scene.use.chooser, scene.subject, planet_of(scene), None))

    def __str__(self) -> str:
        return "move an alien from your force there to another planet"
