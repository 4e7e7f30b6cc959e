"""Effects on what a group counts: Menace, action points, Terror, aliens and its place in the order."""

from typing import Annotated

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content.vocabulary import Effect, Gain
from siegekit.conquest.effects.aimed import Aimed
from siegekit.conquest.moves import ChooseSpace, Land
from siegekit.conquest.rules import aliens
from siegekit.conquest.rules.base import GroupDecision, change_actions, change_menace
from siegekit.conquest.rules.resistance import AdvanceTechTrack, draw_tech
from siegekit.conquest.rules.scoring import recount
from siegekit.conquest.state import Play, State
from siegekit.kernel import D6, Moves, Within
from siegekit.kernel.base import counted


@frozen
class GainMenace(Gain):
    amount: int

    def apply(self, state: State, play: Play) -> None:
        change_menace(state, play.subject, self.amount)

    def __str__(self) -> str:
        return f"gain {self.amount} Menace"


@frozen
class LoseMenace(Effect):
    amount: int

    steady = True

    def apply(self, state: State, play: Play) -> None:
        change_menace(state, play.subject, -self.amount)

    def __str__(self) -> str:
        return f"lose {self.amount} Menace"


@frozen
class GainActions(Gain):
    amount: int

    def apply(self, state: State, play: Play) -> None:
        change_actions(state, play.subject, self.amount)

    def __str__(self) -> str:
        return f"gain {self.amount} AP"


@frozen
class LoseActions(Effect):
    amount: int

    steady = True

    def apply(self, state: State, play: Play) -> None:
        change_actions(state, play.subject, -self.amount)

    def __str__(self) -> str:
        return f"lose {self.amount} AP"


@frozen
class GainTerror(Gain):
    amount: int

    def apply(self, state: State, play: Play) -> None:
        state.card_terror[play.subject] += self.amount
        recount(state, play.subject)

    def __str__(self) -> str:
        return f"gain {self.amount} Terror"


@frozen
class Reinforce(Gain):
    amount: Annotated[int, Within(1, 20)]

    steady = False

    def possible(self, state: State, play: Play) -> bool:
        return bool(state.pool(play.subject))

    def apply(self, state: State, play: Play) -> None:
        state.push(*[ChooseReinforcement(state.seat_of(play.subject), play.subject)] * self.amount)

    def __str__(self) -> str:
        return f"land {counted(self.amount, 'destroyed alien')}"


@frozen
class ChooseReinforcement(GroupDecision):
    """The group lands one alien from its pool, for nothing."""

    skip_if_forced = True

    def moves(self, state: State) -> Moves:
        return state.menu.land.of(state.pool(self.group))

    def apply(self, state: State, move: Land) -> None:
        aliens.land(state, self.group, move.ally)

    def _question(self) -> str:
        return "Which destroyed alien do you land?"


@frozen
class LoseAlien(Aimed):
    """Whoever played the card picks the space, and the owner picks the alien."""

    def targets(self, state: State, play: Play) -> Moves:
        return state.menu.choose_space.of(state.occupied_by(play.subject))

    def hit(self, state: State, play: Play, move: ChooseSpace) -> None:
        state.push(aliens.ChooseCasualty(state.seat_of(play.subject), play.subject, move.space))

    def __str__(self) -> str:
        return "destroy one of their aliens in a chosen space"


@frozen
class SeizeInitiative(Effect):
    def apply(self, state: State, play: Play) -> None:
        state.first_player = play.subject
        state.emit(events.FirstPlayerChosen, play.subject)

    def __str__(self) -> str:
        return "become the first player"


@frozen
class AdvanceTech(Effect):
    """One step, if a die shows `on` or more. No die is rolled for `on = 1`."""

    on: Annotated[int, Within(1, 6)] = 1

    commits = True

    def possible(self, state: State, play: Play) -> bool:
        return state.options.cooperative

    def apply(self, state: State, play: Play) -> None:
        if self.on > 1:
            die = D6.roll(state)
            state.emit(events.ResearchRolled, die, self.on)
            if die < self.on:
                return
        state.push(AdvanceTechTrack())

    def __str__(self) -> str:
        return "advance the Human Tech track" + (f" on a roll of {self.on}+" if self.on > 1 else "")


@frozen
class DrawTech(Effect):
    def possible(self, state: State, play: Play) -> bool:
        return state.options.cooperative

    def apply(self, state: State, play: Play) -> None:
        draw_tech(state)

    def __str__(self) -> str:
        return "draw a Human Tech card"
