"""Who wins one fight round, and with what exact odds."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import product
from operator import index
from typing import NamedTuple, SupportsIndex

from attrs import define

from siegekit.conquest.content.keywords import (
    ALIEN_KINDS,
    ASSAULT,
    BOLD,
    CUNNING,
    DEADLY,
    HUMAN_KINDS,
    Ability,
    Foe,
)
from siegekit.kernel.base import OptionError, brief, did_you_mean, remembered


@define
class Side:
    """One side of a fight round, with every bonus added up."""

    strength: int
    kinds: frozenset[Foe]
    abilities: frozenset[Ability] = frozenset()
    aliens: int = 0
    saucers: int = 0
    shielded: bool = False
    super_attack: bool = False

    @property
    def dice(self) -> int:
        """How many Fight dice the side rolls."""
        return 0 if self.super_attack else 2 if CUNNING in self.abilities else 1

    def best(self, rolled: Sequence[SupportsIndex]) -> int:
        """The Fight die that counts, or 0 for a side that rolls none."""
        best = 0
        for die in rolled[: self.dice]:
            best = max(best, index(die))
        return best

    def crushes(self, die: SupportsIndex) -> bool:
        """Whether that roll is a crushing victory, which wins whatever the Strengths."""
        return self.super_attack or index(die) >= (5 if DEADLY in self.abilities else 6)


def margin(ours: Side, our_die: int, theirs: Side, their_die: int) -> int:
    """Above 0 if our side wins the round, below 0 if it loses, and 0 for a tie."""
    we_crush, they_crush = ours.crushes(our_die), theirs.crushes(their_die)
    by_totals = ours.strength + our_die - theirs.strength - their_die
    lead = we_crush - they_crush if we_crush or they_crush else by_totals
    return lead or (ASSAULT in ours.abilities) - (ASSAULT in theirs.abilities)


class Odds(NamedTuple):
    """The chances of one fight round, as the aliens see them."""

    win: Fraction
    tie: Fraction
    loss: Fraction


def odds_of(ours: Side, theirs: Side) -> Odds:
    """The exact odds of a round between two sides."""
    lead = max(-6, min(6, ours.strength - theirs.strength))
    return _enumerate(lead, ours.abilities, theirs.abilities, theirs.super_attack)


@remembered
def _enumerate(lead: int, our: frozenset[Ability], their: frozenset[Ability], super_attack: bool) -> Odds:
    ours, theirs = Side(lead, ALIEN_KINDS, our), Side(0, HUMAN_KINDS, their, super_attack=super_attack)
    margins = [
        margin(ours, ours.best(dice), theirs, theirs.best(dice[ours.dice :]))
        for dice in product(range(1, 7), repeat=ours.dice + theirs.dice)
    ]
    win = Fraction(sum(lead > 0 for lead in margins), len(margins))
    tie = Fraction(margins.count(0), len(margins))
    return Odds(win, tie, 1 - win - tie)


def fight_odds(
    alien_strength: SupportsIndex,
    resistance_strength: SupportsIndex,
    *,
    abilities: Iterable[Ability | str] = (),
    aliens: SupportsIndex = 1,
    super_attack: object = False,
) -> Odds:
    """The aliens' exact chances to win, tie and lose one fight round.

    Both Strengths are totals. `abilities` are those of the resistance; `aliens` counts the aliens present,
    which only Bold asks. Barrage fires before the round, so it does not change these odds.
    """
    numbers = {"alien_strength": alien_strength, "resistance_strength": resistance_strength, "aliens": aliens}
    for name, number in numbers.items():
        if isinstance(number, bool) or not hasattr(number, "__index__") or index(number) < 0:
            raise OptionError(f"{name} must be a whole number from 0 up, not {brief(number)}.")
    held = frozenset(map(_ability, [abilities] if isinstance(abilities, str) else abilities))
    strength = index(resistance_strength) + (index(aliens) if BOLD in held else 0)
    humans = Side(strength, HUMAN_KINDS, held, super_attack=bool(super_attack))
    return odds_of(Side(index(alien_strength), ALIEN_KINDS), humans)


def _ability(name: object) -> Ability:
    try:
        return Ability(str(name).lower())
    except ValueError:
        hint = did_you_mean(name, Ability) or f" The abilities are {', '.join(Ability)}."
        raise OptionError(f"There is no ability {brief(name)}.{hint}") from None
