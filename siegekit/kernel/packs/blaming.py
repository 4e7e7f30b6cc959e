"""Naming the card when code that a user wrote for a pack raises."""

import inspect
import os
from collections.abc import Callable, Iterator
from functools import wraps
from itertools import pairwise
from traceback import walk_tb
from typing import cast
from weakref import WeakSet

from siegekit.kernel.base.errors import ContentError
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.base.values import field_values
from siegekit.kernel.base.words import listing
from siegekit.kernel.packs.content import Pack

_BLAME = "The effect "
_MOST_NAMED = 5
_guards: WeakSet[Callable[..., object]] = WeakSet()
sound_packs: WeakSet[Pack] = WeakSet()
"""Those that have passed every check, for as long as they are in use."""


class CardError(ContentError):
    """A fault that shows only in play, and already names its card."""


def is_ours(cls: type) -> bool:
    """Whether the library defines a class."""
    return cls.__module__.startswith("siegekit.")


def blame(error: Exception, word: object, *cards: object) -> None:
    """If `word` is a user's, name its card in `error`, which the caller then raises.

    A user's exception keeps its type and its text, and gets a note. A refusal of ours is raised anew, with more text.
    Of two callers that blame one word, the later knows better which card it was on.
    """
    if is_ours(type(word)):
        return
    names = sorted({repr(str(card)) for card in cards if card is not None})
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED:] = ["another"]
    culprit = f"{_BLAME}{stored_name(type(word))!r} "
    where = f"on the card {listing(names, last='or')} " if names else ""
    note = f"{culprit}{where}failed."
    if isinstance(error, CardError):
        if names and str(error).startswith(culprit):
            error.args = (f"{note} {error.__cause__}",)
    elif type(error) is ContentError:
        raise CardError(f"{note} {error}") from error
    else:
        # `add_note` would fail on a frozen dataclass.
        notes = vars(error).setdefault("__notes__", [])
        at = next((at for at, old in enumerate(notes) if old.startswith(culprit)), len(notes))
        if names or at == len(notes):
            notes[at : at + 1] = [note]


def blamed(error: BaseException) -> str:
    """What failed on which card, and how, if a user's word raised `error`. Otherwise nothing."""
    notes = [note for note in getattr(error, "__notes__", ()) if note.startswith(_BLAME)]
    return f"{notes[0]} {type(error).__name__}{_line_of(error)}: {error}" if notes else ""


def _line_of(error: BaseException) -> str:
    """The last line that ran in the file of the user's hook, as ` at line 3 of mine.py`."""
    ran = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    hooks = [file for (caller, _), (file, _) in pairwise(ran) if caller == __file__ != file]
    lines = [line for file, line in ran if [file] == hooks[-1:]]
    return f" at line {lines[-1]} of {os.path.basename(hooks[-1])}" if lines else ""


def _holds(value: object, word: object) -> bool:
    if isinstance(value, tuple):
        return any(_holds(item, word) for item in value)
    is_record = hasattr(type(value), "__attrs_attrs__")
    return value is word or (is_record and _holds(tuple(field_values(value).values()), word))


def _cards_with(word: object) -> list[object]:
    """The entries that hold `word`, in every pack in use. Equal words are one object, so it cannot tell."""
    return [
        entry
        for pack in list(sound_packs)
        for entries in pack.sections().values()
        for entry in entries
        if _holds(entry, word)
    ]


def _guarded(hook: Callable[..., object]) -> Callable[..., object]:
    def plain(self: object, /, *args: object, **kwargs: object) -> object:
        try:
            return hook(self, *args, **kwargs)
        except Exception as error:
            blame(error, self, *_cards_with(self))
            raise

    def yielding(self: object, /, *args: object, **kwargs: object) -> Iterator[object]:
        try:
            yield from cast(Iterator[object], hook(self, *args, **kwargs))
        except Exception as error:
            blame(error, self, *_cards_with(self))
            raise

    guarded = wraps(hook)(yielding if inspect.isgeneratorfunction(hook) else plain)
    _guards.add(guarded)
    return guarded


def guard_hooks(cls: type) -> None:
    """Have each method with which a user's class overrides one of a game's name its card if it raises.

    The rules, views and players then call any hook plainly, and our own words pay nothing.
    """
    ours = [base for base in cls.__mro__ if is_ours(base)]
    if all(base.__module__.startswith("siegekit.kernel.") for base in ours):
        return
    for name in {name for base in ours for name in vars(base) if name[:2] != "__"} | {"__str__"}:
        owner = next(base for base in cls.__mro__ if name in vars(base))
        hook = vars(owner)[name]
        if not is_ours(owner) and inspect.isfunction(hook) and hook not in _guards:
            setattr(cls, name, _guarded(hook))
