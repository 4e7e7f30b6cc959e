"""How combats tend to end, and what combat cards bring to them."""

from attrs import frozen

from siegekit.earthsiege.content.entries import CombatCard, usual_value
from siegekit.earthsiege.content.keywords import ALIEN, HUMAN, Side
from siegekit.earthsiege.prospects import chains, power_of
from siegekit.earthsiege.rules.casualties import LOSER_PENALTY
from siegekit.kernel.base import remembered

_LUCK = ((-1, 0.2), (0, 0.4), (1, 0.27), (2, 0.13))
"""How far an unseen card may stray from the usual one, and how often."""
_NO_LUCK = ((0, 1.0),)
_LEADER, _ELITE = 1.8, 1.4
"""What these Forces are worth in Troops."""


@frozen
class Odds:
    """The mean result of a combat. Losses are in Troops, and the rest are chances."""

    human_losses: float
    alien_losses: float
    human_hurt: float
    alien_hurt: float
    human_wiped_out: float
    alien_wiped_out: float
    base_razed: float


def _kills(hits: int, troops: int, better: int) -> tuple[int, int]:
    """The Troops and better Forces that fall: as many as can, and of those the better."""
    weak = min(troops, max(0, hits) // 3)
    strong = min(better, max(0, hits - 3 * weak) // 4)
    swaps = min(weak, better - strong, max(0, hits - 3 * weak - 4 * strong))
    return weak - swaps, strong + swaps


@remembered(most=1 << 16)
def odds(
    alien: int,
    human: int,
    troops: int,
    leaders: int,
    soldiers: int,
    elites: int,
    defence: int,
    unseen: Side | None,
) -> Odds:
    """A combat between these totals and Forces, in which the card of the side `unseen` is a guess.

    `defence` is that of an assaulted Human base, or 0.
    """
    sums = [0.0] * 7
    for luck, chance in _NO_LUCK if unseen is None else _LUCK:
        ours, theirs = alien + luck * (unseen is ALIEN), human + luck * (unseen is HUMAN)
        ours, theirs = (ours, theirs - LOSER_PENALTY) if ours > theirs else (ours - LOSER_PENALTY, theirs)
        razed = 0 < defence < ours
        killed = _kills(ours - razed * (defence + 1), soldiers, elites)
        lost = _kills(theirs, troops, leaders)
        result = [
            killed[0] + _ELITE * killed[1],
            lost[0] + _LEADER * lost[1],
            float(razed or sum(killed) > 0),
            float(sum(lost) > 0),
            float(0 < sum(killed) == soldiers + elites),
            float(sum(lost) == troops + leaders),
            float(razed),
        ]
        sums = [total + chance * part for total, part in zip(sums, result, strict=True)]
    return Odds(sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6])


@frozen
class Punch:
    """What a play of combat cards adds to one's own total, and takes from the enemy's."""

    value: int
    absorb: int


@remembered
def punch_of(card: CombatCard, hand: tuple[CombatCard, ...]) -> Punch:
    """A card of a hand, with the best that it can chain to."""
    if not chains(card):
        return Punch(usual_value(card.value), card.absorb)
    at = hand.index(card)
    rest = best_punch(hand[:at] + hand[at + 1 :])
    return Punch(usual_value(card.value) + rest.value, card.absorb + rest.absorb)


@remembered
def best_punch(hand: tuple[CombatCard, ...]) -> Punch:
    """The strongest play from a hand. Only its few best cards are tried in a chain."""
    few = tuple(sorted(hand, key=power_of, reverse=True)[:5])
    best = Punch(0, 0)
    for card in few:
        punch = punch_of(card, few)
        if 5 * punch.value + 4 * punch.absorb > 5 * best.value + 4 * best.absorb:
            best = punch
    return best
