"""What Island Siege's cards can do. "It" is the card in play that has been named, at first the effect's own."""

from typing import Annotated, ClassVar

from attrs import frozen

from siegekit.islandsiege.content.entries import Fort
from siegekit.islandsiege.content.keywords import Colour
from siegekit.islandsiege.content.vocabulary import Effect
from siegekit.islandsiege.events import attack_change
from siegekit.islandsiege.rules.language import (
    A_CARD,
    A_COIN,
    A_CUBE,
    A_DIE,
    A_WALL_CUBE,
    THAT_COLOUR,
    ThatColour,
    colour_in,
)
from siegekit.islandsiege.rules.rolling import is_about_to_roll
from siegekit.islandsiege.rules.table import Table, room_for_colonists
from siegekit.islandsiege.rules.uses import card_there, owner_of
from siegekit.islandsiege.state import State
from siegekit.kernel import Within
from siegekit.kernel.cards import AnyAmount, AnyEffect, Effects, Gains, Quantity, Scene, in_order, so_many

Change = Annotated[int, Within(-9, 9)]


def _at_most(scene: Scene[State], amount: AnyAmount, most: int) -> float:
    return min(scene.expected(amount), float(most))


def _to_its_owner(scene: Scene[State], worth: float) -> Gains:
    card = card_there(scene)
    owner = None if card is None else owner_of(scene.state, card)
    return {} if owner is None else {owner: worth}


def _colour_at(table: Table, colour: Colour | ThatColour) -> Colour | None:
    return table.colour if isinstance(colour, ThatColour) else colour


def _cubes(amount: AnyAmount, colour: Colour | ThatColour) -> str:
    if isinstance(colour, ThatColour):
        return so_many(amount, "cube of that colour", "cubes of that colour")
    return so_many(amount, f"{colour} cube")


@frozen
class InOrder(AnyEffect):
    """Several effects where only one may stand, as in an `order`."""

    effects: Effects

    def _meaning(self) -> Effects:
        return self.effects

    def __str__(self) -> str:
        return in_order(self.effects)


@frozen
class GainCoins(Effect):
    """Score coins."""

    amount: AnyAmount = 1

    def resolve(self, table: Table) -> None:
        table.gain_coins(table.seat, table.value(self.amount))

    def _worth(self, scene: Scene[State]) -> float:
        return A_COIN * scene.expected(self.amount)

    def __str__(self) -> str:
        return f"score {so_many(self.amount, 'coin')}"


@frozen
class LoseCoins(Effect):
    """Lose coins. It can be a price."""

    amount: AnyAmount = 1

    _is_price: ClassVar[bool] = True

    def resolve(self, table: Table) -> None:
        table.lose_coins(table.seat, table.value(self.amount))

    def _can_happen(self, scene: Scene[State]) -> bool:
        return scene.state.coins[scene.subject] > 0

    def _can_pay(self, scene: Scene[State]) -> bool:
        return scene.state.coins[scene.subject] >= scene.expected(self.amount)

    def _worth(self, scene: Scene[State]) -> float:
        return -A_COIN * _at_most(scene, self.amount, scene.state.coins[scene.subject])

    def __str__(self) -> str:
        return f"lose {so_many(self.amount, 'coin')}"


@frozen
class GainCubes(Effect):
    """Take cubes from the general supply, while they last."""

    colour: Colour | ThatColour = THAT_COLOUR
    amount: AnyAmount = 1

    def resolve(self, table: Table) -> None:
        table.gain_cubes(table.seat, _colour_at(table, self.colour), table.value(self.amount))

    def _left(self, scene: Scene[State]) -> int:
        return scene.state.general_supply[colour_in(scene, self.colour)]

    def _can_happen(self, scene: Scene[State]) -> bool:
        return self._left(scene) > 0

    def _worth(self, scene: Scene[State]) -> float:
        """A wall wants mixed colours, so one that you lack counts for more."""
        held = scene.state.supplies[scene.subject][colour_in(scene, self.colour)]
        return A_CUBE * _at_most(scene, self.amount, self._left(scene)) * (1 - held / 20)

    def __str__(self) -> str:
        return f"gain {_cubes(self.amount, self.colour)}"


@frozen
class LoseCubes(Effect):
    """Return cubes from your supply to the general supply. It can be a price."""

    colour: Colour | ThatColour = THAT_COLOUR
    amount: AnyAmount = 1

    _is_price: ClassVar[bool] = True

    def resolve(self, table: Table) -> None:
        table.lose_cubes(table.seat, _colour_at(table, self.colour), table.value(self.amount))

    def _held(self, scene: Scene[State]) -> int:
        return scene.state.supplies[scene.subject][colour_in(scene, self.colour)]

    def _can_happen(self, scene: Scene[State]) -> bool:
        return self._held(scene) > 0

    def _can_pay(self, scene: Scene[State]) -> bool:
        return self._held(scene) >= scene.expected(self.amount)

    def _worth(self, scene: Scene[State]) -> float:
        held = self._held(scene)
        return -A_CUBE * _at_most(scene, self.amount, held) * (1 - held / 20)

    def __str__(self) -> str:
        return f"return {_cubes(self.amount, self.colour)} from your supply"


@frozen
class SendColonistsHome(Effect):
    """Colonists on it return to their imperial card. It can be a price."""

    amount: AnyAmount = 1

    _needs: ClassVar[str] = "place"
    _is_price: ClassVar[bool] = True

    def resolve(self, table: Table) -> None:
        if table.there is not None:
            table.send_home(table.there, table.value(self.amount))

    def _staff(self, scene: Scene[State]) -> int:
        card = card_there(scene)
        return 0 if card is None else scene.state.colonists[card]

    def _can_happen(self, scene: Scene[State]) -> bool:
        return self._staff(scene) > 0

    def _can_pay(self, scene: Scene[State]) -> bool:
        return self._staff(scene) >= scene.expected(self.amount)

    def _gains(self, scene: Scene[State]) -> Gains:
        return _to_its_owner(scene, -_at_most(scene, self.amount, self._staff(scene)))

    def __str__(self) -> str:
        many = so_many(self.amount, "colonist")
        return (
            f"send home from it {many}" if isinstance(self.amount, Quantity) else f"send {many} home from it"
        )


@frozen
class Settle(Effect):
    """Colonists go from its owner's imperial card to it, if it is a fort with room and colonizing is not forbidden."""

    amount: AnyAmount = 1

    _needs: ClassVar[str] = "place"

    def resolve(self, table: Table) -> None:
        if table.there is not None:
            table.colonize(table.there, table.value(self.amount))

    def _room(self, scene: Scene[State]) -> int:
        card = card_there(scene)
        return 0 if card is None else room_for_colonists(scene.state, card)

    def _can_happen(self, scene: Scene[State]) -> bool:
        return self._room(scene) > 0

    def _gains(self, scene: Scene[State]) -> Gains:
        return _to_its_owner(scene, _at_most(scene, self.amount, self._room(scene)))

    def __str__(self) -> str:
        many = so_many(self.amount, "colonist")
        return f"put on it {many}" if isinstance(self.amount, Quantity) else f"put {many} on it"


@frozen
class DestroyIt(Effect):
    """It is destroyed, if it is a building or a ship. It can be a price."""

    _needs: ClassVar[str] = "place"
    _is_price: ClassVar[bool] = True

    def resolve(self, table: Table) -> None:
        if table.there is not None:
            table.destroy(table.there)

    def _can_happen(self, scene: Scene[State]) -> bool:
        card = card_there(scene)
        return card is not None and not isinstance(card, Fort)

    def _can_pay(self, scene: Scene[State]) -> bool:
        return self._can_happen(scene)

    def _gains(self, scene: Scene[State]) -> Gains:
        card = card_there(scene)
        if card is None or isinstance(card, Fort):
            return {}
        return _to_its_owner(scene, -A_CARD - scene.state.colonists[card])

    def __str__(self) -> str:
        return "destroy it"


@frozen
class RepairIt(Effect):
    """Its owner puts a cube from the general supply on an empty space of it, if it is a fort."""

    colour: Colour | ThatColour = THAT_COLOUR

    _needs: ClassVar[str] = "place"

    def resolve(self, table: Table) -> None:
        if table.there is not None:
            table.ask_to_repair(table.there, _colour_at(table, self.colour))

    def _can_happen(self, scene: Scene[State]) -> bool:
        card, state = card_there(scene), scene.state
        has_gap = isinstance(card, Fort) and None in state.cubes[card]
        return has_gap and state.general_supply[colour_in(scene, self.colour)] > 0

    def _gains(self, scene: Scene[State]) -> Gains:
        return _to_its_owner(scene, A_WALL_CUBE if self._can_happen(scene) else 0.0)

    def __str__(self) -> str:
        return f"repair it with {_cubes(1, self.colour)}"


@frozen
class RemoveCube(Effect):
    """You destroy any one cube of it, if it is a fort. Left without cubes, it stands until an attack on it ends."""

    _needs: ClassVar[str] = "place"

    def resolve(self, table: Table) -> None:
        if table.there is not None:
            table.ask_to_remove_cube(table.chooser, table.there)

    def _can_happen(self, scene: Scene[State]) -> bool:
        card = card_there(scene)
        return isinstance(card, Fort) and any(scene.state.cubes[card])

    def _gains(self, scene: Scene[State]) -> Gains:
        return _to_its_owner(scene, -A_WALL_CUBE if self._can_happen(scene) else 0.0)

    def __str__(self) -> str:
        return "destroy a cube on it"


@frozen
class ChangeAttack(Effect):
    """On `launch-attack` or `suffer-attack`: more `dice` (four at most) and `rerolls`, or fewer if negative."""

    dice: Change = 0
    rerolls: Change = 0

    _needs: ClassVar[str] = "other"
    _stage: ClassVar[str] = "declared"

    def resolve(self, table: Table) -> None:
        table.change_attack(self.dice, self.rerolls)

    def _faults(self) -> list[str]:
        return [] if self.dice or self.rerolls else ["needs 'dice' or 'rerolls'"]

    def _can_happen(self, scene: Scene[State]) -> bool:
        return is_about_to_roll(scene.state)

    def _gains(self, scene: Scene[State]) -> Gains:
        """Outside an attack, it is taken to help its owner: more for its own attacks, or less for the other's."""
        worth, state = A_DIE * (self.dice + self.rerolls / 2), scene.state
        return {state.active: worth} if state.attacking else {scene.subject: abs(worth)}

    def __str__(self) -> str:
        return f"give the attack {attack_change(self.dice, self.rerolls)}"
