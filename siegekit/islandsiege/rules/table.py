"""All that an effect can see and do. The built-in effects use nothing else."""

from typing import ClassVar

from attrs import evolve, frozen

from siegekit.islandsiege.content.abilities import COLONIZE, forbidden_by
from siegekit.islandsiege.content.entries import Building, Card, Fort, Ship
from siegekit.islandsiege.content.keywords import COLOURS, Colour, Cubes, Dice
from siegekit.islandsiege.events import AttackChanged, CoinsLost, Colonized, CubesChanged
from siegekit.islandsiege.moves import Destroy
from siegekit.islandsiege.rules import building, drawing, losses, waves
from siegekit.islandsiege.rules.rolling import is_about_to_roll
from siegekit.islandsiege.rules.uses import card_there, owner_of
from siegekit.islandsiege.state import State
from siegekit.kernel import Decision, Moves, Step
from siegekit.kernel.base import ContentError, brief
from siegekit.kernel.cards import BaseTable


class Table(BaseTable[State]):
    """The game as one card's effect meets it.

    It shows public facts only, and its verbs do as much as is legal and tell the players what happened.
    So an effect written with it can be cloned, sampled and saved, and gives away no secret.
    A seat or a count must be a plain `int`; anything else raises `ContentError`.
    """

    @property
    def seat(self) -> int:
        """The owner of the card or, inside an `each` or a `pick`, the player that it is about."""
        return self._scene.subject

    @property
    def opponent(self) -> int:
        """The other seat."""
        return 1 - self.seat

    @property
    def chooser(self) -> int:
        """The seat that answers the card's questions."""
        return self._scene.use.chooser

    @property
    def colour(self) -> Colour | None:
        """Inside an `each` or a `pick` over colours, the one that it is about."""
        thing = self._scene.thing
        return None if thing is None else Colour(thing)

    @property
    def there(self) -> Card | None:
        """The card in play that has been named, which at first is the effect's own."""
        return card_there(self._scene)

    @property
    def target(self) -> Fort | None:
        """The fort under attack, if any."""
        return self._state.fleets[self._state.active] if self._state.attacking else None

    @property
    def dice(self) -> Dice:
        """The results of the attack under way, without spent Leadership."""
        return self._state.dice

    def coins(self, seat: object) -> int:
        """A seat's coins."""
        return self._state.coins[self._party(seat)]

    def at_home(self, seat: object) -> int:
        """The colonists on a seat's imperial card."""
        return self._state.at_home[self._party(seat)]

    def supply(self, seat: object, colour: object) -> int:
        """A seat's own cubes of one colour."""
        return self._state.supplies[self._party(seat)][_colour(colour)]

    def hand_size(self, seat: object) -> int:
        """How many cards a seat holds."""
        return len(self._state.cards[self._state.zones.hand[self._party(seat)]])

    def forts(self, seat: object) -> tuple[Fort, ...]:
        """A seat's forts, oldest first."""
        return self._state.forts(self._party(seat))

    def buildings(self, seat: object) -> tuple[Building, ...]:
        """A seat's buildings, oldest first."""
        return self._state.buildings(self._party(seat))

    def ships(self, seat: object) -> tuple[Ship, ...]:
        """A seat's ships, oldest first."""
        return self._state.ships(self._party(seat))

    def colonists(self, card: object) -> int:
        """The colonists on a card; none if it is not in play."""
        return self._state.colonists.get(_card(card), 0)

    def cubes(self, fort: object) -> Cubes:
        """What stands on each of a fort's spaces; nothing if it is no fort in play."""
        card = _card(fort)
        return self._state.cubes.get(card, ()) if isinstance(card, Fort) else ()

    def gain_coins(self, seat: object, count: object) -> None:
        """Add coins to a score pile."""
        building.score(self._state, self._party(seat), self._count(count))

    def lose_coins(self, seat: object, count: object) -> int:
        """Take `count` coins from a seat, or all that it has. Returns how many it lost."""
        loser, lost = self._party(seat), min(self._count(count), self.coins(seat))
        if lost:
            self._state.coins[loser] -= lost
            self._state.emit(CoinsLost, loser, lost, self._state.coins[loser])
        return lost

    def gain_cubes(self, seat: object, colour: object, count: object) -> int:
        """Move cubes from the general supply to a seat's, while they last. Returns how many."""
        gained = min(self._count(count), self._state.general_supply[_colour(colour)])
        self._change_supply(self._party(seat), _colour(colour), gained)
        return gained

    def lose_cubes(self, seat: object, colour: object, count: object) -> int:
        """Return a seat's cubes to the general supply. Returns how many."""
        lost = min(self._count(count), self.supply(seat, colour))
        self._change_supply(self._party(seat), _colour(colour), -lost)
        return lost

    def draw(self, seat: object, count: object) -> None:
        """Have a seat draw cards, and keep them all."""
        drawer = self._party(seat)
        drawing.draw(self._state, drawer, self._count(count), self._state.zones.hand[drawer])

    def send_home(self, card: object, count: object) -> int:
        """Return colonists from a card to its owner's imperial card. Returns how many."""
        owner, sent = owner_of(self._state, _card(card)), min(self._count(count), self.colonists(card))
        if owner is not None:
            for _ in range(sent):
                losses.send_home(self._state, owner, _card(card))
        return sent

    def colonize(self, card: object, count: object) -> int:
        """Move colonists from its owner's imperial card to a fort, as far as it has room. Returns how many."""
        state, fort = self._state, _card(card)
        owner, settled = owner_of(state, fort), min(self._count(count), room_for_colonists(state, fort))
        if owner is not None:
            for _ in range(settled):
                state.at_home[owner] -= 1
                state.colonists[fort] += 1
                state.emit(Colonized, owner, (fort,))
        return settled

    def change_attack(self, dice: object = 0, rerolls: object = 0) -> None:
        """Give the attacker more dice and re-rolls, or fewer if negative. It works only before the roll."""
        if type(dice) is not int or type(rerolls) is not int or max(abs(dice), abs(rerolls)) > 9:
            raise ContentError("Table.change_attack takes whole numbers from -9 to 9.")
        state, old = self._state, self._state.modifiers
        if is_about_to_roll(state) and (dice or rerolls):
            state.modifiers = evolve(
                old, dice_lost=old.dice_lost - dice, extra_rerolls=old.extra_rerolls + rerolls
            )
            state.emit(AttackChanged, dice, rerolls)

    def destroy(self, card: object) -> None:
        """Once this effect has returned, destroy a building or a ship. A fort falls only to an attack."""
        doomed = _card(card)
        if not isinstance(doomed, Fort):
            self._later.append(DestroyCard(doomed))

    def ask_to_repair(self, fort: object, colour: object) -> None:
        """Once this effect has returned, have a fort's owner put a cube from the general supply on it."""
        card = _card(fort)
        if isinstance(card, Fort):
            self._later.append(AskToRepair(card, _colour(colour)))

    def ask_to_remove_cube(self, seat: object, fort: object) -> None:
        """Once this effect has returned, have a seat destroy any one cube of a fort."""
        card = _card(fort)
        if isinstance(card, Fort):
            self._later.append(PickCubeToRemove(self._party(seat), card))

    def _change_supply(self, seat: int, colour: Colour, change: int) -> None:
        if change:
            self._state.supplies[seat][colour] += change
            self._state.general_supply[colour] -= change
            self._state.emit(CubesChanged, seat, colour, change)


def _colour(colour: object) -> Colour:
    if colour not in COLOURS:
        raise ContentError(f"An effect named {brief(colour)}, which is not black, gray or white.")
    return Colour(str(colour))


def _card(card: object) -> Card:
    if not isinstance(card, (Fort, Building, Ship)):
        raise ContentError(f"An effect named {brief(card)}, which is not a fort, a building or a ship.")
    return card


def room_for_colonists(state: State, card: Card) -> int:
    """How many colonists could go to `card` now. What forbids colonizing forbids this too."""
    owner = owner_of(state, card)
    if owner is None or not isinstance(card, Fort) or COLONIZE in forbidden_by(state.buildings(1 - owner)):
        return 0
    return min(card.colonist_spaces - state.colonists[card], state.at_home[owner])


@frozen
class DestroyCard(Step):
    """A building or a ship is destroyed, if it is still in play."""

    card: Building | Ship

    def run(self, state: State) -> None:
        card, owner = self.card, owner_of(state, self.card)
        if owner is None:
            return
        if isinstance(card, Ship):
            losses.destroy_ship(state, owner, card)
        else:
            losses.destroy_building(state, owner, card)


@frozen
class AskToRepair(Step):
    """Ask for a repair, looking at the general supply only now."""

    fort: Fort
    colour: Colour

    def run(self, state: State) -> None:
        owner = owner_of(state, self.fort)
        if owner is not None and state.general_supply[self.colour]:
            state.push(building.PickRepair(owner, self.fort, self.colour))


@frozen
class PickCubeToRemove(Decision):
    """The seat destroys one cube of `fort` by a card's effect. Defensive bonuses do not apply."""

    fort: Fort

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        cubes = state.cubes.get(self.fort, ())
        return state.menu.destroy.of([self.fort.spaces[space] for space, cube in enumerate(cubes) if cube])

    def apply(self, state: State, move: Destroy) -> None:
        waves.destroy_cube(state, self.fort, self.fort.spaces.index(move.space))

    def __str__(self) -> str:
        return f"Which cube of {self.fort} do you destroy?"
