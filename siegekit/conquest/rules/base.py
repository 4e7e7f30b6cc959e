"""What every chapter of the rules uses: asking a group, and carrying out effects."""

from operator import index
from typing import Self, SupportsIndex

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content.entries import EventCard, Race, SpaceStuff, Tech
from siegekit.conquest.content.keywords import Trigger
from siegekit.conquest.content.traits import Whenever
from siegekit.conquest.content.vocabulary import Effect, is_plain
from siegekit.conquest.state import Play, State
from siegekit.kernel import Decision, Entry, Move, Step
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import AnyEffect, CardUse, CarryOut, Effects, Scene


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


def group_asked(prompt: Decision | None, otherwise: int | None = None) -> int | None:
    """The group that a prompt is for. A card's prompt calls it the `party`."""
    group: int | None = getattr(prompt, "group", getattr(prompt, "party", otherwise))
    return group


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


def use_of(play: Play, source: Entry | None = None) -> CardUse:
    """A play as the card language takes it. `source` is its card, if that is not a playable one."""
    return CardUse(play.group, play.subject, play.group, play.card or source, play.space)


@remembered
def taking_effect(effects: Effects, play: Play, source: Entry | None = None) -> tuple[Step, ...]:
    """The steps that carry out `effects` in order."""
    steps: list[Step] = []
    for effect in effects:
        if isinstance(effect, Effect) and is_plain(effect):
            steps.append(TakeEffect(effect, play))
        else:
            steps.append(CarryOut(effect, use_of(play, source)))
    return tuple(steps)


def can_happen(state: State, effect: AnyEffect, play: Play) -> bool:
    """Whether an effect could do anything now, by public facts."""
    if isinstance(effect, Effect) and is_plain(effect):
        return effect.possible(state, play)
    return Scene(state, use_of(play)).can((effect,))


@frozen
class Reward(Step):
    """A trait whose occasion has come gives what it promises, if it can."""

    group: int
    trait: Whenever

    def run(self, state: State) -> None:
        gain, play = self.trait.gain, Play(self.group, self.group)
        if can_happen(state, gain, play):
            state.emit(events.TraitApplied, self.group, self.trait)
            state.push(*taking_effect((gain,), play, None if is_plain(gain) else self._source(state)))

    def _source(self, state: State) -> Entry | None:
        holders: list[Race | SpaceStuff | Tech | EventCard] = [
            state.races[self.group],
            *state.space_stuff(self.group),
        ]
        holders += [*state.cards[state.zones.discovered], *[each.card for each in state.lasting]]
        return next((card for card in holders if self.trait in card.traits), None)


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
