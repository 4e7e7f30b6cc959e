"""The families of words. The kernel and the games add words to them by overriding the underscored hooks.

A word speaks to its *subject* as "you", and reads public facts only.
"""

import re
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias

from attrs import frozen

from siegekit.kernel.base import remembered
from siegekit.kernel.cards.notation import Dice
from siegekit.kernel.packs.content import Entry, Term
from siegekit.kernel.table.decks import Deck
from siegekit.kernel.table.moves import Move
from siegekit.kernel.table.zones import Zone

if TYPE_CHECKING:
    from siegekit.kernel.cards.menu import Box
    from siegekit.kernel.cards.scene import AnyScene

Member: TypeAlias = int | str
"""A party's number, or the name of a place or a thing."""
Gains: TypeAlias = dict[int, float]
"""The good that something does each party, in the game's own unit."""


@frozen
class Word(Term):
    """Any word of the language."""

    _needs: ClassVar[str] = ""
    """What it refers to, if anything: the "place", the "thing", the "number", the "other" party of a trigger, or
    "someone" else than the card's player as its subject."""

    def _binds(self) -> tuple[str, ...]:
        """Which of those it gives to the words inside it."""
        return ()

    def _faults(self) -> Iterable[str]:
        """Why it could never work as written. The words inside it speak for themselves."""
        return ()

    def _moves(self, box: "Box") -> Iterable[Move]:
        """The moves that its prompts can offer."""
        return ()

    def _repeats(self) -> int:
        """About the most times that it runs the words inside it."""
        return 1

    def _meaning(self) -> "tuple[Word, ...]":
        """The words of its own family that it is short for, if it is just a combination.

        It then needs no other hook: effects happen in order, conditions must all hold, and amounts add up.
        """
        return ()


@remembered
def meaning_of(word: Word) -> tuple[Any, ...]:
    """What a word is short for, worked out once."""
    return word._meaning()


@frozen
class AnyEffect(Word):
    """Something that happens: a verb of the game, or a word of the kernel that arranges such verbs."""

    _is_price: ClassVar[bool] = False
    """Whether it can be the price of a `may`."""
    _waits: ClassVar[bool] = False
    """Whether it holds while its card is in play, instead of happening in its turn."""

    def _happen(self, scene: "AnyScene") -> None:
        """Do as much of it as can be done, or push the tasks that will."""
        scene.follow(meaning_of(self))

    def _can_happen(self, scene: "AnyScene") -> bool:
        """Whether it could do anything. A choice leaves out the options that could not."""
        meaning = meaning_of(self)
        return scene.can(meaning) if meaning else True

    def _can_pay(self, scene: "AnyScene") -> bool:
        """Whether, as a price, it can be met in full."""
        return False

    def _worth(self, scene: "AnyScene") -> float:
        """The good that it does its subject, or the harm as a negative number."""
        return scene.language.unknown_worth

    def _gains(self, scene: "AnyScene") -> Gains:
        """The good that it does everyone. Only a word that touches others than its subject overrides this."""
        meaning = meaning_of(self)
        return scene.gains(meaning) if meaning else {scene.subject: self._worth(scene)}


Effects: TypeAlias = tuple[AnyEffect, ...]


@frozen
class AnyCondition(Word):
    """Something that is true or not."""

    def _holds(self, scene: "AnyScene") -> bool:
        """Whether it is true now."""
        return all(map(scene.holds, meaning_of(self)))

    def _denied(self) -> str:
        """How it reads inside a `not`."""
        text, found = re.subn(r"^(it is|you are) ", r"\1 not ", str(self))
        return text if found else f"it is not true that {self}"


@frozen
class Quantity(Word):
    """A number that depends on the table. It reads as a noun: `your Terror`."""

    def _value(self, scene: "AnyScene") -> int:
        """What it comes to now."""
        return sum(map(scene.value, meaning_of(self)))

    def _compared(self) -> str:
        """How it reads before "is at least"."""
        return str(self)

    def _so_many(self, noun: str, plural: str) -> str:
        return f"{plural} equal to {self}"


AnyAmount: TypeAlias = int | Dice | Quantity


def whole(amount: AnyAmount) -> int:
    """An amount that is known to have been worked out already."""
    assert isinstance(amount, int)
    return amount


@frozen
class Group(Word):
    """Some players, places or things. It reads as one of them: `rival`, `region`."""

    _single: ClassVar[bool] = False
    """Whether it never has two members. It then reads as a name: `the defender`."""
    _slot: ClassVar[str] = ""

    @abstractmethod
    def _members(self, scene: "AnyScene") -> Sequence[Member]:
        """Its members now, in the order in which they are dealt with."""


@frozen
class Who(Group):
    """Parties, by number. One that is picked becomes the subject."""


@frozen
class Where(Group):
    """Places, by name. One that is picked becomes `scene.place`."""

    _slot: ClassVar[str] = "place"
    _noun: ClassVar[str] = "place"
    """The word in its moves: `select place europe`."""

    @abstractmethod
    def _names(self, options: Any, content: Any) -> Iterable[str]:
        """Every name that it can ever hold."""


@frozen
class Things(Where):
    """Anything else that is picked by name, such as colours. One that is picked becomes `scene.thing`."""

    _slot: ClassVar[str] = "thing"
    _noun: ClassVar[str] = "thing"


@frozen
class Cards(Word):
    """A deck, with the hands that are drawn from it. It reads as one card: `Event`."""

    _has_hands: ClassVar[bool] = True
    """Whether players draw these cards into private hands. If not, they can only be looked at and reordered."""

    @abstractmethod
    def _kinds(self, options: Any, content: Any) -> Iterable[Entry]:
        """Every card that it can hold."""

    @abstractmethod
    def _deck(self, scene: "AnyScene") -> Deck[Any] | None:
        """The deck that the subject would use, if the game has it. One that is never made anew is its own discards."""

    def _hand(self, scene: "AnyScene") -> Zone[Any] | None:
        """The subject's hand, if it has one."""
        return None

    def _draw(self, scene: "AnyScene", count: int) -> None:
        """Have the subject draw by the game's rules, and tell the players."""
        raise NotImplementedError

    def _discard(self, scene: "AnyScene", card: Any) -> None:
        """Have the subject discard this card of its hand by the game's rules, and tell the players."""
        raise NotImplementedError

    def _worth(self, scene: "AnyScene", card: Any) -> float:
        """The good that it does the subject to hold this card, or an unknown one if it is `None`."""
        return scene.language.unknown_worth

    def _worth_on_top(self, scene: "AnyScene", card: Any) -> float:
        """The good that it does the subject if this card comes up sooner."""
        return self._worth(scene, card)


@frozen
class Occasion(Word):
    """An event of the game that a `whenever` can wait for. It has no fields."""

    _impersonal: ClassVar[bool] = False
    """Whether it is nobody's doing. It then reads as a sentence: `a round begins`."""
    _gives: ClassVar[tuple[str, ...]] = ()
    """Which of a "place" and a "number" it is announced with."""

    @abstractmethod
    def __str__(self) -> str:
        """What follows "whenever you": `conquer a location`."""
