"""All that an effect written in Python can see and do."""

from siegekit.kernel.base import ContentError, brief
from siegekit.kernel.cards import BaseTable
from siegekit.stellarsiege.content.entries import Alien, Planet
from siegekit.stellarsiege.content.keywords import PLANET_NUMBERS, Action
from siegekit.stellarsiege.content.vocabulary import planet_of
from siegekit.stellarsiege.rules import forces, hands, scoring
from siegekit.stellarsiege.rules.cards import discard
from siegekit.stellarsiege.rules.deploying import shift
from siegekit.stellarsiege.rules.soldiers import Obey
from siegekit.stellarsiege.state import State


class Table(BaseTable[State]):
    """The game as one card's effect meets it.

    It shows public facts only, and its verbs keep the position legal and tell the players what happened.
    So an effect written with it can be cloned, sampled and saved, and gives away no secret.
    A seat, a planet's number or a count must be a plain `int`; anything else raises `ContentError`.
    """

    @property
    def seat(self) -> int:
        """The player of the card or, inside an `each` or a `pick`, the player that it is about."""
        return self._scene.subject

    @property
    def enemy(self) -> int:
        """The other seat."""
        return 1 - self.seat

    @property
    def planet(self) -> int:
        """The number of the planet where the card is read."""
        return planet_of(self._scene)

    @property
    def planets(self) -> tuple[Planet, ...]:
        """The face-up sides, from planet 1."""
        return self._state.planets

    @property
    def round(self) -> int:
        """The current round, from 1."""
        return self._state.round

    def force(self, seat: object, planet: object) -> tuple[Alien, ...]:
        """The aliens of a siege force, in the order of the pack."""
        zone = self._state.zones.forces[self._party(seat)][self._number(planet)]
        return tuple(sorted(self._state.cards[zone], key=zone.stock.rank))

    def score(self, seat: object) -> int:
        """How many planets a seat would conquer now."""
        return scoring.scores(self._state)[self._party(seat)]

    def hand_size(self, seat: object) -> int:
        """How many aliens a seat holds."""
        return len(self._state.hand(self._party(seat)))

    def draw_pile_size(self, seat: object) -> int:
        """How many aliens a seat has left to draw."""
        return len(self._state.cards[self._state.zones.draw_pile[self._party(seat)]])

    def draw(self, seat: object, count: object) -> None:
        """Have a seat draw aliens."""
        hands.draw(self._state, self._party(seat), self._count(count))

    def discard_at_random(self, seat: object, count: object) -> None:
        """Discard random aliens from a hand."""
        state, loser = self._state, self._party(seat)
        for alien in state.pick_many(state.hand(loser), min(self._count(count), len(state.hand(loser)))):
            discard(state, loser, alien)

    def ask_to_discard(self, seat: object, count: object) -> None:
        """Once this effect has returned, have a seat pick discards."""
        self._later.append(Obey(self._party(seat), Action.DISCARD, self._count(count)))

    def reinforce(self, seat: object, planet: object, count: object) -> None:
        """Turn aliens from the top of a seat's draw pile into its force, with no effect."""
        forces.reinforce(self._state, self._party(seat), self._number(planet), self._count(count))

    def move(self, seat: object, alien: object, origin: object, destination: object) -> None:
        """Move an alien between two of a seat's forces."""
        found = self._in_force(seat, alien, origin)
        shift(self._state, self._party(seat), found, self._number(origin), self._number(destination))

    def withdraw(self, seat: object, alien: object, planet: object, *, to_hand: object = False) -> None:
        """Take an alien out of a seat's force, to its discards or `to_hand`."""
        found = self._in_force(seat, alien, planet)
        forces.withdraw(self._state, self._party(seat), found, self._number(planet), bool(to_hand))

    def _number(self, planet: object) -> int:
        if type(planet) is not int or planet not in PLANET_NUMBERS:
            raise ContentError(
                f"An effect named {brief(planet)}, which is not a planet's number from 1 to 8."
            )
        return planet

    def _in_force(self, seat: object, alien: object, planet: object) -> Alien:
        if not isinstance(alien, Alien) or alien not in self.force(seat, planet):
            raise ContentError(f"An effect named {brief(str(alien))}, which is not an alien of that force.")
        return alien
