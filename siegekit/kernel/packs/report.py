"""The faults found in a pack, and the one error that lists them."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from siegekit.kernel.base.errors import ContentError, did_you_mean

# Finding the nearest name is slow, and the first screenfuls are what a person reads.
_SUGGESTIONS = 100
_NEAR = 0.65


class Named(str):
    """A step in a place that is an entry's name rather than a key."""

    __slots__ = ()


Place = tuple[str | int, ...]
"""The way from the top of a pack to a value: keys, entry names and positions counted from 1."""


class Problem(NamedTuple):
    """One fault. If it is a misspelling, `word` is what was typed and `choices` what might be meant."""

    place: Place
    text: str
    word: object = ""
    choices: Collection[str] = ()
    file: str = ""
    failing: str = ""
    """What to say if no choice is near."""
    is_contained: bool = False
    """Whether it lies within one word, and so casts no doubt on the checks of the rest of its entry."""


def _spell(place: Place) -> str:
    text = ""
    for step in place:
        if isinstance(step, Named):
            text += f" {str(step)!r}"
        elif isinstance(step, int):
            text += f" #{step}"
        else:
            text += f", {step}"
    return text.lstrip(", ")


def _line(problem: Problem, *, suggest: bool) -> str:
    from difflib import get_close_matches

    choices = problem.choices if suggest else ()
    if choices and problem.failing:  # That says more than a far-fetched guess would.
        folded = [choice.casefold() for choice in choices]
        choices = choices if get_close_matches(str(problem.word)[:200].casefold(), folded, 1, _NEAR) else ()
    hint = did_you_mean(problem.word, choices) if choices else ""
    parts = (problem.file, _spell(problem.place), problem.text + (hint or problem.failing))
    return ": ".join(part for part in parts if part)


def refusal(problems: Iterable[Problem], notes: Iterable[str] = ()) -> ContentError:
    """The error that lists every problem, one a line, and then the `notes`."""
    lines = [_line(problem, suggest=index < _SUGGESTIONS) for index, problem in enumerate(problems)]
    faults = "1 fault" if len(lines) == 1 else f"{len(lines)} faults"
    return ContentError(
        "\n".join([f"The content pack has {faults}:", *[f"- {line}" for line in lines], *notes])
    )
