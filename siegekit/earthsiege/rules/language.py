"""Earth Siege's part of the card language."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from siegekit.earthsiege.content.keywords import ALIEN, SIDES, STRATEGIST, TACTICIAN
from siegekit.earthsiege.content.vocabulary import Effect, settled
from siegekit.earthsiege.rules import decks as decks  # Packs can name only the words of loaded modules.
from siegekit.earthsiege.rules.nouns import place_of
from siegekit.earthsiege.rules.openings import can_resolve, use_of
from siegekit.earthsiege.rules.performing import Perform, pause
from siegekit.earthsiege.rules.table import Table
from siegekit.earthsiege.state import State
from siegekit.kernel.cards import AnyEffect, CardPrompt, CardUse, CarryOut, Gains, Language, Scene


def cards_in_play(state: State) -> list[CardUse]:
    """The Origins, the marked technologies and the abilities of standing bases."""
    uses = [use_of(origin.side, None, origin) for origin in state.origins]
    uses += [use_of(technology.side, None, technology) for technology in state.researched]
    return uses + [use_of(ALIEN, base.region, base.ability) for base in state.alien_bases if base.ability]


def allows(scene: Scene[State], effect: Effect) -> bool:
    """Whether a verb can be paid for and would do something."""
    return can_resolve(scene.state, settled(scene, effect, rolling=False), place_of(scene))


class EarthSiegeLanguage(Language[State]):
    """The parties are the two sides. `weigh` is the heuristic's judgement of a verb."""

    unknown_worth: ClassVar[float] = 0.15
    occasions_to_come: ClassVar[float] = 3.0
    article: ClassVar[str] = "the "

    def __init__(self, weigh: Callable[[Scene[State], Effect], Gains]) -> None:
        self._weigh = weigh

    def seat_of(self, state: State, party: int) -> int | None:
        roles = STRATEGIST if state.combat is None else TACTICIAN
        return state.zones.seat_of.get(roles[SIDES[party]])

    def in_play(self, state: State) -> Sequence[CardUse]:
        return cards_in_play(state)

    def table(self, scene: Scene[State]) -> Table:
        return Table(scene)

    def allows(self, scene: Scene[State], effect: Effect) -> bool:
        """Whether one of the game's verbs could do anything."""
        return allows(scene, effect)

    def gains(self, scene: Scene[State], effect: Effect) -> Gains:
        """The good that one of the game's verbs would do each side."""
        return self._weigh(scene, effect)

    def begin(self, scene: Scene[State], effect: Effect) -> None:
        """Carry out one of the game's verbs. An instant may come between it and the rest of its card."""
        state, side = scene.state, SIDES[scene.subject]
        waiting = state.agenda[-1]
        due = getattr(waiting, "effect", None) if isinstance(waiting, CarryOut | CardPrompt) else None
        if isinstance(due, AnyEffect):
            pause(state, side, (effect,), (due,))
        state.push(Perform(effect, side, place_of(scene), scene.use))
