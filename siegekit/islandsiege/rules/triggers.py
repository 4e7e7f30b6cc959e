"""The abilities that act at one moment: when a fort is attacked, or when a building is built."""

from typing import ClassVar

from attrs import frozen

from siegekit.islandsiege.content.entries import Building, Fort
from siegekit.islandsiege.content.keywords import Small
from siegekit.islandsiege.content.vocabulary import BuildingAbility, FortAbility
from siegekit.islandsiege.events import Sabotaged
from siegekit.islandsiege.moves import Demolish, Sabotage, SendHome
from siegekit.islandsiege.rules.building import score
from siegekit.islandsiege.rules.language import Deck, Forts, Opponent
from siegekit.islandsiege.rules.leadership import SinkShip
from siegekit.islandsiege.rules.losses import destroy_building, send_home
from siegekit.islandsiege.rules.uses import use_of
from siegekit.islandsiege.rules.verbs import SendColonistsHome
from siegekit.islandsiege.state import State
from siegekit.kernel import PASSING, Decision, Moves
from siegekit.kernel.base import counted
from siegekit.kernel.cards import AnyEffect, Discard, Each, Scene, read_out


@frozen
class StrandSailor(FortAbility):
    """A colonist on one of the attacker's ships goes home."""

    def when_targeted(self, state: State, owner: int) -> None:
        state.push(PickSailor(owner))

    def __str__(self) -> str:
        return "When it is attacked, its owner sends home a colonist from one of the attacker's ships."


@frozen
class PickSailor(Decision):
    """The defender picks the attacker's ship that loses a colonist."""

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        return state.menu.send_home.of([ship for ship in state.ships(1 - self.seat) if state.colonists[ship]])

    def apply(self, state: State, move: SendHome) -> None:
        send_home(state, 1 - self.seat, move.card)

    def __str__(self) -> str:
        return "From which of the attacker's ships do you send a colonist home?"


@frozen
class SabotageSupply(FortAbility):
    """The attacker loses a cube from its own supply."""

    def when_targeted(self, state: State, owner: int) -> None:
        state.push(PickSabotage(owner))

    def __str__(self) -> str:
        return "When it is attacked, its owner picks a cube for the attacker's supply to lose."


@frozen
class PickSabotage(Decision):
    """The defender picks the cube that the attacker loses."""

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        supply = state.supplies[1 - self.seat]
        return state.menu.sabotage.of([colour for colour, count in supply.items() if count])

    def apply(self, state: State, move: Sabotage) -> None:
        state.supplies[1 - self.seat][move.colour] -= 1
        state.general_supply[move.colour] += 1
        state.emit(Sabotaged, 1 - self.seat, move.colour)

    def __str__(self) -> str:
        return "Which cube does the attacker's supply lose?"


@frozen
class _WhenBuilt(BuildingAbility):
    """Short for one effect in the building's `effects`."""

    _effect: ClassVar[AnyEffect]

    def when_built(self, state: State, owner: int, building: Building) -> None:
        Scene(state, use_of(owner, building)).do(self._effect)

    def __str__(self) -> str:
        return f"When built, {read_out(self._effect)}."


@frozen
class ForceDiscard(_WhenBuilt):
    """The opponent discards a card at random."""

    _effect: ClassVar[AnyEffect] = Each(Opponent(), (Discard(Deck(), 1, True),))


@frozen
class ArrestColonists(_WhenBuilt):
    """Each opposing fort sends a colonist home."""

    _effect: ClassVar[AnyEffect] = Each(Opponent(), (Each(Forts(), (SendColonistsHome(),)),))


@frozen
class CashInColonists(BuildingAbility):
    """Colonists on the owner's other forts may go home for coins."""

    coins: Small = 1

    def when_built(self, state: State, owner: int, building: Building) -> None:
        state.push(OfferCashIn(owner, state.hosts[building], self.coins))

    def __str__(self) -> str:
        return f"When built, its owner may send colonists home from other forts for {counted(self.coins, 'coin')} each."


@frozen
class OfferCashIn(Decision):
    """The seat may send a colonist home from any of its forts but `host`, for `coins`."""

    host: Fort
    coins: Small

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        others = [fort for fort in state.forts(self.seat) if fort is not self.host and state.colonists[fort]]
        return state.menu.send_home.of(others) | PASSING

    def apply(self, state: State, move: SendHome) -> None:
        send_home(state, self.seat, move.card)
        score(state, self.seat, self.coins)
        state.push(self)

    def __str__(self) -> str:
        return f"Do you send a colonist home for {counted(self.coins, 'coin')}?"


@frozen
class DemolishBuilding(BuildingAbility):
    """An opposing building is destroyed."""

    def when_built(self, state: State, owner: int, building: Building) -> None:
        state.push(PickBuildingToDemolish(owner))

    def __str__(self) -> str:
        return "When built, it destroys an opposing building."


@frozen
class PickBuildingToDemolish(Decision):
    """The seat destroys one of its opponent's buildings."""

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        return state.menu.demolish.of(state.buildings(1 - self.seat))

    def apply(self, state: State, move: Demolish) -> None:
        destroy_building(state, 1 - self.seat, move.building)

    def __str__(self) -> str:
        return "Which of your opponent's buildings do you destroy?"


@frozen
class DestroyShip(_WhenBuilt):
    """An opposing ship is destroyed."""

    _effect: ClassVar[AnyEffect] = SinkShip()
