"""The five Officers."""

from typing import ClassVar

from attrs import frozen

from siegekit.kernel import Decision, Moves
from siegekit.stellarsiege.content.entries import Alien
from siegekit.stellarsiege.content.keywords import PlanetNumber
from siegekit.stellarsiege.content.vocabulary import AlienEffect
from siegekit.stellarsiege.events import planet_label
from siegekit.stellarsiege.moves import Deploy, Discard, Pull, Send
from siegekit.stellarsiege.rules.cards import discard, dropouts
from siegekit.stellarsiege.rules.deploying import announce, deploy_normally, place, resolve, shift
from siegekit.stellarsiege.state import State


@frozen
class DropOut(AlienEffect):
    """The Dropout: it may be discarded for free."""

    droppable: ClassVar[bool] = True
    _stands_alone: ClassVar[bool] = True

    def deploy(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        deploy_normally(state, seat, alien, planet)

    def __str__(self) -> str:
        return "discard it freely at any time, or deploy it for no effect."


@frozen
class PullNeighbour(AlienEffect):
    """The Mover: one of your aliens at a neighbouring planet moves there."""

    def deploy(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        deploy_normally(state, seat, alien, planet)

    def resolve(self, state: State, seat: int, planet: int) -> None:
        state.push(PickPull(seat, planet))

    def __str__(self) -> str:
        return "one of your aliens at a neighbouring planet joins it."


@frozen
class PickPull(Decision):
    """The seat must bring one alien to `planet` from a force next to it."""

    planet: PlanetNumber

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        forces = state.zones.forces[self.seat]
        neighbours = [planet for planet in (self.planet - 1, self.planet + 1) if planet in forces]
        return state.menu.pull.of([(alien, n) for n in neighbours for alien in state.cards[forces[n]]])

    def apply(self, state: State, move: Pull) -> None:
        shift(state, self.seat, move.alien, move.planet, self.planet)

    def __str__(self) -> str:
        return f"Which alien do you pull to planet {planet_label(self.planet)}?"


@frozen
class DeployAnywhere(AlienEffect):
    """The Roamer: it goes to any planet, and forgoes the planet effect."""

    _stands_alone: ClassVar[bool] = True

    def deploy(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        announce(state, seat, alien)
        state.push(PickLanding(seat, alien))

    def __str__(self) -> str:
        return "goes to the planet of your choice, with no planet effect this turn."


@frozen
class PickLanding(Decision):
    """The seat picks the planet that `alien` is deployed to."""

    alien: Alien

    def moves(self, state: State) -> Moves:
        return state.menu.send_anywhere[self.alien]

    def apply(self, state: State, move: Send) -> None:
        place(state, self.seat, self.alien, move.planet, state.zones.announced)

    def __str__(self) -> str:
        return f"To which planet do you deploy {self.alien}?"


@frozen
class ActivateAnyPlanet(AlienEffect):
    """The Activator: the turn's planet effect may be any planet's."""

    _stands_alone: ClassVar[bool] = True

    def deploy(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        deploy_normally(state, seat, alien, planet, any_planet=True)

    def __str__(self) -> str:
        return "your one planet effect this turn may be that of any planet."


@frozen
class DeployAnother(AlienEffect):
    """The Doubler: deploy another alien there."""

    def deploy(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        place(state, seat, alien, planet)
        self.resolve(state, seat, planet)

    def resolve(self, state: State, seat: int, planet: int) -> None:
        if state.hand(seat):
            state.push(PickExtraAlien(seat, planet))

    def __str__(self) -> str:
        return "a second alien joins it from your hand, with no planet effect this turn."


@frozen
class PickExtraAlien(Decision):
    """The seat must deploy one more alien to `planet`, if it still holds one after discarding Dropouts."""

    planet: PlanetNumber

    def moves(self, state: State) -> Moves:
        return state.menu.deploy.of(state.hand(self.seat)) | dropouts(state, self.seat)

    def apply(self, state: State, move: Deploy | Discard) -> None:
        if isinstance(move, Discard):
            discard(state, self.seat, move.alien)
            if state.hand(self.seat):
                state.push(self)
            return
        place(state, self.seat, move.alien, self.planet)
        resolve(state, self.seat, move.alien, self.planet)

    def __str__(self) -> str:
        return f"Which further alien do you deploy to planet {planet_label(self.planet)}?"
