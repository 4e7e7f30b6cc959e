"""Checks on the plain arguments that callers pass."""

import operator
from typing import Any

from siegekit.kernel.base.errors import OptionError, brief


def whole_number(value: Any) -> int | None:
    """`value` as a plain int if it is of any integer type but bool."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def checked_log(log: object) -> bool:
    """The `log` flag, which must really be a bool."""
    if not isinstance(log, bool):
        raise OptionError(f"Option 'log' takes True or False, not {brief(log)}.")
    return log
