"""The board: sections of seven spaces, as a pack lays them out, and the graph that they make."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, SupportsIndex

from attrs import frozen

from siegekit.kernel import Entry, Signed, Within
from siegekit.kernel.base import counted, listing

RING = range(1, 7)


@frozen(kw_only=True)
class Section:
    """A centre, `a0`, inside the ring `a1` to `a6`. A `lone` section is a centre and nothing else.

    `x`, `y` (in hundredths of a step) and `facing` (in degrees) place it in pictures.
    """

    letter: str
    """The letter of its spaces."""
    objective: bool = False
    """Whether its centre holds an objective."""
    lone: bool = False
    """Whether it is a centre and nothing else."""
    x: Signed = 0
    """How far right it is drawn, in hundredths of a step."""
    y: Signed = 0
    """How far down it is drawn."""
    facing: Annotated[int, Within(0, 359)] = 0
    """How far it is turned, in degrees."""

    @property
    def spaces(self) -> tuple[str, ...]:
        """The centre, then the ring."""
        return tuple(f"{self.letter}{number}" for number in range(1 if self.lone else 7))


def centre_of(space: str) -> str:
    """The centre of the section that holds `space`."""
    return f"{space[0]}0"


@frozen(kw_only=True)
class Board(Entry):
    """A layout. Each of its `seatings` lists the sections where that many groups land, clockwise."""

    brutal: bool = False
    """Whether it is a brutal layout."""
    seatings: tuple[tuple[str, ...], ...]
    """For each number of groups, the sections where they land."""
    sections: tuple[Section, ...]
    """Its sections."""
    links: tuple[tuple[str, ...], ...] = ()
    """The spaces that join the sections."""

    @cached_property
    def spaces(self) -> tuple[str, ...]:
        """Every space, section by section."""
        return tuple(space for section in self.sections for space in section.spaces)

    @cached_property
    def objectives(self) -> tuple[str, ...]:
        """The spaces that hold an objective."""
        return tuple(section.spaces[0] for section in self.sections if section.objective)

    @cached_property
    def ringed(self) -> tuple[str, ...]:
        """The letters of the true board sections, in which a die can pick a space."""
        return tuple(section.letter for section in self.sections if not section.lone)

    def neighbours(self, space: str) -> tuple[str, ...]:
        """The spaces adjacent to `space`."""
        return self._neighbours[space]

    def distance(self, origin: str, destination: str) -> int:
        """The fewest steps between two spaces."""
        return self._distances[origin][destination]

    def landing_sites(self, groups: SupportsIndex) -> tuple[str, ...]:
        """Where each of that many groups lands; empty if the layout is not for so many."""
        return tuple(
            f"{letter}0" for seating in self.seatings if len(seating) == groups for letter in seating
        )

    @cached_property
    def _neighbours(self) -> dict[str, tuple[str, ...]]:
        pairs = {frozenset(link) for link in self.links}
        for letter in self.ringed:
            pairs |= {frozenset((f"{letter}{k}", f"{letter}{near}")) for k in RING for near in (0, k % 6 + 1)}
        return {a: tuple(b for b in self.spaces if frozenset((a, b)) in pairs) for a in self.spaces}

    @cached_property
    def _distances(self) -> dict[str, dict[str, int]]:
        table = {}
        for origin in self.spaces:
            steps, reached = {origin: 0}, [origin]
            for space in reached:
                for near in self._neighbours[space]:
                    if near not in steps:
                        steps[near] = steps[space] + 1
                        reached.append(near)
            table[origin] = steps
        return table

    def problems(self) -> Iterator[tuple[str, str]]:
        """Each reason why the layout cannot be played, with the field that holds it."""
        letters = [section.letter for section in self.sections]
        if len(set(letters)) < len(letters) or not all(len(a) == 1 and "a" <= a <= "z" for a in letters):
            yield "each section needs a letter of its own, from a to z", "sections"
            return
        if not self.objectives or any(section.lone and not section.objective for section in self.sections):
            yield "a board needs an objective, and only an objective can be lone", "sections"
        homes = {section.letter for section in self.sections if not section.objective}
        if any(not seating or len(homes.intersection(seating)) < len(seating) for seating in self.seatings):
            yield "a seating lists different sections, none of them an objective's", "seatings"
        if len(set(map(len, self.seatings))) < len(self.seatings):
            yield "two seatings are for the same number of players", "seatings"
        if stray := [link for link in self.links if not len(link) == len(set(link) & set(self.spaces)) == 2]:
            yield f"{list(stray[0])} is not a pair of this board's spaces", "links"
        elif any(len(steps) < len(self.spaces) for steps in self._distances.values()):
            yield "some spaces cannot be reached from the others", "links"

    @property
    def description(self) -> str:
        players = listing(map(len, self.seatings), last="or")
        return f"{counted(len(self.spaces), 'space')}, for {players}{' in the brutal setup' * self.brutal}."
