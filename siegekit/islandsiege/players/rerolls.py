"""What a re-roll may keep, and what that can become. The odds and the players both search over these."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement, product
from operator import itemgetter

from siegekit.islandsiege.content.keywords import DIE_FACES, FACES, Dice
from siegekit.islandsiege.content.vocabulary import Modifiers
from siegekit.islandsiege.rules.rolling import joined, possible_rerolls, without
from siegekit.kernel.base import remembered

_REROLLS_FORESEEN = 50

Picker = Callable[[list[float]], tuple[float, ...]]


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


def picker(places: Sequence[int]) -> Picker:
    """A function that gives the items at these places, always as a tuple."""
    return itemgetter(*places) if len(places) > 1 else itemgetter(places[0], places[0])


@remembered
def rolls_of(size: int) -> tuple[Dice, ...]:
    """Every roll of `size` dice."""
    return tuple(combinations_with_replacement(FACES, size))


class Rolling:
    """Works out what each set of kept dice is worth. Its tables are lists, indexed by `place[dice]`."""

    def __init__(self, size: int, rules: Modifiers) -> None:
        whole = rolls_of(size)
        partial = [dice for count in range(size - 1, -1, -1) for dice in rolls_of(count)]
        self.place = {dice: at for at, dice in enumerate([*whole, *partial])}
        self._one_more = [self._among([joined(dice, (face,)) for face in DIE_FACES]) for dice in partial]
        self._attacker = [self._among(attacker_choices(dice, rules)) for dice in whole]
        self._defender = [self._among(defender_choices(dice)) for dice in whole]

    def _among(self, sets: Sequence[Dice]) -> Picker:
        return picker([self.place[dice] for dice in sets])

    def expected(self, worths: list[float]) -> list[float]:
        """The worth of leaving some dice and rolling the rest, given the worth of each whole roll."""
        table, sides = worths.copy(), len(DIE_FACES)
        for pick in self._one_more:
            table.append(sum(pick(table)) / sides)
        return table

    def tables(self, worths: list[float], rerolls: int, defender_rerolls: bool) -> list[list[float]]:
        """`expected`, with from none to `rerolls` re-rolls in hand after that roll, and both sides at their best."""
        table = self.expected(worths)
        if defender_rerolls:
            table = self.expected([min(pick(table)) for pick in self._defender])
        tables = [table]
        for _ in range(min(rerolls, _REROLLS_FORESEEN)):
            table = self.expected([max(pick(table)) for pick in self._attacker])
            tables.append(table)
        return tables


@remembered
def _rolling(size: int, locked: Dice, all_or_none: bool) -> Rolling:
    return Rolling(size, Modifiers(locked=locked, all_or_none=all_or_none))


def rolling(size: int, modifiers: Modifiers) -> Rolling:
    """The tables' layout for `size` dice. Attacks with the same limits on re-rolls share one."""
    return _rolling(size, modifiers.locked, modifiers.all_or_none)
