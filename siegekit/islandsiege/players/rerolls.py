"""What a re-roll may keep, and what that can become. The odds and the players both search over these."""

from collections import Counter
from itertools import product

from siegekit.islandsiege.content.keywords import DIE_FACES, Dice
from siegekit.islandsiege.content.vocabulary import Modifiers
from siegekit.islandsiege.rules.rolling import joined, possible_rerolls, without
from siegekit.kernel.base import remembered


@remembered
def completions(kept: Dice, size: int) -> tuple[tuple[Dice, int], ...]:
    """Each roll of `size` dice that `kept` can become, with its chances in `6 ** size`."""
    ways = Counter(joined(kept, faces) for faces in product(DIE_FACES, repeat=size - len(kept)))
    return tuple((dice, count * len(DIE_FACES) ** len(kept)) for dice, count in ways.items())


@remembered
def attacker_choices(dice: Dice, modifiers: Modifiers) -> tuple[Dice, ...]:
    """The sets of dice that the attacker may leave lying, the whole roll first."""
    return (dice, *[without(dice, up) for up in possible_rerolls(dice, modifiers)])


@remembered
def defender_choices(dice: Dice) -> tuple[Dice, ...]:
    """The sets of dice that a defender with one re-roll may leave lying, the whole roll first."""
    return (dice, *[without(dice, (face,)) for face in dict.fromkeys(dice)])
