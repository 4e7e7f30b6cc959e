"""Placing an alien in a siege force, moving one, and the planet effect on offer afterwards."""

from attrs import frozen

from siegekit.kernel import NO_MOVES, Moves, Window, Zone
from siegekit.kernel.cards import Scene, blame
from siegekit.stellarsiege.content.entries import Alien, Planet
from siegekit.stellarsiege.content.keywords import PlanetNumber
from siegekit.stellarsiege.content.vocabulary import (
    AlienDeployed,
    AlienEffect,
    AlienMoved,
    PlanetActivated,
    PlanetEffect,
)
from siegekit.stellarsiege.events import Activated, Deployed, Moved, planet_label
from siegekit.stellarsiege.moves import Activate, Discard
from siegekit.stellarsiege.rules.cards import at_once, carry_out, discard, dropouts, happens, use_of
from siegekit.stellarsiege.state import State


def place(state: State, seat: int, alien: Alien, planet: int, source: Zone[Alien] | None = None) -> None:
    """Add an alien to a force, from its player's hand unless `source` says otherwise."""
    state.move(alien, source or state.zones.hand[seat], to=state.zones.forces[seat][planet])
    state.deployed = alien
    state.emit(Deployed, seat, alien, planet)
    if state.menu.has_triggers:
        happens(state, AlienDeployed, seat, planet)


def announce(state: State, seat: int, alien: Alien) -> None:
    """Show the alien about to be deployed, while its player makes a choice that comes first."""
    state.move(alien, state.zones.hand[seat], to=state.zones.announced)


def shift(state: State, seat: int, alien: Alien, origin: int, destination: int) -> None:
    """Move an alien between two of a seat's forces. This is not deploying, so nothing triggers."""
    forces = state.zones.forces[seat]
    state.move(alien, forces[origin], to=forces[destination])
    state.emit(Moved, seat, alien, origin, destination)
    if state.menu.has_triggers:
        happens(state, AlienMoved, seat, destination)


def deploy_normally(state: State, seat: int, alien: Alien, planet: int, *, any_planet: bool = False) -> None:
    """Place the alien, apply its effect, then offer a planet effect."""
    if not state.this_turn.silenced:
        state.push(OfferPlanet(seat, alien, planet, any_planet))
    place(state, seat, alien, planet)
    resolve(state, seat, alien, planet)


def resolve(state: State, seat: int, alien: Alien, planet: int) -> None:
    """Apply an alien's effect at `planet`."""
    effect = alien.effect
    if not isinstance(effect, AlienEffect):
        carry_out(state, seat, alien, planet)
        return
    try:
        effect.resolve(state, seat, planet)
    except Exception as error:
        blame(error, effect, alien)
        raise


def activate(state: State, seat: int, used: Planet, alien: Alien, planet: int) -> None:
    """Apply the effect of `used` for the `alien` that was deployed to `planet`."""
    if state.menu.has_triggers:
        happens(state, PlanetActivated, seat, used.number)
    effect = used.effect
    if not isinstance(effect, PlanetEffect):
        carry_out(state, seat, used, planet)
        return
    try:
        effect.activate(state, seat, alien, planet)
    except Exception as error:
        blame(error, effect, used)
        raise


@frozen
class OfferPlanet(Window):
    """The seat deployed `alien` to `planet`, and may use that planet's effect, or `any_planet`'s.

    First it may discard Dropouts.
    """

    alien: Alien
    planet: PlanetNumber
    any_planet: bool

    def moves(self, state: State) -> Moves:
        moves = NO_MOVES
        for planet in state.planets if self.any_planet else (state.planets[self.planet - 1],):
            effect = planet.effect
            if (
                effect.usable(state, self.seat, self.planet)
                if isinstance(effect, PlanetEffect)
                else Scene(state, use_of(self.seat, planet, self.planet)).can(at_once(planet))
            ):
                moves |= state.menu.activate[planet]
        return moves | dropouts(state, self.seat) if moves else NO_MOVES

    def apply(self, state: State, move: Activate | Discard) -> None:
        if isinstance(move, Discard):
            state.push(self)
            discard(state, self.seat, move.alien)
            return
        state.emit(Activated, self.seat, move.planet)
        activate(state, self.seat, move.planet, self.alien, self.planet)

    def __str__(self) -> str:
        which = "any one planet" if self.any_planet else f"planet {planet_label(self.planet)}"
        return f"Do you activate the effect of {which}?"
