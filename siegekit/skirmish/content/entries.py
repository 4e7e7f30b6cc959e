"""Territories, Continents and Actions."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from attrs import frozen

from siegekit.kernel import Card, Entry, Fault, Names, Pack, deck_of
from siegekit.kernel.base.words import counted, listing
from siegekit.kernel.packs import terms_of
from siegekit.kernel.packs.schema import abstract_methods
from siegekit.skirmish.content.vocabulary import Amount, Effect, value_of

FLAGS = ("Blue", "Orange", "Green", "Pink", "Yellow")
HAND_SIZE = 4
STARTING_SHIPS = 6
X_COSTS = range(7)
MOST_ROUNDS = 100


@frozen(kw_only=True)
class Continent(Entry):
    """A group of Territories. `bonus` lists its points for owning one of them, two, and so on."""

    bonus: tuple[int, ...]

    def bonus_for(self, owned: int) -> int:
        """The Continent Bonus for that many Territories. The last one listed holds for any more."""
        return self.bonus[min(owned, len(self.bonus)) - 1] if owned and self.bonus else 0

    @property
    def description(self) -> str:
        steps = [f"+{points} for {owned}" for owned, points in enumerate(self.bonus, 1) if points]
        return f"Bonus: {', '.join(steps)} of its Territories." if steps else "No bonus."


@frozen(kw_only=True)
class Territory(Card):
    """A Territory card. `continent` is a Continent's name."""

    continent: Annotated[str, Names("continents")]
    score: int
    salvage: int = 0

    @property
    def description(self) -> str:
        return f"{self.continent}, {counted(self.score, 'point')}, Salvage {self.salvage}."


@frozen(kw_only=True)
class Action(Card):
    """An Action card. `attack` is one amount, or one for each of `costs`."""

    costs: tuple[int | Literal["X"], ...]
    attack: Amount | tuple[Amount, ...] = 0
    effects: tuple[Effect, ...] = ()

    @cached_property
    def _attacks(self) -> dict[int, int]:
        attacks = self.attack if isinstance(self.attack, tuple) else (self.attack,) * len(self.costs)
        by_cost = dict(zip(self.costs, attacks, strict=False))
        any_x = dict.fromkeys(X_COSTS, by_cost["X"]) if "X" in by_cost else {}
        amounts = any_x | {cost: attack for cost, attack in by_cost.items() if isinstance(cost, int)}
        return {ships: value_of(amounts[ships], ships) for ships in sorted(amounts)}

    @property
    def deployments(self) -> tuple[int, ...]:
        """Every number of Ships that matches one of its costs, ascending."""
        return tuple(self._attacks)

    def attack_with(self, ships: int) -> int | None:
        """Its Attack with that many Ships deployed, or `None` if they match no cost."""
        return self._attacks.get(ships)

    @property
    def description(self) -> str:
        attacks = self.attack if isinstance(self.attack, tuple) else (self.attack,)
        clauses = [f"cost {'/'.join(map(str, self.costs))}"]
        if any(attacks):
            clauses.append(f"Attack {'/'.join(map(str, attacks))}")
        return " ".join(f"{text[:1].upper()}{text[1:]}." for text in (*clauses, *map(str, self.effects)))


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
        for term in terms_of(self):
            if lacking := abstract_methods(term):
                yield Fault(f"the class {term.__name__} must define {listing(lacking)}", "actions")


def _action_faults(action: Action) -> Iterator[tuple[str, str]]:
    if not action.costs:
        yield "costs", "needs at least one cost; a free card has costs = [0]"
    if len(set(action.costs)) < len(action.costs):
        yield "costs", "lists a cost twice"
    if isinstance(action.attack, tuple) and len(action.attack) != len(action.costs):
        yield (
            "attack",
            f"lists {counted(len(action.attack), 'number')} for {counted(len(action.costs), 'cost')}",
        )
    for effect in action.effects:
        for problem in effect._faults(action.deployments):
            yield "effects", problem
