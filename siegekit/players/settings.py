"""Checking and showing the settings that players and the arena take, and calling their hooks."""

import math
from collections.abc import Mapping
from numbers import Real
from typing import TypeVar

from siegekit.kernel import Game, Move
from siegekit.kernel.base.arguments import whole_number
from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.view import AnyView

F = TypeVar("F")


def count(name: str, value: object, least: int = 1) -> int:
    """`value` as a whole number from `least` up."""
    number = whole_number(value)
    if number is None or number < least:
        raise OptionError(f"{name!r} takes a whole number from {least} up, not {brief(value)}.")
    return number


def stream(rng: object) -> None:
    """Refuse anything but an `Rng` as a search's source of chance."""
    if not isinstance(rng, Rng):
        raise OptionError(f"A search takes a siegekit.Rng, such as Rng(0), not {brief(rng)}.")


def amount(name: str, value: object) -> float:
    """`value` as a finite number from 0 up."""
    found = _finite(value)
    if found is None or found < 0:
        raise OptionError(f"{name!r} takes a number from 0 up, not {brief(value)}.")
    return found


def number(name: str, value: object) -> float:
    """`value` as a finite number."""
    found = _finite(value)
    if found is None:
        raise OptionError(f"{name!r} takes a finite number, not {brief(value)}.")
    return found


def _finite(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, Real):
        return None
    try:
        return float(value) if math.isfinite(value) else None
    except OverflowError:
        return None


def function(name: str, value: F) -> F:
    """`value`, if it is a function or `None`."""
    if value is not None and not callable(value):
        raise OptionError(f"{name!r} takes a function, not {brief(value)}.")
    return value


def decision(view: AnyView) -> tuple[int, tuple[Move, ...]]:
    """The seat and the legal moves of a view that has a decision to make."""
    if isinstance(view, Game):
        raise OptionError("A player takes a view, not the game: pass game.view(game.current_player).")
    seat, moves = view.seat, view.legal_moves()
    if seat is None or not moves:
        raise OptionError(f"{view!r} has nothing to decide: pass game.view(game.current_player).")
    return seat, moves


def call_hook(player: object, name: str, view: AnyView) -> None:
    """Run `player`'s `start` or `finish`, if it has one."""
    if callable(hook := getattr(player, name, None)):
        hook(view)


def written(player: object, settings: Mapping[str, object]) -> str:
    """A `repr` that shows every setting but `None`s, so that the arena can tell two players apart."""
    shown = (f"{name}={_named(value)}" for name, value in settings.items() if value is not None)
    return f"{type(player).__name__}({', '.join(shown)})"


def _named(value: object) -> str:
    return getattr(value, "__qualname__", None) or repr(value)
