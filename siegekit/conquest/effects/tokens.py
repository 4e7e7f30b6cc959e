"""Effects on what a group counts: Menace, action points, Terror, aliens and its place in the order."""

from typing import Annotated

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content.vocabulary import ACTION_WORTH, MENACE_WORTH, Effect, Gain
from siegekit.conquest.effects.aimed import Aimed
from siegekit.conquest.moves import ChooseSpace, Land
from siegekit.conquest.rules import aliens
from siegekit.conquest.rules.base import GroupDecision, change_actions, change_menace
from siegekit.conquest.rules.resistance import AdvanceTechTrack, draw_tech
from siegekit.conquest.rules.scoring import recount
from siegekit.conquest.state import Play, State
from siegekit.kernel import D6, Moves, Within
from siegekit.kernel.cards import AnyAmount, Dice, Quantity, Scene, so_many, whole


@frozen
class GainMenace(Gain):
    """Gain Menace."""

    amount: AnyAmount

    _is_counted = True
    usual_worth = MENACE_WORTH

    def apply(self, state: State, play: Play) -> None:
        change_menace(state, play.subject, whole(self.amount))

    def __str__(self) -> str:
        return f"gain {so_many(self.amount, 'Menace', 'Menace')}"


@frozen
class LoseMenace(Effect):
    """Lose Menace. It can be a price."""

    amount: AnyAmount

    _is_counted = True
    _is_price = True
    steady = True
    usual_worth = -MENACE_WORTH

    def apply(self, state: State, play: Play) -> None:
        change_menace(state, play.subject, -whole(self.amount))

    def _limit(self, scene: Scene[State]) -> int:
        return scene.state.menace[scene.subject]

    def __str__(self) -> str:
        return f"lose {so_many(self.amount, 'Menace', 'Menace')}"


@frozen
class GainActions(Gain):
    """Gain action points."""

    amount: AnyAmount

    _is_counted = True
    usual_worth = ACTION_WORTH

    def apply(self, state: State, play: Play) -> None:
        change_actions(state, play.subject, whole(self.amount))

    def __str__(self) -> str:
        return f"gain {so_many(self.amount, 'AP', 'AP')}"


@frozen
class LoseActions(Effect):
    """Lose action points. It can be a price."""

    amount: AnyAmount

    _is_counted = True
    _is_price = True
    steady = True
    usual_worth = -ACTION_WORTH

    def apply(self, state: State, play: Play) -> None:
        change_actions(state, play.subject, -whole(self.amount))

    def _limit(self, scene: Scene[State]) -> int:
        return scene.state.actions[scene.subject]

    def __str__(self) -> str:
        return f"lose {so_many(self.amount, 'AP', 'AP')}"


@frozen
class GainTerror(Gain):
    """Gain Terror, for good."""

    amount: AnyAmount

    _is_counted = True
    usual_worth = 1.0

    def apply(self, state: State, play: Play) -> None:
        state.card_terror[play.subject] += whole(self.amount)
        recount(state, play.subject)

    def __str__(self) -> str:
        return f"gain {so_many(self.amount, 'Terror', 'Terror')}"


@frozen
class Reinforce(Gain):
    """Land destroyed aliens, for nothing."""

    amount: Annotated[int, Within(1, 20)] | Dice | Quantity

    _is_counted = True
    steady = False
    usual_worth = ACTION_WORTH

    def possible(self, state: State, play: Play) -> bool:
        return bool(state.pool(play.subject))

    def apply(self, state: State, play: Play) -> None:
        state.push(
            *[ChooseReinforcement(state.seat_of(play.subject), play.subject)] * min(20, whole(self.amount))
        )

    def _limit(self, scene: Scene[State]) -> int:
        return len(scene.state.pool(scene.subject))

    def __str__(self) -> str:
        return f"land {so_many(self.amount, 'destroyed alien')}"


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
    """Lose an alien: the card's player picks the space, and you pick the alien. It can be a price."""

    _is_price = True
    usual_worth = -0.35

    def targets(self, state: State, play: Play) -> Moves:
        return state.menu.choose_space.of(state.occupied_by(play.subject))

    def hit(self, state: State, play: Play, move: ChooseSpace) -> None:
        state.push(aliens.ChooseCasualty(state.seat_of(play.subject), play.subject, move.space))

    def _can_pay(self, scene: Scene[State]) -> bool:
        return bool(scene.state.aliens[scene.subject])

    def __str__(self) -> str:
        return "lose one of your aliens in a chosen space"


@frozen
class SeizeInitiative(Effect):
    """Become the first player."""

    usual_worth = 0.05

    def apply(self, state: State, play: Play) -> None:
        state.first_player = play.subject
        state.emit(events.FirstPlayerChosen, play.subject)

    def __str__(self) -> str:
        return "become the first player"


@frozen
class AdvanceTech(Effect):
    """Advance the Human Tech track, if a die shows `on` or more. No die is rolled for `on = 1`."""

    on: Annotated[int, Within(1, 6)] = 1

    commits = True
    usual_worth = -2.0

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
    """The humans draw a Tech card."""

    usual_worth = -1.0

    def possible(self, state: State, play: Play) -> bool:
        return state.options.cooperative

    def apply(self, state: State, play: Play) -> None:
        draw_tech(state)

    def __str__(self) -> str:
        return "draw a Human Tech card"
