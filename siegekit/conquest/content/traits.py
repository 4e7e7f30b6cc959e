"""The lasting abilities of races, Space Stuff, Remains in Play Events, Human Tech and boosts."""

from typing import ClassVar, Literal

from attrs import frozen

from siegekit.conquest.content.keywords import Ability, Foe, Moment, Trigger
from siegekit.conquest.content.odds import Side
from siegekit.conquest.content.vocabulary import Gain, Trait, against_words, foe_words
from siegekit.kernel import Signed
from siegekit.kernel.base import remembered


@remembered
def _alone(ability: str) -> frozenset[Ability]:
    return frozenset({Ability(ability)})


@frozen
class Strength(Trait):
    """A bonus to Strength. `per = "saucer"` is one in the race's own name, which allies do not share."""

    amount: Signed
    per: Literal["group", "alien", "saucer"] = "group"
    against: Foe = Foe.ANY

    felt_at: ClassVar[frozenset[Moment]] = frozenset()

    def adjust(self, ours: Side, theirs: Side) -> None:
        if self.against in theirs.kinds:
            times = 1 if self.per == "group" else ours.aliens if self.per == "alien" else ours.saucers
            ours.strength += self.amount * times

    def __str__(self) -> str:
        each = "" if self.per == "group" else f" for each {self.per}"
        return f"{self.amount:+} Strength{each}{against_words(self.against)}"


@frozen
class AlienAbility(Trait):
    """The aliens have one of the resistance's abilities."""

    ability: Literal["assault", "cunning", "deadly"]
    against: Foe = Foe.ANY

    felt_at: ClassVar[frozenset[Moment]] = frozenset()

    def adjust(self, ours: Side, theirs: Side) -> None:
        if self.against in theirs.kinds:
            ours.abilities |= _alone(self.ability)

    def __str__(self) -> str:
        return f"the aliens have {self.ability.title()}{against_words(self.against)}"


@frozen
class ResistanceStrength(Trait):
    """The resistance of that kind is stronger or weaker."""

    amount: Signed
    kind: Literal["resistance", "hard", "soft", "air"] = "resistance"

    felt_at: ClassVar[frozenset[Moment]] = frozenset()

    def adjust(self, ours: Side, theirs: Side) -> None:
        if self.kind in theirs.kinds:
            theirs.strength += self.amount

    def __str__(self) -> str:
        return f"{foe_words(Foe(self.kind))} has {self.amount:+} Strength"


@frozen
class ResistanceAbility(Trait):
    """The resistance of that kind has an ability."""

    ability: Literal["assault", "barrage", "bold", "cunning", "deadly"]
    kind: Literal["resistance", "hard", "soft", "air"] = "resistance"

    felt_at: ClassVar[frozenset[Moment]] = frozenset()

    def adjust(self, ours: Side, theirs: Side) -> None:
        if self.kind in theirs.kinds:
            theirs.abilities |= _alone(self.ability)

    def __str__(self) -> str:
        return f"{foe_words(Foe(self.kind))} has {self.ability.title()} in fights"


@frozen
class Shielded(Trait):
    """Losing a fight round costs no alien."""

    felt_at: ClassVar[frozenset[Moment]] = frozenset()

    def adjust(self, ours: Side, theirs: Side) -> None:
        ours.shielded = True

    def __str__(self) -> str:
        return "losing a fight round costs no alien"


@frozen
class BarrageProof(Trait):
    """Barrage cannot hit the aliens."""

    felt_at: ClassVar[frozenset[Moment]] = frozenset({Moment.REVEAL, Moment.AFTER_ROLL})

    def __str__(self) -> str:
        return "Barrage cannot hit the aliens"


@frozen
class InItsSpace(Trait):
    """On an ally: the `trait` holds for its group's aliens in the ally's space, and nowhere else."""

    trait: Trait

    def __str__(self) -> str:
        return f"in this ally's space only, {self.trait}"


@frozen
class ActionPoints(Trait):
    """More or fewer action points each turn."""

    amount: Signed

    felt_at: ClassVar[frozenset[Moment]] = frozenset({Moment.TURN_START})

    def __str__(self) -> str:
        return f"{self.amount:+} AP each turn"


@frozen
class Intelligence(Trait):
    """A larger or smaller hand."""

    amount: Signed

    felt_at: ClassVar[frozenset[Moment]] = frozenset({Moment.BATTLE_PHASE})

    def __str__(self) -> str:
        return f"{self.amount:+} Intelligence"


_OCCASIONS = {
    Trigger.TURN: "each turn",
    Trigger.EXPLORATION: "on exploring a space without Resistance",
    Trigger.VICTORY: "on winning a fight",
    Trigger.CONQUEST: "on conquering a location",
    Trigger.LOSS: "on losing an alien",
}


@frozen
class Whenever(Trait):
    """As a trait: a simple gain on each `trigger`. For anything more, use the `whenever` of `triggers`."""

    trigger: Trigger
    gain: Gain

    def __str__(self) -> str:
        return f"{_OCCASIONS[self.trigger]}, {self.gain}"
