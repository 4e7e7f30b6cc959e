"""A pack of Island Siege's cards, and what makes one unplayable."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from attrs import frozen

from siegekit.islandsiege.content import keywords
from siegekit.islandsiege.content.entries import Building, Card, Fort, ImperialCard, Ship
from siegekit.islandsiege.content.keywords import CARDS_DRAWN, COLUMNS, FLAGS, NO_SPACE, SEATS
from siegekit.kernel import Fault, Pack


@frozen(kw_only=True)
class Content(Pack):
    """The deck, Yellow's and then Red's starting fort, and the imperial card that both use."""

    game: ClassVar[str] = "islandsiege"

    imperial_cards: tuple[ImperialCard, ...]
    starting_forts: tuple[Fort, ...]
    forts: tuple[Fort, ...]
    buildings: tuple[Building, ...] = ()
    ships: tuple[Ship, ...] = ()

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """The cards that are shuffled together."""
        return (*self.forts, *self.buildings, *self.ships)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Every card that can be built."""
        return (*self.starting_forts, *self.deck)

    def faults(self) -> Iterator[Fault]:
        if len(self.imperial_cards) != 1:
            yield Fault("there must be exactly one, which both players use", "imperial_cards")
        if len(self.starting_forts) != len(SEATS):
            yield Fault("there must be exactly two, Yellow's and then Red's", "starting_forts")
        if len(self.deck) < CARDS_DRAWN * len(SEATS):
            yield Fault("too few cards to play: the opening hands need 6 forts, buildings or ships", "forts")
        for section, forts in (("starting_forts", self.starting_forts), ("forts", self.forts)):
            for fort in forts:
                for problem in _shape_problems(fort.shape):
                    yield Fault(problem, section, fort.name, "shape")
        yield from self._name_faults()
        yield from self._set_up_faults()

    def _name_faults(self) -> Iterator[Fault]:
        taken = {keywords.OPEN_WATERS: "an attack on open waters"}
        for section, entries in self.sections().items():
            for entry in entries:
                if taken.setdefault(entry.slug, section) != section:
                    yield Fault(
                        f"moves could not tell this name from {taken[entry.slug]}", section, entry.name
                    )

    def _set_up_faults(self) -> Iterator[Fault]:
        marks = "".join(row for fort in self.starting_forts for row in fort.shape)
        needed = Counter(
            [*(FLAGS[mark] for mark in marks if mark in FLAGS), *keywords.STARTING_SUPPLY * len(SEATS)]
        )
        for colour, count in needed.items():
            if count > keywords.CUBES_PER_COLOUR:
                yield Fault(f"set-up needs {count} {colour} cubes, and the box has 9", "starting_forts")


def _shape_problems(shape: tuple[str, ...]) -> Iterator[str]:
    marks = "".join(shape)
    if strange := sorted(set(marks) - {*FLAGS, keywords.PLAIN_SPACE, NO_SPACE}):
        yield f"{strange[0]!r} means nothing: draw with B, G or W (a flag), o (a space) and - (no space)"
    if not marks.strip(NO_SPACE):
        yield "a fort needs at least one cube space"
    if len(set(map(len, shape))) > 1:
        yield "the rows differ in length: pad them with -"
    if max(len(shape), *map(len, shape), 0) > len(COLUMNS):
        yield f"a fort has at most {len(COLUMNS)} rows and {len(COLUMNS)} columns"
