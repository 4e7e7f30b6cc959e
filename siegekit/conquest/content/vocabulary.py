"""The two families of the vocabulary: effects happen once, and traits hold for a while."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar, cast

from attrs import evolve, frozen

from siegekit.conquest.content.keywords import Foe, Moment
from siegekit.conquest.content.odds import Side
from siegekit.kernel import Move, Term
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import (
    AnyAmount,
    AnyEffect,
    AnyScene,
    CardUse,
    Scene,
    TableCondition,
    is_ours,
    leave,
    meaning_of,
    records_in,
    rolls_dice,
    spoken,
)

if TYPE_CHECKING:
    from siegekit.conquest.effects.language import ConquestLanguage
    from siegekit.conquest.effects.table import Table
    from siegekit.conquest.state import Play, State


ACTION_WORTH, MENACE_WORTH, EVENT_WORTH = 0.15, 0.17, 0.12
"""In Terror, which is the unit of every worth."""


def foe_words(foe: Foe) -> str:
    """`hard resistance`, `aliens`."""
    return f"{foe} resistance" if foe in (Foe.HARD, Foe.SOFT, Foe.AIR) else str(foe)


def against_words(foe: Foe) -> str:
    """` against hard resistance`, or nothing if any foe will do."""
    return "" if foe is Foe.ANY else f" against {foe_words(foe)}"


@frozen
class Effect(AnyEffect):
    """Something that a card does once. A subclass is an `attrs.frozen` class that defines `resolve(table)`."""

    _shapes: ClassVar[tuple[str, ...]] = ("resolve(table)", "apply(state, play)")
    _is_counted: ClassVar[bool] = False
    """Whether it has an `amount`, which is made a number before `apply`."""
    needs_trigger: ClassVar[bool] = False
    """Whether it acts on its own card in play, which a `Play` may not tell."""
    usual_worth: ClassVar[float] = 0.35
    """The good that it tends to do its subject, in Terror: for each unit, if it has an amount."""

    cancels: ClassVar[bool] = False
    """Whether it answers an announced card."""
    commits: ClassVar[bool] = False
    """Whether its card can no longer be cancelled once it has happened: as a rule, because it rolls dice."""
    steady: ClassVar[bool] = False
    """Whether it leaves the targets of its card's later effects as they are."""
    draws_events: ClassVar[bool] = False
    needs_fight: ClassVar[bool] = False
    reshuffles: ClassVar[bool] = False
    """Whether it shuffles the Event discards, which its own card must then follow into the deck."""

    def possible(self, state: "State", play: "Play") -> bool:
        """Whether it could do anything, by public facts. A card is playable if its first effect is."""
        return True

    def apply(self, state: "State", play: "Play") -> None:
        """Change the private state, or push the decisions that will. The built-in verbs define this."""
        self._unfold(Scene(state, CardUse(play.group, play.subject, play.group, play.card, play.space)))

    def resolve(self, table: "Table") -> object:
        """Apply the effect. It may depend on nothing but its fields and `table`."""
        table.then(*meaning_of(self))
        return None

    def _unfold(self, scene: AnyScene) -> None:
        if _overrides(type(self), "resolve"):
            table: Table = scene.language.table(scene)
            self.resolve(table)
            leave(table)
        else:
            scene.follow(meaning_of(self))

    def _can_happen(self, scene: AnyScene) -> bool:
        if self.needs_fight and scene.state.battle is None:
            return False
        return bool(self.possible(scene.state, play_in(scene)))

    def _happen(self, scene: AnyScene) -> None:
        if not self._can_happen(scene):
            return
        cls = type(self)
        if self._is_counted and not isinstance(amount := _amount_of(self), int):
            changes: dict[str, Any] = {"amount": scene.value(amount)}
            evolve(self, **changes)._happen(scene)
        elif _overrides(cls, "resolve") or (meaning_of(self) and not _overrides(cls, "apply")):
            self._unfold(scene)
        else:
            self.apply(scene.state, play_in(scene))

    def _limit(self, scene: AnyScene) -> int:
        """The most of its amount that could happen."""
        return 1000

    def _worth(self, scene: AnyScene) -> float:
        if not self._can_happen(scene):
            return 0.0
        if self._is_counted:
            return self.usual_worth * min(scene.expected(_amount_of(self)), float(self._limit(scene)))
        return _language(scene).worth_in_fight(scene, self) if self.needs_fight else self.usual_worth

    def _can_pay(self, scene: AnyScene) -> bool:
        return self._limit(scene) >= scene.expected(_amount_of(self))

    def __str__(self) -> str:
        return spoken(self)

    def can_wait(self, moment: Moment) -> bool:
        """Whether, with no Barrage due, it does as much after the Fight dice as at this moment before them."""
        return False

    def matters(self, state: "State", play: "Play", moment: Moment) -> bool:
        """Whether using it now could change something that a later offer could not. If not, nobody is asked."""
        return True

    def aim(self, state: "State", play: "Play") -> bool:
        """Ask for its target without touching it, if it takes one. Say whether it does."""
        return False

    def strike(self, state: "State", play: "Play", target: tuple[Move, ...]) -> None:
        """Happen to the target named earlier, if that is still there."""
        raise NotImplementedError


@frozen
class Gain(Effect):
    """An effect that only adds to what a group has, so that it is safe at any moment."""

    _shapes: ClassVar[tuple[str, ...]] = ("resolve(table)", "apply(state, play)")
    steady: ClassVar[bool] = True

    def can_wait(self, moment: Moment) -> bool:
        return True


@frozen
class Condition(TableCondition):
    """What an `if`, a `where` or a `whenever` depends on. A subclass defines `holds(table)`."""

    @abstractmethod
    def holds(self, table: "Table") -> object:
        """Whether it is true now: any truthy or falsy value will do."""


@remembered
def _overrides(cls: type, method: str) -> bool:
    """Whether a user's class defines a method."""
    owners = [base for base in cls.__mro__ if not is_ours(base)]
    return any(method in vars(base) for base in owners)


def play_in(scene: AnyScene) -> "Play":
    """A scene as the game's own verbs take it."""
    return _language(scene).play_in(scene)


def _language(scene: AnyScene) -> "ConquestLanguage":
    return cast("ConquestLanguage", scene.language)


def _amount_of(effect: Effect) -> AnyAmount:
    amount: AnyAmount = getattr(effect, "amount", 0)
    return amount


@remembered
def is_plain(effect: AnyEffect) -> bool:
    """Whether it is one of our own verbs with no amount to work out, which needs no `Scene`."""
    if not (isinstance(effect, Effect) and is_ours(type(effect))):
        return False
    return isinstance(getattr(effect, "amount", 0), int) and not effect.needs_trigger


@remembered
def verbs_in(effect: AnyEffect) -> tuple[Effect, ...]:
    """The game's own verbs in an effect, itself included."""
    return tuple([word for word in records_in(effect) if isinstance(word, Effect)])


@remembered
def commits(effect: AnyEffect) -> bool:
    """Whether its card may be beyond cancelling once it has happened."""
    return rolls_dice(effect) or any(verb.commits for verb in verbs_in(effect))


@frozen
class Trait(Term):
    """Something that holds for a group while its race, card or boost is in play."""

    _shapes: ClassVar[tuple[str, ...]] = ("adjust(ours, theirs)",)

    felt_at: ClassVar[frozenset[Moment]] = frozenset(Moment)
    """The last moments before it does anything besides `adjust`: those at which a cancel is worth offering."""

    def adjust(self, ours: Side, theirs: Side) -> None:
        """Change the two sides of the group's fight round."""
