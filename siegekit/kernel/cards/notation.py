"""Dice and ranges of totals, as a pack writes them."""

import re
from typing import Annotated, TypeAlias
from unicodedata import normalize

from siegekit.kernel.base import remembered
from siegekit.kernel.packs import Notation

MOST = 1000
"""No amount comes to more."""

_DICE = re.compile(r"(?P<count>[1-9]|1[0-9]|20)?D(?P<sides>[2-9]|[1-9][0-9]|100)(?P<plus>[+-][0-9][0-9]?)?")
_SPAN = re.compile(r"(?P<low>[0-9]{1,3})(?:-(?P<high>[0-9]{1,3})|\+)")


def _tidy(text: str) -> str:
    return re.sub("[\u2212\u2013]", "-", "".join(normalize("NFKC", text).upper().split()))


@remembered(most=256)
def dice_in(text: str) -> tuple[int, int, int] | None:
    """How many dice `2D6+1` rolls, their sides, and what is added."""
    match = _DICE.fullmatch(_tidy(text))
    return (int(match["count"] or 1), int(match["sides"]), int(match["plus"] or 0)) if match else None


def dice_of(text: str) -> tuple[int, int, int]:
    """Like `dice_in`, for a text that must be dice."""
    dice = dice_in(text)
    if dice is None:
        raise ValueError(f"{text!r} is not dice, such as 'D6' or '2D6+1'")
    return dice


def _spell_dice(text: str) -> str | None:
    if (dice := dice_in(text)) is None:
        return None
    count, sides, plus = dice
    return f"{count if count > 1 else ''}D{sides}{f'{plus:+}' if plus else ''}"


@remembered(most=256)
def odds_of(text: str) -> dict[int, float]:
    """The chance of each total of these dice. No total is below 0."""
    count, sides, plus = dice_of(text)
    sums = {plus: 1.0}
    for _ in range(count):
        before, sums = sums, {}
        for total, chance in before.items():
            for face in range(1, sides + 1):
                sums[total + face] = sums.get(total + face, 0.0) + chance / sides
    odds: dict[int, float] = {}
    for total, chance in sums.items():
        odds[max(0, total)] = odds.get(max(0, total), 0.0) + chance
    return odds


def mean_of(text: str) -> float:
    """The mean total of these dice."""
    return sum([total * chance for total, chance in odds_of(text).items()], 0.0)


def usual_total(text: str) -> int:
    """The whole number nearest to that mean."""
    return int(mean_of(text) + 0.5)


def span_of(on: int | str) -> tuple[int, int]:
    """The lowest and highest totals that `3`, `3-5` or `5+` covers."""
    if isinstance(on, int):
        return on, on
    low, _, high = on.rstrip("+").partition("-")
    return int(low), int(high) if high else 10 * MOST


def _spell_span(text: str) -> str | None:
    match = _SPAN.fullmatch(_tidy(text))
    if match is None or (match["high"] and int(match["high"]) < int(match["low"])):
        return None
    return f"{int(match['low'])}{'-' + str(int(match['high'])) if match['high'] else '+'}"


Dice: TypeAlias = Annotated[str, Notation(_spell_dice, "dice such as 'D6' or '2D6+1'")]
Span: TypeAlias = Annotated[str, Notation(_spell_span, "a range such as '3-5' or '5+'")]
