"""What every effect has in common: a price, and what follows from it."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeAlias, cast

from attrs import evolve, frozen

from siegekit.earthsiege.content.keywords import Role, Side
from siegekit.kernel import Within
from siegekit.kernel.base import Interned, counted, listing, remembered
from siegekit.kernel.cards import (
    AnyAmount,
    AnyEffect,
    AnyScene,
    CardUse,
    Dice,
    Effects as Effects,
    Gains,
    Quantity,
    Scene,
    apart,
    has_subject,
    in_order,
    in_sentences,
    is_ours,
    meaning_of,
    records_in,
    so_many,
    spoken,
)

if TYPE_CHECKING:
    from siegekit.earthsiege.content.entries import Region
    from siegekit.earthsiege.rules.language import EarthSiegeLanguage
    from siegekit.earthsiege.state import State


@frozen(kw_only=True)
class Cost(Interned):
    """A price. Dollars always come from the Human, and Alloys and Samples from the Alien."""

    dollars: int = 0
    """What the Human pays."""
    alloys: int = 0
    """The Alloys that the Alien pays."""
    samples: int = 0
    """The Samples that the Alien pays."""

    def __str__(self) -> str:
        parts = [f"${self.dollars}"] * (self.dollars > 0)
        parts += [counted(n, noun) for n, noun in ((self.alloys, "Alloy"), (self.samples, "Sample")) if n]
        return listing(parts)


FREE = Cost()


def _language(scene: AnyScene) -> "EarthSiegeLanguage":
    return cast("EarthSiegeLanguage", scene.language)


@frozen(kw_only=True)
class Effect(AnyEffect):
    """Something that a card does.

    If it is possible and its `cost` can be met, it is paid for and resolved, and `then` follows. If not,
    `otherwise` happens instead. `here` is the region of the combat, trigger or effect that led to it.
    """

    cost: Cost = FREE
    then: Effects = ()
    otherwise: Effects = ()

    role: ClassVar[Role | None] = None
    """Who has authority over it. By default, the Hive or Government of the side whose card it is."""
    needs_player: ClassVar[Side | None] = None
    """A side whose bot has none of what the effect works on, such as a hand or resources."""

    _shapes: ClassVar[tuple[str, ...]] = ("resolve(table)", "resolve(state, side, here)", "words()")
    _amounts: ClassVar[tuple[str, ...]] = ()
    """The fields that may hold dice or a count. They are made numbers before the effect is resolved."""
    _most: ClassVar[int] = 1000
    _goes_on: ClassVar[bool] = False
    """Whether `then` follows even if the effect itself comes to nothing."""
    _needs_combat: ClassVar[bool] = False
    """Whether it does nothing outside a combat."""
    _picks_region: ClassVar[bool] = False
    """Whether it is done in a region, which is then `here` for what follows."""

    def words(self) -> str:
        """What the effect itself does, as a clause."""
        return spoken(self)

    def possible(self, state: "State", here: "Region | None") -> bool:
        """Whether it would do anything. It reads public facts only."""
        meaning = meaning_of(self)
        return not meaning or Scene(state, CardUse(0, 0, 0, None, here.name if here else None)).can(meaning)

    def resolve(self, state: "State", side: Side, here: "Region | None") -> None:
        """Do it for `side`, whose card it is. A subclass of your own defines `resolve(self, table)` instead."""

    def _happen(self, scene: AnyScene) -> None:
        _language(scene).begin(scene, self)

    def _can_happen(self, scene: AnyScene) -> bool:
        return _language(scene).allows(scene, self) or scene.can(self.otherwise)

    def _gains(self, scene: AnyScene) -> Gains:
        return _language(scene).gains(scene, self)

    def __str__(self) -> str:
        text = self.words()
        if self.cost is not FREE:
            text = f"pay {self.cost}{', and' if has_subject(text) else ' to'} {text}"
        if self.then:
            link = "if so" if has_subject(text) else "if you do"
            link = "each time" if getattr(self, "times", 1) > 1 else link
            text += ", then " if self._goes_on else f"; {link}, "
            text += apart(in_order(self.then), "; failing that")
        fallback = in_order(self.otherwise).replace("; if you do, ", " and, if you do, ")
        return f"{text}; failing that, {fallback}" if self.otherwise else text


Several: TypeAlias = Annotated[int, Within(1, 20)] | Dice | Quantity


def _varying(effect: Effect) -> list[str]:
    return [name for name in effect._amounts if not isinstance(getattr(effect, name), int)]


def settled(scene: AnyScene, effect: Effect, *, rolling: bool) -> Effect:
    """The effect with its amounts as they come to now. Unless `rolling`, dice count as their mean."""
    values: dict[str, Any] = {}
    for name in _varying(effect):
        amount = getattr(effect, name)
        values[name] = min(
            effect._most, scene.value(amount) if rolling else int(scene.expected(amount) + 0.5)
        )
    return evolve(effect, **values) if values else effect


@remembered
def is_plain(word: AnyEffect) -> bool:
    """Whether it is made of the game's own verbs and of numbers alone, and so needs no scene."""
    return (
        is_ours(type(word))
        and isinstance(word, Effect)
        and not _varying(word)
        and all(map(is_plain, word.then + word.otherwise))
    )


def verbs_in(effects: Effects) -> list[Effect]:
    """The game's verbs among some effects, however deep in the language's words, but not those that follow a verb."""
    found: list[Effect] = []
    for word in effects:
        found += (
            [word]
            if isinstance(word, Effect)
            else [part for part in records_in(word) if isinstance(part, Effect)]
        )
    return found


def dollars(amount: AnyAmount) -> str:
    """`$2`, `$D6`, `$1 for each region`."""
    return re.sub(r"^(\S+) dollars?\b", r"$\1", so_many(amount, "dollar"))


def clauses(parts: Iterable[object]) -> str:
    """Effects or perks in a row. The language's round is this game's Year."""
    return re.sub("(?<=[Oo]nce a )round(?=, whenever)", "Year", in_sentences(parts))
