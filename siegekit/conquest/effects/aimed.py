"""Effects that need a target, which is chosen once the card has escaped cancelling."""

from abc import abstractmethod
from typing import Any

from attrs import frozen

from siegekit.conquest.content.vocabulary import Effect
from siegekit.conquest.rules.base import GroupDecision
from siegekit.conquest.state import Play, State
from siegekit.kernel import Moves


@frozen
class Aimed(Effect):
    """An effect that is possible only while it has a target."""

    @abstractmethod
    def targets(self, state: State, play: Play) -> Moves:
        """The moves that name its targets, by public facts."""

    @abstractmethod
    def hit(self, state: State, play: Play, move: Any) -> None:
        """What happens to the target that `move` names."""

    def possible(self, state: State, play: Play) -> bool:
        return bool(self.targets(state, play))

    def apply(self, state: State, play: Play) -> None:
        state.push(ChooseTarget(state.seat_of(play.group), play.group, self, play))


@frozen
class ChooseTarget(GroupDecision):
    """The group names the target of an effect."""

    effect: Aimed
    play: Play

    skip_if_forced = True

    def moves(self, state: State) -> Moves:
        return self.effect.targets(state, self.play)

    def apply(self, state: State, move: Any) -> None:
        self.effect.hit(state, self.play, move)

    def _question(self) -> str:
        source = f" for {self.play.card}" if self.play.card else ""
        return f"What do you choose{source}, to {self.effect}?"
