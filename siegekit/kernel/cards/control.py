"""The words that arrange effects without asking anyone."""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise

from attrs import frozen

from siegekit.kernel.base import Interned
from siegekit.kernel.cards.groups import A_GROUP
from siegekit.kernel.cards.notation import Dice, Span, dice_of, odds_of, span_of
from siegekit.kernel.cards.scene import AnyScene, add
from siegekit.kernel.cards.terms import AnyAmount, AnyCondition, AnyEffect, Effects, Gains, Group, Who
from siegekit.kernel.cards.wording import (
    apart,
    has_subject,
    in_order,
    provided,
    runs_on,
    said_of,
    so_many,
    spoken,
    third_person,
    times_in_words,
)
from siegekit.kernel.packs.blaming import is_ours

MOST_TIMES = 100


def lacking(effects: Effects) -> list[str]:
    """The fault of a word that has no effects to arrange."""
    return [] if effects else ["needs at least one effect"]


def done_by(group: Group, effects: Effects) -> str:
    """`they gain 1 Ship`, or just `gain 1 Ship` for a place."""
    return said_of(group, by_you(effects)) if isinstance(group, Who) else in_order(effects)


def by_you(effects: Effects) -> str:
    """The effects in order, each with its subject, since one of them may turn to another player."""
    deeds = [effect._said(by_you) if isinstance(effect, If) else str(effect) for effect in effects]
    return in_order([deed if has_subject(deed) else f"you {deed}" for deed in deeds] or ["you do nothing"])


@frozen
class If(AnyEffect):
    """`effects` if the condition holds, and `otherwise` if not."""

    condition: AnyCondition
    effects: Effects = ()
    otherwise: Effects = ()

    def _branch(self, scene: AnyScene) -> Effects:
        return self.effects if scene.holds(self.condition) else self.otherwise

    def _faults(self) -> Iterable[str]:
        return lacking(self.effects + self.otherwise)

    def _happen(self, scene: AnyScene) -> None:
        scene.then(self._branch(scene))

    def _can_happen(self, scene: AnyScene) -> bool:
        return scene.can(self._branch(scene))

    def _gains(self, scene: AnyScene) -> Gains:
        if is_ours(type(self.condition)):
            return scene.gains(self._branch(scene))
        # A user's condition may take the moment of play for granted, so it counts as an even chance.
        return add(add({}, scene.gains(self.effects), 0.5), scene.gains(self.otherwise), 0.5)

    def _said(self, saying: Callable[[Effects], str]) -> str:
        if not self.effects:
            return f"unless {self.condition}, {apart(saying(self.otherwise), '; otherwise')}"
        if not self.otherwise:
            return f"if {self.condition}, {apart(saying(self.effects), '; otherwise')}"
        return (
            f"if {self.condition}, {apart(saying(self.effects), ' if ')}; otherwise {saying(self.otherwise)}"
        )

    def __str__(self) -> str:
        return self._said(in_order)


@frozen
class Repeat(AnyEffect):
    """The effects, so many `times` (100 at most)."""

    times: AnyAmount
    effects: Effects

    def _faults(self) -> Iterable[str]:
        if isinstance(self.times, int) and self.times > MOST_TIMES:
            return [f"can be done {MOST_TIMES} times at most"]
        return lacking(self.effects)

    def _repeats(self) -> int:
        return self.times if isinstance(self.times, int) else MOST_TIMES

    def _happen(self, scene: AnyScene) -> None:
        scene.then(self.effects * min(MOST_TIMES, scene.value(self.times)))

    def _can_happen(self, scene: AnyScene) -> bool:
        return scene.expected(self.times) > 0 and scene.can(self.effects)

    def _gains(self, scene: AnyScene) -> Gains:
        return add({}, scene.gains(self.effects), min(float(MOST_TIMES), scene.expected(self.times)))

    def __str__(self) -> str:
        times = times_in_words(self.times) if isinstance(self.times, int) else so_many(self.times, "time")
        times = re.sub("^times equal to", "as often as", re.sub("^1 time ", "once ", times))
        return f"do this {times}: {in_order(self.effects)}"


@frozen
class Each(AnyEffect):
    """The effects, for each of some players, places or things `where` a condition holds at the start."""

    of: Group
    effects: Effects
    where: AnyCondition | None = None

    def _scenes(self, scene: AnyScene) -> list[AnyScene]:
        return [scene.about(self.of, each) for each in scene.members(self.of, self.where)]

    def _binds(self) -> tuple[str, ...]:
        return (self.of._slot,)

    def _faults(self) -> Iterable[str]:
        return lacking(self.effects)

    def _repeats(self) -> int:
        return 1 if self.of._single else A_GROUP

    def _happen(self, scene: AnyScene) -> None:
        for each in self._scenes(scene)[::-1]:
            each.then(self.effects)

    def _can_happen(self, scene: AnyScene) -> bool:
        return any(each.can(self.effects) for each in self._scenes(scene))

    def _gains(self, scene: AnyScene) -> Gains:
        gains: Gains = {}
        for each in self._scenes(scene):
            add(gains, each.gains(self.effects))
        return gains

    def __str__(self) -> str:
        group, deed = self.of, in_order(self.effects)
        if str(group) == "you" and self.where is None:
            return done_by(group, self.effects)
        whom = f"{'' if group._single else 'each '}{group}{provided(group, self.where)}"
        if " where " not in whom:
            if isinstance(group, Who) and (done := _conjugated(deed)):
                return f"{whom} {said_of(group, done)}"
            if not isinstance(group, Who) and (done := _aimed(deed, whom, self.where is None)):
                return done
        if isinstance(group, Who) and group._single and self.where is None and not has_subject(deed):
            return f"have {group} {said_of(group, deed)}"
        return f"for {whom}, {done_by(group, self.effects)}"


def _conjugated(deed: str) -> str:
    """What follows the name of whoever does `deed`; nothing if it has another subject, or a second verb."""
    if deed.startswith("you may "):
        return deed.removeprefix("you ")
    return "" if has_subject(deed) or runs_on(deed) or " and " in deed else third_person(deed)


def _aimed(deed: str, place: str, is_short: bool) -> str:
    """`deed`, with `place` for its one mention of "it"; nothing if that would not read well."""
    mentions = re.findall(r"\b(?:it|its|there)\b", deed)
    if mentions != ["it"] or runs_on(deed) or not (is_short or deed.endswith(" it")):
        return ""
    return re.sub(r"\bit\b", lambda _: place, deed)


@frozen
class Make(AnyEffect):
    """Someone else does the effects: short for an `each` over `who`."""

    who: Who
    effects: Effects

    def _meaning(self) -> Effects:
        return (Each(self.who, self.effects),)

    def __str__(self) -> str:
        return spoken(self)


@frozen
class RollRow(Interned):
    """What happens `on` a total or a range of totals."""

    on: int | Span
    effects: Effects = ()


@frozen
class Roll(AnyEffect):
    """Roll the `dice`, and follow the row of the `table` that covers the total, if any."""

    table: tuple[RollRow, ...]
    dice: Dice = "D6"

    def _row(self, total: int) -> Effects:
        for row in self.table:
            low, high = span_of(row.on)
            if low <= total <= high:
                return row.effects
        return ()

    def _binds(self) -> tuple[str, ...]:
        return ("number",)

    def _repeats(self) -> int:
        count, sides, _ = dice_of(self.dice)
        return count * sides

    def _faults(self) -> Iterable[str]:
        count, sides, plus = dice_of(self.dice)
        faults = [] if self.table else ["needs at least one row in its table"]
        for row in self.table:
            low, high = span_of(row.on)
            if high < count + plus or low > max(0, count * sides + plus):
                faults.append(f"has a row for {row.on}, which {self.dice} cannot roll")
        for first, second in pairwise(sorted([span_of(row.on) for row in self.table])):
            if second[0] <= first[1]:
                faults.append(f"has two rows for {second[0]}")
        return faults

    def _happen(self, scene: AnyScene) -> None:
        total = scene.roll(self.dice)
        scene.but(number=total).then(self._row(total))

    def _can_happen(self, scene: AnyScene) -> bool:
        return any(scene.but(number=total).can(self._row(total)) for total in odds_of(self.dice))

    def _gains(self, scene: AnyScene) -> Gains:
        gains: Gains = {}
        for total, chance in odds_of(self.dice).items():
            add(gains, scene.but(number=total).gains(self._row(total)), chance)
        return gains

    def __str__(self) -> str:
        rows = "; ".join(f"on {row.on}, {apart(in_order(row.effects), '; on ')}" for row in self.table)
        return f"roll {self.dice}: {rows}"
