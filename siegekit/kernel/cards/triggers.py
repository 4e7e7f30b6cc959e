"""Cards in play that wait for something to happen.

A game that has them keeps `spent: tuple[SpentTrigger, ...]` in its state.
"""

from collections.abc import Iterable
from typing import Any, ClassVar, Literal

from attrs import evolve, frozen

from siegekit.kernel.base import Recycled, listing, remembered
from siegekit.kernel.cards.asking import AnswerUnasked, CardPrompt
from siegekit.kernel.cards.control import lacking
from siegekit.kernel.cards.events import CardTriggered
from siegekit.kernel.cards.groups import YOU
from siegekit.kernel.cards.menu import CardMenu
from siegekit.kernel.cards.scene import AnyScene, CardUse, CarryOut, Scene, add, language_of
from siegekit.kernel.cards.terms import AnyCondition, AnyEffect, Effects, Gains, Occasion, Who
from siegekit.kernel.cards.walking import records_in
from siegekit.kernel.cards.wording import in_order, of_them, one_of, third_person
from siegekit.kernel.packs.blaming import CardError
from siegekit.kernel.packs.content import Entry
from siegekit.kernel.table.agenda import Step, Task
from siegekit.kernel.table.state import AnyState

LONGEST_CHAIN = 100
"""How many triggers may be waiting on one another before the chain counts as endless."""


@frozen
class Whenever(AnyEffect):
    """While the card is in play: the effects, each time that `who` does `event` and the condition holds.

    With `once`, only the first time in a "turn" or a "round".
    """

    event: Occasion
    effects: Effects
    who: Who = YOU
    condition: AnyCondition | None = None
    once: Literal["turn", "round"] | None = None

    _waits: ClassVar[bool] = True

    def _binds(self) -> tuple[str, ...]:
        return self.event._gives if self.event._impersonal else (*self.event._gives, "other")

    def _faults(self) -> Iterable[str]:
        return lacking(self.effects)

    def _happen(self, scene: AnyScene) -> None:
        """Nothing happens until its occasion."""

    def _gains(self, scene: AnyScene) -> Gains:
        others = scene.members(self.who)
        use = evolve(scene.use, number=1, other=int(others[0]) if others else None)
        supposed = Scene(scene.state, use, scene.averaging, ahead=True, insight=scene.insight)
        times = scene.language.occasions_to_come * (1.0 if self.condition is None else 0.5)
        return add({}, supposed.gains(self.effects), times)

    def __str__(self) -> str:
        event = str(self.event)
        if not self.event._impersonal:
            event = (
                f"you {event}" if self.who is YOU else f"{one_of(self.who)} {of_them(third_person(event))}"
            )
        condition = "" if self.condition is None else f" and {self.condition}"
        once = "" if self.once is None else f"once a {self.once}, "
        return f"{once}whenever {event}{condition}, {in_order(self.effects)}"


@remembered
def triggers_of(card: Entry | None) -> tuple[Whenever, ...]:
    """Every distinct `whenever` on a card, in any of its fields."""
    return () if card is None else tuple([word for word in records_in(card) if isinstance(word, Whenever)])


@frozen
class SpentTrigger(Recycled):
    """A `once` trigger has been used: which of its card's, and until the end of what."""

    source: CardUse
    index: int
    period: str


def refresh(state: Any, period: str) -> None:
    """A "turn" or a "round" is over, so that triggers limited to once in it are ready again."""
    if state.spent:
        state.spent = tuple([spent for spent in state.spent if spent.period != period])


def announce(
    state: AnyState,
    occasion: type[Occasion],
    party: int | None = None,
    place: str | None = None,
    number: int = 0,
) -> None:
    """`party` has done something. Push the triggers that wait for it, and whose conditions hold at this moment."""
    menu: CardMenu = state.menu.language
    if not menu.awaited or occasion not in menu.awaited:
        return
    due: list[Task] = []
    for source in language_of(state).in_play(state):
        for index, trigger in enumerate(triggers_of(source.card)):
            if type(trigger.event) is occasion:
                use = evolve(source, place=place or source.place, number=number, other=party)
                scene, condition = Scene(state, use), trigger.condition
                concerned = party is None or party in Scene(state, source).members(trigger.who)
                if concerned and (condition is None or scene.holds(condition)):
                    due.append(FireTrigger(source, index, use))
    state.push(*due)


@frozen
class FireTrigger(Step):
    """One of a card's triggers takes effect, unless the card has left play or the trigger is spent."""

    source: CardUse
    index: int
    use: CardUse

    def run(self, state: Any) -> None:
        card, scene = self.source.card, Scene(state, self.use)
        trigger = triggers_of(card)[self.index]
        copies = list(scene.language.in_play(state)).count(self.source)
        if not copies or not scene.can(trigger.effects):
            return
        if trigger.once is not None:
            spent = SpentTrigger(self.source, self.index, trigger.once)
            if state.spent.count(spent) >= copies:
                return
            state.spent += (spent,)
        _stop_endless_chain(state, card)
        state.emit(CardTriggered, scene.name(self.use.owner), card)
        state.push(EndTrigger(card))
        scene.then(trigger.effects)


@frozen
class EndTrigger(Step):
    """Marks where the effects of a card's trigger end, so that the agenda shows how long a chain has grown."""

    card: Entry | None

    def run(self, state: AnyState) -> None:
        """Nothing is left to do."""


def _stop_endless_chain(state: AnyState, card: Entry | None) -> None:
    chain = [*[task.card for task in state.agenda if isinstance(task, EndTrigger)], card]
    if len(chain) > LONGEST_CHAIN:
        names = sorted({repr(str(each)) for each in chain[LONGEST_CHAIN // 2 :]})
        raise CardError(
            f"An endless chain of triggers: {listing(names)} went off {LONGEST_CHAIN} times in a row."
            ' Give one of them a condition, or once = "turn" or "round".'
        )


LANGUAGE_TASKS = (CarryOut, CardPrompt, AnswerUnasked, FireTrigger, EndTrigger)
"""Every kind of task that the language puts on an agenda."""
