"""What every chapter of the rules uses: asking a group, and carrying out effects."""

from operator import index
from typing import Self, SupportsIndex

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content.keywords import Trigger
from siegekit.conquest.content.traits import Whenever
from siegekit.conquest.content.vocabulary import Effect
from siegekit.conquest.state import Play, State
from siegekit.kernel import Decision, Move, Step
from siegekit.kernel.base import remembered


@frozen
class GroupDecision(Decision):
    """A decision for one group. It is the seat's own, unless a solo player runs several."""

    group: int

    @classmethod
    def of(cls, state: State, group: SupportsIndex, *fields: object) -> Self:
        """This decision, put to whoever runs `group`."""
        return cls(state.seat_of(index(group)), index(group), *fields)

    def _question(self) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return f"Group {self.group}: {self._question()}"


@frozen
class TakeEffect(Step):
    """One effect happens, if it still can: to `target`, if that was named with its card."""

    effect: Effect
    play: Play
    target: tuple[Move, ...] | None = None

    def run(self, state: State) -> None:
        if self.target is not None:
            self.effect.strike(state, self.play, self.target)
        elif self.effect.possible(state, self.play):
            self.effect.apply(state, self.play)


@remembered
def taking_effect(effects: tuple[Effect, ...], play: Play) -> tuple[TakeEffect, ...]:
    """The steps that carry out `effects` in order."""
    return tuple(TakeEffect(effect, play) for effect in effects)


@frozen
class Reward(Step):
    """A trait whose occasion has come gives what it promises, if it can."""

    group: int
    trait: Whenever

    def run(self, state: State) -> None:
        gain, play = self.trait.gain, Play(self.group, self.group)
        if gain.possible(state, play):
            state.emit(events.TraitApplied, self.group, self.trait)
            gain.apply(state, play)


def trigger(state: State, group: int, occasion: Trigger) -> None:
    """Give `group`, next, whatever its traits promise for `occasion`."""
    for trait in state.traits(group):
        if type(trait) is Whenever and trait.trigger is occasion:
            state.push(Reward(group, trait))


def change_menace(state: State, group: int, change: int) -> None:
    """Gain Menace, or lose as much of it as there is."""
    if change := max(change, -state.menace[group]):
        state.menace[group] += change
        state.emit(events.MenaceChanged, group, change)


def change_actions(state: State, group: int, change: int) -> None:
    """Gain action points, or lose as many of them as there are."""
    if change := max(change, -state.actions[group]):
        state.actions[group] += change
        state.emit(events.ActionsChanged, group, change)
