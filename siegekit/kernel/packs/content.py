"""What a game's content is made of: a pack of entries, whose abilities are terms of a vocabulary.

Every class here and every subclass is a frozen attrs class with hashable fields (tuples, never lists).
In a pack, a field typed `int` is a whole number from 0 up; `Signed` and `Within` say otherwise.
"""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from os import PathLike
from typing import Annotated, Any, ClassVar, TypeAlias, TypeVar

from attrs import field, fields, frozen

from siegekit.kernel.base.names import slug
from siegekit.kernel.base.values import Interned
from siegekit.kernel.packs.printed import PrintedText


class Source(StrEnum):
    """Where an entry's facts come from."""

    RULEBOOK = "rulebook"
    COMMUNITY = "community"
    STAND_IN = "stand-in"


@frozen
class Within:
    """`Annotated[int, Within(1, 8)]`: a number with these bounds, both included."""

    low: int
    high: int


@frozen
class Names:
    """`Annotated[str, Names("regions")]`: the name of an entry in that section of the pack."""

    section: str


COUNT = Within(0, 1000)
"""The bounds of a plain `int`."""
Signed = Annotated[int, Within(-1000, 1000)]
"""The type of a pack's number that may be negative."""

PackSource: TypeAlias = str | PathLike[str] | Mapping[str, Any] | None
"""Where a pack may come from: a TOML file, a dict of the same shape, or `None` for the default."""


@frozen
class Term(Interned):
    """A word of a game's vocabulary: an effect, a trigger or a condition.

    A field typed as a subclass takes any class below it, written `{ type = "gain-ships", amount = 2 }`,
    or just `"reclaim"` if it needs no fields. Its `str()` describes it in words.
    """


@frozen(kw_only=True)
class Entry(Interned):
    """One named thing in a pack: a card, a region, a race. It is a kind, and its copies are all alike."""

    name: str
    """Its name, unique in its section."""
    source: Source = Source.STAND_IN
    """Where its facts come from: put "rulebook" once they are the box's."""
    printed_text: str = field(default="", repr=False)
    """The words printed on it, for proofreading."""

    text: ClassVar[PrintedText] = PrintedText()

    @property
    def slug(self) -> str:
        """The name as it stands in move texts."""
        return slug(self.name)

    @property
    def description(self) -> str:
        """What the entry does, in words generated from its fields."""
        return ""

    def __str__(self) -> str:
        return self.name


@frozen(kw_only=True)
class Card(Entry):
    """An entry of which a deck holds several copies."""

    copies: int = 1
    """How many of it the box holds."""


C = TypeVar("C", bound=Card)


def deck_of(cards: Iterable[C]) -> tuple[C, ...]:
    """Every copy of every card."""
    return tuple(card for card in cards for _ in range(card.copies))


@frozen
class Fault:
    """One reason why a pack cannot be played, and where it lies."""

    problem: str
    section: str = ""
    entry: str = ""
    field: str = ""


@frozen
class WordFault(Fault):
    """A fault that lies within some words, whatever else is wrong with their entry."""


@frozen(kw_only=True, repr=False)
class Pack(Interned):
    """A game's whole content. Each field that is a tuple of entries is a *section*.

    The default pack is the union of the `data/*.toml` files beside the subclass's module.
    """

    game: ClassVar[str] = ""

    def __init_subclass__(cls) -> None:
        # The repr that attrs writes for a subclass would print every card.
        cls.__repr__ = Pack.__repr__  # type: ignore[method-assign]

    def faults(self) -> Iterator[Fault]:
        """Whatever would stop a game being played with this pack, beyond what the field types say."""
        return iter(())

    def _idle_words(self) -> Iterator[Fault]:
        """Whatever can do nothing where it stands, but must load because a release let it."""
        return iter(())

    def sections(self) -> dict[str, tuple[Entry, ...]]:
        """The sections that hold any entries, by name."""
        values = {each.name: getattr(self, each.name) for each in fields(type(self))}
        return {
            name: value
            for name, value in values.items()
            if isinstance(value, tuple) and value and isinstance(value[0], Entry)
        }

    def provenance(self) -> dict[str, int]:
        """How many entries come from each source: `rulebook`, `community` and `stand-in`."""
        sources = [entry.source for section in self.sections().values() for entry in section]
        return {source.value: sources.count(source) for source in Source}

    def __repr__(self) -> str:
        sizes = ", ".join(f"{len(section)} {name}" for name, section in self.sections().items())
        return f"<{self.game} content: {sizes}>"


def idle_words_in(pack: Pack) -> list[Fault]:
    """The words of a sound pack that can do nothing where they stand."""
    return list(pack._idle_words())
