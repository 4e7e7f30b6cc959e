"""A pack of Island Siege's cards, and what makes one unplayable."""

import inspect
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from attrs import frozen

from siegekit.islandsiege.content import keywords
from siegekit.islandsiege.content.entries import Building, Card, Fort, ImperialCard, Ship
from siegekit.islandsiege.content.idle import idle_words
from siegekit.islandsiege.content.keywords import CARDS_DRAWN, COLUMNS, FLAGS, NO_SPACE, SEATS
from siegekit.islandsiege.content.vocabulary import BuildingAbility, FortAbility
from siegekit.kernel import Fault, Pack
from siegekit.kernel.cards import Whenever, is_ours, language_faults

_HOOKS = {
    "as_target": "modifiers",
    "as_neighbour": "modifiers",
    "as_attacker": "modifiers",
    "when_targeted": "state, owner",
    "when_built": "state, owner, building",
}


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

    @cached_property
    def named(self) -> dict[str, Card]:
        """Those cards by name."""
        return {card.name: card for card in self.cards}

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
        yield from self._word_faults()
        yield from language_faults(self, placeless=["imperial_cards"])

    def _idle_words(self) -> Iterator[Fault]:
        return idle_words(self)

    def _word_faults(self) -> Iterator[Fault]:
        for section, entries in self.sections().items():
            for entry in entries:
                if isinstance(entry, (Fort, Building)):
                    for ability in entry.abilities:
                        for problem in _ability_problems(type(ability)):
                            yield Fault(problem, section, entry.name, "abilities")
                elif isinstance(entry, (Ship, ImperialCard)) and isinstance(entry.order, Whenever):
                    yield Fault("a 'whenever' is no order: put it in 'effects'", section, entry.name, "order")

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


def _ability_problems(cls: type) -> Iterator[str]:
    """Why a user's ability would fail, or be ignored. One with no method at all is only a label."""
    if is_ours(cls):
        return
    family = FortAbility if issubclass(cls, FortAbility) else BuildingAbility
    hooks = [name for name in _HOOKS if hasattr(family, name)]
    written = [name for name in hooks if getattr(cls, name) is not getattr(family, name)]
    for name in written:
        method = inspect.getattr_static(cls, name)
        try:
            if inspect.isfunction(method):
                inspect.signature(method).bind("self", *_HOOKS[name].split())
        except TypeError:
            yield f"{cls.__name__}.{name} has the wrong arguments: it must be {name}({_HOOKS[name]})"
    strays = [name for name in ("resolve", "apply", *_HOOKS) if name not in hooks and hasattr(cls, name)]
    if strays and not written:
        yield f"{cls.__name__}.{strays[0]} would never be called: extend Effect, and put it in 'effects'"
