"""Chance points, and the script that stands in for the random stream while one step runs."""

from collections.abc import Iterable, Iterator, MutableSequence, Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import Any, Literal, NoReturn, TypeAlias, TypeVar

from attrs import frozen

from siegekit.kernel.base.errors import OptionError, brief, did_you_mean
from siegekit.kernel.base.rng import Rng, below
from siegekit.kernel.table.places import around, places_in, set_places, unplaced
from siegekit.kernel.table.state import AnyState
from siegekit.kernel.table.zones import Zone

T = TypeVar("T")

ChanceMode: TypeAlias = Literal["seeded", "explicit"]
Script: TypeAlias = tuple[tuple[str, int], ...]
"""The outcomes of one step so far: the text of each, and where it stood among the things to pick from."""


class Moment(Enum):
    """When a view of a game with explicit chance was taken."""

    AT_REST = auto()
    IN_STEP = auto()
    IN_SET_UP = auto()


def is_explicit(chance: object) -> bool:
    """Which of the two modes `chance` names."""
    modes = ("seeded", "explicit")
    if not isinstance(chance, str) or chance not in modes:
        raise OptionError(
            f"Option 'chance' takes 'seeded' or 'explicit', not {brief(chance)}.{did_you_mean(brief(chance), modes)}"
        )
    return chance == "explicit"


@frozen
class Chance:
    """One die, card or random pick that is due. Its `str()` says which. It may name secret cards.

    `outcomes` holds two or more `(text, probability)` pairs, whose probabilities sum to 1.
    """

    _what: str
    outcomes: tuple[tuple[str, Fraction], ...]
    _firsts: tuple[int, ...]

    def __str__(self) -> str:
        return self._what

    def __repr__(self) -> str:
        return f"<Chance: {self._what}, {len(self.outcomes)} outcomes>"


def _chance_among(what: str, items: Sequence[object]) -> Chance:
    """Equal items make one outcome. Unequal ones that read alike are numbered."""
    firsts: dict[str, int] = {}
    counts: dict[str, int] = {}
    for at, item in enumerate(items):
        text, number = str(item), 1
        while items[firsts.setdefault(text, at)] != item and firsts[text] != at:
            number += 1
            text = f"{item} ({number})"
        counts[text] = counts.get(text, 0) + 1
    outcomes = tuple((text, Fraction(count, len(items))) for text, count in counts.items())
    return Chance(what, outcomes, tuple(firsts.values()))


class ChanceDue(BaseException):
    """Stops a step at the first outcome that its script lacks. No `except Exception` in the rules catches it."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance


class Luck:
    """Answers a step's dice, draws and picks from a script. Past its end it stops the step, or extends it by `rng`."""

    def __init__(self, script: Script, rng: Rng | None) -> None:
        self.script = script
        self._used = 0
        self._rng = rng

    def index(self, what: str, items: Sequence[object]) -> int:
        """Where the chosen one stands among `items`. If they are all alike, no chance is involved."""
        if not len(items):
            raise IndexError("Cannot choose from an empty sequence.")
        if all(item == items[0] for item in items):
            return 0
        if self._used == len(self.script):
            chance = _chance_among(what, items)
            if self._rng is None:
                raise ChanceDue(chance)
            item = items[below(self._rng, len(items))]
            named = zip(chance.outcomes, chance._firsts, strict=True)
            self.script += (next((text, at) for (text, _), at in named if items[at] == item),)
        self._used += 1
        return self.script[self._used - 1][1]

    def one_by_one(self, items: Iterable[T], what: str = "a random pick") -> Iterator[T]:
        """`items` in random order, each a chance point only when it is asked for."""
        rest = list(items)
        while rest:
            yield rest.pop(self.index(what, rest))

    def settle(self, state: AnyState, zone: Zone[Any], count: int) -> None:
        """Decide the top `count` cards of a face-down pile, as far as nobody knows them."""
        pile, places = state.cards[zone], places_in(state, zone)
        settled = {place[0] for place in places}
        rest = sorted(unplaced(pile, places), key=zone.stock.rank)
        for at in reversed(range(max(0, len(pile) - count), len(pile))):
            if at not in settled:
                places.append((at, rest.pop(self.index(f"a card from {zone.name}", rest)), 0, 0))
        places.sort(key=lambda place: place[0])
        state.cards[zone] = around(places, rest)
        set_places(state, zone, places)


def _refuse(name: str, instead: str) -> NoReturn:
    raise OptionError(f"Explicit chance cannot list the outcomes of {name}. The rules must use {instead}.")


class NoStream(Rng):
    """Stands for `state.rng` under explicit chance, and refuses every use."""

    __slots__ = ()

    def random(self) -> float:
        _refuse("state.rng.random()", "a Die or state.pick")

    def randrange(self, start: int, stop: int | None = None) -> int:
        _refuse("state.rng.randrange()", "a Die or state.pick")

    def choice(self, items: Sequence[T]) -> T:
        _refuse("state.rng.choice()", "state.pick")

    def shuffle(self, items: MutableSequence[Any]) -> None:
        _refuse("state.rng.shuffle()", "state.shuffle or state.random_order")

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        _refuse("state.rng.sample()", "state.pick_many")

    def spawn(self) -> Rng:
        _refuse("state.rng.spawn()", "dice, draws and picks")

    def clone(self) -> Rng:
        return self
