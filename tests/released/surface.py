"""The names that programs and saves rely on, read from today's code."""

import importlib
import inspect
import pkgutil
from enum import Enum
from typing import get_args

import attrs

import siegekit
from siegekit.games import game_module
from siegekit.kernel import Entry, Event, Move, Task, Term
from siegekit.kernel.base.hints import field_types
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.table.catalogue import classes_of_game
from siegekit.kernel.table.zones import stocks_of

NEEDS_AN_EXTRA = (
    "siegekit.adapters.gymnasium",
    "siegekit.adapters.openspiel",
    "siegekit.adapters.pettingzoo",
)


def public_modules():
    """The names of the modules that have an `__all__`."""
    found = [module.name for module in pkgutil.walk_packages(siegekit.__path__, "siegekit.")]
    names = ["siegekit", *(name for name in found if "__main__" not in name)]
    return [
        name for name in names if name in NEEDS_AN_EXTRA or hasattr(importlib.import_module(name), "__all__")
    ]


def _exports(module):
    module = importlib.import_module(module)
    return {f"{module.__name__}.{name}": getattr(module, name) for name in module.__all__}


def _members(cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("siegekit")]
    return sorted({member for base in ours for member in vars(base) if member[0] != "_"})


def public_names(module):
    """Each name that a module exports, with its parameters or its public members."""
    names = {}
    for name, thing in _exports(module).items():
        parts = inspect.signature(thing).parameters if inspect.isroutine(thing) else []
        names[name] = " ".join(_members(thing) if inspect.isclass(thing) else parts)
    return names


def _signature(function):
    """`seat count= *log=`: a star marks a keyword-only parameter, and an equals sign a default."""
    return " ".join(
        f"{'*' * (part.kind is part.KEYWORD_ONLY)}{part.name}{'=' * (part.default is not part.empty)}"
        for part in inspect.signature(function).parameters.values()
        if part.name not in ("self", "cls") and part.kind not in (part.VAR_POSITIONAL, part.VAR_KEYWORD)
    )


def _constructor(cls):
    if not attrs.has(cls):
        return _signature(cls)
    return " ".join(
        f"{'*' * field.kw_only}{field.alias}{'=' * (field.default is not attrs.NOTHING)}"
        for field in sorted(attrs.fields(cls), key=lambda field: field.kw_only)
        if field.init
    )


def signatures(module):
    """How each function, constructor and method that a module exports is called."""
    found = {}
    for name, thing in _exports(module).items():
        if inspect.isroutine(thing):
            found[name] = _signature(thing)
        elif inspect.isclass(thing) and not issubclass(thing, Enum | Exception | int):
            # Only the kernel builds these.
            if thing.__name__ not in ("Game", "GameView", "Spec", "Table", "View", "Zone"):
                found[name] = _constructor(thing)
            for member in _members(thing):
                if member in vars(thing) and inspect.isroutine(method := getattr(thing, member)):
                    found[f"{name}.{member}"] = _signature(method)
    return found


def _gather(hint, found):
    """Add the enums and attrs classes that a field of this type can hold."""
    for part in get_args(hint):
        _gather(part, found)
    if isinstance(hint, type) and hint not in found and not issubclass(hint, Move):
        if issubclass(hint, Enum):
            found[hint] = "enum", [str(member.value) for member in hint]
        elif attrs.has(hint):
            kind = next((base for base in (Task, Event, Term, Entry) if issubclass(hint, base)), None)
            # A printed text is stored only where a pack gives one, which no earlier pack could.
            stored = [name for name in field_types(hint) if (kind, name) != (Entry, "printed_text")]
            found[hint] = stored_name(kind) if kind else "record", stored
            for part in field_types(hint).values():
                _gather(part, found)


def stored_names(name):
    """The fields or values of every class that a save of this game can hold, and the names of its zones."""
    specs = [siegekit.new_game(name, **options).spec for options in game_module(name).PRESETS.values()]
    found = {}
    _gather(specs[0]._rules.state_type, found)
    _gather(type(specs[0].content), found)
    for base in (Task, Event, Term):
        for cls in classes_of_game(specs[0], base).values():
            _gather(cls, found)
    names = {f"{kind} {stored_name(cls)}": " ".join(parts) for cls, (kind, parts) in found.items()}
    for spec in specs:
        for stock in stocks_of(spec._layout):
            names |= {f"zone {zone.name}": stock.name for zone in stock.zones}
    return dict(sorted(names.items()))
