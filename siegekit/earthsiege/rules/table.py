"""All that an effect written in Python can see and do."""

from collections.abc import Sequence
from typing import SupportsIndex

from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import ENEMY, SIDES, Piece, Resource, Side
from siegekit.earthsiege.rules.cards import draw_actions
from siegekit.earthsiege.rules.money import gain_dollars, spend_dollars
from siegekit.earthsiege.rules.nouns import place_of
from siegekit.earthsiege.state import AlienBase, State
from siegekit.kernel.base import ContentError, brief, did_you_mean
from siegekit.kernel.cards import BaseTable


def _checked(value: object, known: Sequence[object], noun: str) -> int:
    """The place among `known` of a value, given as itself or by name."""
    names = [str(each) for each in known]
    if str(value) not in names:
        raise ContentError(
            f"An effect named {brief(value)}, which is not {noun}.{did_you_mean(str(value), names)}"
        )
    return names.index(str(value))


class Table(BaseTable[State]):
    """The game as one card's effect meets it.

    It shows public facts only, and its verbs keep the position legal and tell the players what happened.
    So an effect written with it can be cloned, sampled and saved, and gives away no secret.
    A side, region, piece or resource may be given by its name.
    """

    def _side(self, side: object) -> Side:
        return SIDES[_checked(side, SIDES, "a side")]

    def _region(self, region: object) -> Region:
        return self.regions[_checked(region, self.regions, "a region")]

    @property
    def side(self) -> Side:
        """The side of the card or, inside an `each` or a `make`, the side that it is about."""
        return SIDES[self._scene.subject]

    @property
    def enemy(self) -> Side:
        """The other side."""
        return ENEMY[self.side]

    @property
    def here(self) -> Region | None:
        """The region of the combat, trigger or choice that led to the effect, if any."""
        return place_of(self._scene)

    @property
    def regions(self) -> tuple[Region, ...]:
        """Every place, Orbit included."""
        return self._state.content.regions

    @property
    def year(self) -> int:
        """The Year, from 1 to 3."""
        return self._state.year

    @property
    def threat(self) -> int:
        """The Threat track."""
        return self._state.threat

    @property
    def score(self) -> int:
        """How many Domination tokens have left the track."""
        return self._state.score

    @property
    def dollars(self) -> int:
        """The Human's bank."""
        return self._state.dollars

    @property
    def alien_bases(self) -> tuple[AlienBase, ...]:
        """The standing Alien bases."""
        return self._state.alien_bases

    def resources(self, resource: Resource | str) -> int:
        """The Alien's tokens of one kind."""
        kinds = list(Resource)
        return self._state.bank[kinds[_checked(resource, kinds, "a resource")]]

    def pieces(self, piece: Piece | str, region: Region | str) -> int:
        """The pieces of one kind in a region, but for occupants and face-down Forces."""
        kinds = list(Piece)
        return self._state.pieces[kinds[_checked(piece, kinds, "a piece")]][self._region(region)]

    def domination(self, region: Region | str) -> int:
        """How many of a region's spaces hold Domination."""
        return self._state.domination[self._region(region)]

    def hand_size(self, side: Side | str) -> int:
        """How many action cards a side holds."""
        return len(self._state.cards[self._state.zones.actions[self._side(side)].hand])

    def gain_dollars(self, count: SupportsIndex) -> None:
        """Give the Human dollars, as far as the supply lasts."""
        gain_dollars(self._state, self._count(count))

    def lose_dollars(self, count: SupportsIndex) -> int:
        """Take `count` dollars from the Human, or all that it has. Returns how many were lost."""
        lost = min(self._count(count), self.dollars)
        spend_dollars(self._state, lost)
        return lost

    def draw(self, side: Side | str, count: SupportsIndex) -> None:
        """Have a side draw action cards."""
        draw_actions(self._state, self._side(side), self._count(count))

    def at(self, region: Region | str, *effects: object) -> None:
        """Like `then`, with `region` as the one that an effect with `here=True` acts on."""
        scene, self._scene = self._scene, self._scene.but(place=self._region(region).name)
        self.then(*effects)
        self._scene = scene
