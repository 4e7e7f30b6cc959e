"""Effects that need a target. A card's target is named first, and cancels may then answer it."""

from abc import abstractmethod
from typing import Any

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content.entries import EventCard, SpaceStuff
from siegekit.conquest.content.keywords import Moment
from siegekit.conquest.content.vocabulary import Effect, commits, verbs_in
from siegekit.conquest.rules.base import GroupDecision, TakeEffect
from siegekit.conquest.rules.interplay import Poll
from siegekit.conquest.rules.plays import PutAway, take_announcement
from siegekit.conquest.state import Announcement, Play, State
from siegekit.kernel import Move, Moves, Step
from siegekit.kernel.cards import CardPrompt, CarryOut, of_them


@frozen
class Naming(GroupDecision):
    """One of the choices that name a target. The last one hits it, unless cancels have yet to be asked for."""

    skip_if_forced = True

    def then(self, state: State, move: Any) -> "Naming | None":
        """The next choice, if the target is not fully named."""
        return None

    def hit(self, state: State, move: Any) -> None:
        raise NotImplementedError

    def apply(self, state: State, move: Any) -> None:
        following = self.then(state, move)
        if state.aim is not None:
            state.aim += (move,)
        if following is not None:
            state.push(following)
        elif state.aim is None:
            self.hit(state, move)
        else:
            state.emit(events.TargetNamed, self.group, state.aim)


@frozen
class Aimed(Effect):
    """An effect that is possible only while it has a target."""

    @abstractmethod
    def targets(self, state: State, play: Play) -> Moves:
        """The moves that name its targets, by public facts."""

    def then(self, state: State, play: Play, move: Any) -> Naming | None:
        """The choice that narrows the target down, and hits it."""
        return None

    def hit(self, state: State, play: Play, move: Any) -> None:
        """What happens to the target that `move` names, if there is no further choice."""
        raise NotImplementedError

    def possible(self, state: State, play: Play) -> bool:
        return bool(self.targets(state, play))

    def _choice(self, state: State, play: Play) -> Naming:
        return ChooseTarget(state.seat_of(play.group), play.group, self, play)

    def aim(self, state: State, play: Play) -> bool:
        if not self.possible(state, play):
            return False
        state.aim = ()
        state.push(self._choice(state, play))
        return True

    def apply(self, state: State, play: Play) -> None:
        end = self._open_card(state)
        if end is not None and end.play is not None and end.card is play.card:
            state.aim = ()
            state.push(self._choice(state, play), AnnounceTarget(self, end.card, play, end.play))
        else:
            state.push(self._choice(state, play))

    def _open_card(self, state: State) -> PutAway | None:
        """The end of the card that this effect is part of, if that card can still be cancelled."""
        end = next(
            task for task in state.agenda[::-1] if not isinstance(task, TakeEffect | CarryOut | CardPrompt)
        )
        if not isinstance(end, PutAway):
            return None
        for effect in end.card.effects:
            if effect is not self and commits(effect):
                return None
            if self in verbs_in(effect):
                break
        return end

    def strike(self, state: State, play: Play, target: tuple[Move, ...]) -> None:
        choice = self._choice(state, play)
        for move in target:
            if move not in state.menu.listed(choice.moves(state)):
                return
            following = choice.then(state, move)
            if following is None:
                choice.hit(state, move)
                return
            choice = following


@frozen
class ChooseTarget(Naming):
    """The group names the target of an effect."""

    effect: Aimed
    play: Play

    def moves(self, state: State) -> Moves:
        return self.effect.targets(state, self.play)

    def then(self, state: State, move: Any) -> Naming | None:
        return self.effect.then(state, self.play, move)

    def hit(self, state: State, move: Any) -> None:
        self.effect.hit(state, self.play, move)

    def _question(self) -> str:
        source = f" for {self.play.card}" if self.play.card else ""
        if self.play.subject != self.group:
            return (
                f"What do you choose{source}, to make group {self.play.subject} {of_them(str(self.effect))}?"
            )
        return f"What do you choose{source}, to {self.effect}?"


@frozen
class AnnounceTarget(Step):
    """A card that has begun to take effect has named a further target, and can be cancelled from here on."""

    effect: Aimed
    card: EventCard | SpaceStuff
    play: Play
    announced: Play

    def run(self, state: State) -> None:
        target, state.aim = state.aim, None
        if target:
            state.announced += (Announcement(self.card, self.announced),)
            state.targets += (target,)
            state.push(Poll(Moment.ANNOUNCEMENT), SettleTarget(self.effect, self.play))


@frozen
class SettleTarget(Step):
    """The target is hit, or else all that was left of the cancelled card is dropped."""

    effect: Aimed
    play: Play

    def run(self, state: State) -> None:
        target = state.targets[-1]
        if take_announcement(state).cancelled:
            while not isinstance(state.agenda.pop(), PutAway):
                pass
        else:
            self.effect.strike(state, self.play, target or ())
