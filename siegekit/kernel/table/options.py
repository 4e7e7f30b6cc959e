"""A game's options: their base class, and reading them from what a caller typed."""

import functools
import inspect
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from types import NoneType
from typing import Any, ParamSpec, Self, TypeVar

from attrs import fields_dict, frozen

from siegekit.kernel.base.arguments import whole_number
from siegekit.kernel.base.errors import OptionError, brief, did_you_mean
from siegekit.kernel.base.hints import Hint, field_types, shape_of
from siegekit.kernel.base.names import slug
from siegekit.kernel.packs.content import Entry

P = ParamSpec("P")
R = TypeVar("R")
E = TypeVar("E", bound=Entry)

_WRONG = object()


@frozen(kw_only=True)
class GameOptions(Mapping[str, Any]):
    """A game's options, readable as attributes or as a mapping: `new_game(name, **spec.options)`.

    Fields are typed int, bool, str, `Literal`, `tuple[X, ...]`, `None` or unions of those.
    """

    def checked(self, content: Any) -> Self:
        """The options in their one canonical form, or an `OptionError` that says why they cannot be played."""
        return self

    def __getitem__(self, name: str) -> Any:
        return getattr(self, fields_dict(type(self))[name].name)

    def __iter__(self) -> Iterator[str]:
        return iter(fields_dict(type(self)))

    def __len__(self) -> int:
        return len(fields_dict(type(self)))


def entry_named(option: str, name: str, entries: tuple[E, ...]) -> E:
    """The entry that an option names, in any letter case."""
    for entry in entries:
        if entry.slug == slug(name):
            return entry
    names = [entry.name for entry in entries]
    raise OptionError(
        f"Option {option!r} names {brief(name)}, which this pack lacks.{did_you_mean(name, names)}"
        f" Choose from: {', '.join(names)}."
    )


def _read(hint: Hint, value: object) -> object:
    shape = shape_of(hint)
    if shape.is_union:
        return next((read for arm in shape.arguments if (read := _read(arm, value)) is not _WRONG), _WRONG)
    if shape.is_literal:
        read = value.strip().casefold() if isinstance(value, str) else whole_number(value)
        return read if read is not None and read in shape.arguments else _WRONG
    if shape.origin is tuple:
        items = (
            tuple(_read(shape.arguments[0], item) for item in value)
            if isinstance(value, list | tuple)
            else None
        )
        return _WRONG if items is None or _WRONG in items else items
    if hint is int:
        return _WRONG if (number := whole_number(value)) is None else number
    if hint is str and isinstance(value, str | Entry):
        return str(value)
    return value if isinstance(value, hint) else _WRONG


def _wanted(hint: Hint) -> str:
    shape = shape_of(hint)
    if shape.is_union:
        return " or ".join(map(_wanted, shape.arguments))
    if shape.is_literal:
        return " or ".join(map(repr, shape.arguments))
    if shape.origin is tuple:
        return f"a list, each item {_wanted(shape.arguments[0])}"
    return {int: "a whole number", bool: "True or False", str: "a name", NoneType: "None"}[hint]


def _refuse_unknown(given: Mapping[str, Any], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            raise OptionError(
                f"There is no option {brief(name)}.{did_you_mean(name, known)} The options are: {', '.join(known)}."
            )


def read_options(cls: type[GameOptions], given: Mapping[str, Any], content: Any) -> GameOptions:
    """Check `given` against the types of `cls`, and then against the game's own conditions."""
    hints = field_types(cls)
    _refuse_unknown(given, [*hints, "seed", "content", "max_steps", "log", "chance"])
    values = {name: _read(hints[name], value) for name, value in given.items()}
    for name, value in values.items():
        if value is _WRONG:
            words = re.findall("'(.*?)'", _wanted(hints[name]))
            raise OptionError(
                f"Option {name!r} takes {_wanted(hints[name])}, not {brief(given[name])}."
                + did_you_mean(brief(given[name]), words)
            )
    return cls(**values).checked(content)


def checks_options(new_game: Callable[P, R]) -> Callable[P, R]:
    """Make a typed `new_game` answer an unknown keyword with an `OptionError`, not a `TypeError`."""
    known = dict(inspect.signature(new_game).parameters)

    @functools.wraps(new_game)
    def checking(*args: P.args, **kwargs: P.kwargs) -> R:
        _refuse_unknown(kwargs, known)
        return new_game(*args, **kwargs)

    return checking
