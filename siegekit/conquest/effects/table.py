"""All that an effect written in Python can see and do."""

from typing import SupportsIndex

from siegekit.conquest.effects.cards import DiscardEvents, DrawEvents, DrawSpaceStuff
from siegekit.conquest.rules.base import change_actions, change_menace
from siegekit.conquest.rules.scoring import recount
from siegekit.conquest.state import Alien, Space, State
from siegekit.kernel.base import ContentError, brief
from siegekit.kernel.cards import AnyEffect, BaseTable, CarryOut


class Table(BaseTable[State]):
    """The game as one effect meets it.

    It shows public facts only, and its verbs keep the position legal and tell the players what happened.
    So an effect written with it can be cloned, sampled and saved, and gives away no secret.
    A group or a count must be a plain `int`; anything else raises `ContentError`.
    """

    @property
    def seat(self) -> int:
        """The group that the effect befalls. A solo player's groups count as seats here."""
        return self._scene.subject

    @property
    def rivals(self) -> tuple[int, ...]:
        """The groups that play against it."""
        return self._state.zones.rivals[self.seat]

    @property
    def partners(self) -> tuple[int, ...]:
        """The groups that win with it, itself included."""
        return self._state.zones.partners[self.seat]

    @property
    def place(self) -> str | None:
        """The space of the location, the Resistance card or the trigger, or one that was picked."""
        return self._scene.place

    @property
    def spaces(self) -> tuple[Space, ...]:
        """Every space of the board."""
        return tuple(self._state.spaces.values())

    @property
    def round(self) -> int:
        """The number of this round."""
        return self._state.round

    def space(self, name: object) -> Space:
        """One space, with its location, marker and counters."""
        if not isinstance(name, str) or name not in self._state.spaces:
            raise ContentError(f"An effect named {brief(name)}, which is not a space of this board.")
        return self._state.spaces[name]

    def neighbours(self, name: object) -> tuple[str, ...]:
        """The spaces next to one."""
        return self._state.zones.board.neighbours(self.space(name).name)

    def aliens(self, group: SupportsIndex) -> tuple[Alien, ...]:
        """A group's figures on the board."""
        return self._state.aliens[self._group(group)]

    def terror(self, group: SupportsIndex) -> int:
        """A group's Terror."""
        return self._state.terror[self._group(group)]

    def menace(self, group: SupportsIndex) -> int:
        """A group's Menace tokens."""
        return self._state.menace[self._group(group)]

    def actions(self, group: SupportsIndex) -> int:
        """The action points that a group has left."""
        return self._state.actions[self._group(group)]

    def hand_size(self, group: SupportsIndex) -> int:
        """How many Events a group holds."""
        return len(self._state.cards[self._state.zones.hands[self._group(group)]])

    def gain_menace(self, group: SupportsIndex, count: SupportsIndex) -> None:
        """Give a group Menace."""
        change_menace(self._state, self._group(group), self._count(count))

    def lose_menace(self, group: SupportsIndex, count: SupportsIndex) -> None:
        """Take Menace from a group, or all that it has."""
        change_menace(self._state, self._group(group), -self._count(count))

    def gain_actions(self, group: SupportsIndex, count: SupportsIndex) -> None:
        """Give a group action points."""
        change_actions(self._state, self._group(group), self._count(count))

    def lose_actions(self, group: SupportsIndex, count: SupportsIndex) -> None:
        """Take action points from a group, or all that it has."""
        change_actions(self._state, self._group(group), -self._count(count))

    def gain_terror(self, group: SupportsIndex, count: SupportsIndex) -> None:
        """Give a group Terror, which may win it the game."""
        self._state.card_terror[self._group(group)] += self._count(count)
        recount(self._state, self._group(group))

    def draw(self, group: SupportsIndex, count: SupportsIndex) -> None:
        """Once this effect has returned, have a group draw Events."""
        self._befall(group, DrawEvents(self._count(count)))

    def discard_at_random(self, group: SupportsIndex, count: SupportsIndex) -> None:
        """Once this effect has returned, discard random Events from a hand."""
        self._befall(group, DiscardEvents(self._count(count)))

    def draw_space_stuff(self, group: SupportsIndex) -> None:
        """Once this effect has returned, have a group draw a Space Stuff card."""
        self._befall(group, DrawSpaceStuff())

    def _befall(self, group: object, effect: AnyEffect) -> None:
        self._later.append(CarryOut(effect, self._scene.but(subject=self._group(group)).use))

    def _group(self, group: object) -> int:
        return self._party(group, "group")
