"""The Domination track: scoring on it, and its Crises."""

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import Crisis, Region
from siegekit.earthsiege.content.keywords import ALIEN, CRISIS_SPACES, DOMINATION_TOKENS, CrisisDeck, Role
from siegekit.earthsiege.moves import ChooseEvent
from siegekit.earthsiege.rules.choices import OpenChoice, ask
from siegekit.earthsiege.rules.performing import pause, perform
from siegekit.earthsiege.rules.scoring import win
from siegekit.earthsiege.state import State
from siegekit.kernel import Moves, Step


def take_from_track(state: State, region: Region | None) -> list[Step]:
    """Score one Domination token. Returns the Crisis, if any, that it uncovers for the first time."""
    if state.score == DOMINATION_TOKENS:
        return []
    state.score += 1
    state.emit(events.DominationPlaced, region, state.score)
    if state.score == DOMINATION_TOKENS:
        win(state, ALIEN, "the Alien placed all twelve Domination tokens")
    if state.score <= state.best_score:
        return []
    state.best_score = state.score
    return [DrawCrisis(CRISIS_SPACES[state.score])] if state.score in CRISIS_SPACES else []


@frozen
class DrawCrisis(Step):
    """The Alien draws a Crisis and resolves it."""

    deck: CrisisDeck

    def run(self, state: State) -> None:
        for crisis in state.draw(1, state.zones.crisis_decks[self.deck], to=state.zones.crises_drawn):
            state.emit(events.CrisisDrawn, crisis)
            if crisis.solo and state.zones.bot:
                perform(state, crisis.solo, ALIEN, None, crisis)
                pause(state, ALIEN, (), crisis.solo)
            else:
                state.push(ask(state, Role.HIVE, PickEvent, crisis))
                pause(
                    state, ALIEN, (), tuple([effect for event in crisis.events for effect in event.effects])
                )


@frozen
class PickEvent(OpenChoice):
    """Which of a Crisis's events happens?"""

    crisis: Crisis

    def moves(self, state: State) -> Moves:
        return state.menu.event.of(range(1, len(self.crisis.events) + 1))

    def apply(self, state: State, move: ChooseEvent) -> None:
        perform(state, self.crisis.events[move.number - 1].effects, ALIEN, None, self.crisis)

    def __str__(self) -> str:
        choices = (f"{number}: {event.description}" for number, event in enumerate(self.crisis.events, 1))
        return f"Choose the event of {self.crisis}. {' '.join(choices)}"
