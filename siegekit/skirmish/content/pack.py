"""A pack of Skirmish for Earth, and what it must hold."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from attrs import frozen

from siegekit.kernel import Fault, Pack, deck_of
from siegekit.kernel.base import counted
from siegekit.kernel.cards import language_faults
from siegekit.skirmish.content.entries import Action, Continent, Territory
from siegekit.skirmish.content.keywords import FLAGS, HAND_SIZE, MOST_ROUNDS
from siegekit.skirmish.content.vocabulary import cost_faults


@frozen(kw_only=True)
class Content(Pack):
    """Both decks, and the Continents. A game has one round for each Territory card."""

    game: ClassVar[str] = "skirmish"

    continents: tuple[Continent, ...]
    territories: tuple[Territory, ...]
    actions: tuple[Action, ...]

    @cached_property
    def _continents(self) -> dict[str, Continent]:
        return {continent.name: continent for continent in self.continents}

    def continent_of(self, territory: Territory) -> Continent:
        """The Continent that a Territory lies on."""
        return self._continents[territory.continent]

    def faults(self) -> Iterator[Fault]:
        rounds, actions = len(deck_of(self.territories)), len(deck_of(self.actions))
        if not 1 <= rounds <= MOST_ROUNDS:
            too = "many" if rounds else "few"
            yield Fault(
                f"too {too} cards to play: a game takes 1 to {MOST_ROUNDS}, not {rounds}", "territories"
            )
        if actions < (needed := HAND_SIZE * len(FLAGS)):
            yield Fault(
                f"too few cards to play: five hands need {needed}, and there are {actions}", "actions"
            )
        for action in self.actions:
            for field, problem in _action_faults(action):
                yield Fault(problem, "actions", action.name, field)
        yield from language_faults(self, placeless=["actions"])


def _action_faults(action: Action) -> Iterator[tuple[str, str]]:
    if not action.costs:
        yield "costs", "needs at least one cost; a free card has costs = [0]"
    if len(set(action.costs)) < len(action.costs):
        yield "costs", "lists a cost twice"
    if isinstance(action.attack, tuple) and len(action.attack) != len(action.costs):
        numbers, costs = counted(len(action.attack), "number"), counted(len(action.costs), "cost")
        yield "attack", f"lists {numbers} for {costs}"
    for problem in cost_faults(action, action.deployments):
        yield "effects", problem
