"""What effects would do for one side of a fight round."""

from collections.abc import Iterable

from siegekit.conquest.content.keywords import Duration
from siegekit.conquest.content.odds import Side, margin, odds_of
from siegekit.conquest.effects.combat import AddResistance, Boost, Borrow, Defeat, Dismiss, Reroll
from siegekit.kernel.cards import AnyEffect

Dice = tuple[tuple[int, ...], tuple[int, ...]]


def round_gain(
    effects: Iterable[AnyEffect], sides: tuple[Side, Side], dice: Dice | None, own: int, typical: int
) -> float:
    """How many rounds `effects` would turn for side `own`, which they change. A new card has `typical` Strength."""
    ours, theirs = sides[own], sides[1 - own]
    faces = (
        [[ours.best(dice[own])], [theirs.best(dice[1 - own])]]
        if dice
        else [[1, 2, 3, 4, 5, 6] for _ in sides]
    )
    before, later, lasts = _outlook(ours, theirs, faces), _chance(ours, theirs), 0.0
    for effect in effects:
        lasts = max(lasts, _imagine(effect, ours, theirs, faces, typical))
    return _outlook(ours, theirs, faces) - before + lasts * (_chance(ours, theirs) - later)


def _imagine(effect: AnyEffect, ours: Side, theirs: Side, faces: list[list[int]], typical: int) -> float:
    """Change the sides and the possible dice as `effect` would. Returns how many more rounds it may serve."""
    if isinstance(effect, Boost):
        effect.trait.adjust(ours, theirs)
        return {Duration.ROUND: 0.0, Duration.FIGHT: 0.3, Duration.BATTLE: 1.0}[effect.lasts]
    if isinstance(effect, Reroll):
        faces[int(effect.side == "foe")] = [1, 2, 3, 4, 5, 6]
    elif isinstance(effect, Defeat):
        ours.super_attack, theirs.super_attack, faces[1] = True, False, [1]
    elif isinstance(effect, AddResistance):
        theirs.strength += typical
    elif isinstance(effect, Borrow):
        ours.strength += typical
    elif isinstance(effect, Dismiss):
        theirs.strength -= 2
        theirs.abilities, theirs.super_attack = frozenset(), False
    return 0.0


def _chance(ours: Side, theirs: Side) -> float:
    win, tie, _ = odds_of(ours, theirs)
    return float(win) + float(tie) / 2


def _outlook(ours: Side, theirs: Side, faces: list[list[int]]) -> float:
    """1 for a round won and 0 for an alien lost, averaged over the dice that may yet come."""
    leads = [margin(ours, our, theirs, their) for our in faces[0] for their in faces[1]]
    scores = [1.0 if lead > 0 else 0.7 if lead == 0 or ours.shielded else 0.0 for lead in leads]
    return sum(scores) / len(scores)
