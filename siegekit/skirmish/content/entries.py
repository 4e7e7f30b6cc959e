"""Territories, Continents and Actions."""

from collections.abc import Iterable
from operator import index
from typing import Annotated, Any, Literal, SupportsIndex

from attrs import frozen

from siegekit.kernel import Card, Entry, Names
from siegekit.kernel.base import capitalised, counted, remembered
from siegekit.kernel.cards import Effects, read_out
from siegekit.skirmish.content.keywords import X_COSTS
from siegekit.skirmish.content.vocabulary import Amount, is_fixed, value_of


@frozen(kw_only=True)
class Continent(Entry):
    """A group of Territories. `bonus` lists its points for owning one of them, two, and so on."""

    bonus: tuple[int, ...]
    """The points for owning one Territory, two, and so on."""

    def bonus_for(self, owned: SupportsIndex) -> int:
        """The Continent Bonus for that many Territories. The last one listed holds for any more."""
        return self.bonus[min(index(owned), len(self.bonus)) - 1] if owned and self.bonus else 0

    @property
    def description(self) -> str:
        steps = [f"+{points} for {owned}" for owned, points in enumerate(self.bonus, 1) if points]
        return f"Bonus: {', '.join(steps)} of its Territories." if steps else "No bonus."


@frozen(kw_only=True)
class Territory(Card):
    """A Territory card. `continent` is a Continent's name."""

    continent: Annotated[str, Names("continents")]
    """The Continent that it belongs to."""
    score: int
    """Its points."""
    salvage: int = 0
    """Its Salvage number."""

    @property
    def description(self) -> str:
        return f"{self.continent}, {counted(self.score, 'point')}, Salvage {self.salvage}."


@frozen(kw_only=True)
class Action(Card):
    """An Action card. `attack` is one amount, or one for each of `costs`."""

    costs: tuple[int | Literal["X"], ...]
    """The numbers of Ships that may be deployed with it."""
    attack: Amount | tuple[Amount, ...] = 0
    """Its Attack, or one for each cost."""
    effects: Effects = ()
    """What it does after the capture."""

    @property
    def deployments(self) -> tuple[int, ...]:
        """Every number of Ships that matches one of its costs, ascending."""
        return tuple(attacks_of(self))

    def attack_with(self, ships: SupportsIndex) -> int | None:
        """Its Attack with that many Ships deployed, or `None` if they match no cost.

        An Attack that depends on dice or on the table is known only when it is revealed, and is 0 here.
        """
        attack = attacks_of(self).get(ships)
        return attack if attack is None or isinstance(attack, int) else 0

    @property
    def description(self) -> str:
        attacks = self.attack if isinstance(self.attack, tuple) else (self.attack,)
        clauses = [f"cost {'/'.join(map(str, self.costs))}"]
        if any(attacks):
            clauses.append(f"Attack {'/'.join(map(str, attacks))}")
        return as_sentences((*clauses, *self.effects))


def as_sentences(clauses: Iterable[object]) -> str:
    """Some clauses of an Action, each as a sentence."""
    return " ".join([f"{capitalised(read_out(clause))}." for clause in clauses])


@remembered(most=2048)
def attacks_of(action: Action) -> dict[Any, Amount]:  # Its keys are ints, looked up by any kind of number.
    """The Attack for each number of Ships that matches a cost: a number, unless it depends on dice or the table."""
    attacks = action.attack if isinstance(action.attack, tuple) else (action.attack,) * len(action.costs)
    by_cost = dict(zip(action.costs, attacks, strict=False))
    amounts = dict.fromkeys(X_COSTS, by_cost["X"]) if "X" in by_cost else {}
    amounts |= {cost: attack for cost, attack in by_cost.items() if isinstance(cost, int)}
    return {
        ships: value_of(amounts[ships], ships) if is_fixed(amounts[ships]) else amounts[ships]
        for ships in sorted(amounts)
    }
