"""Text that is safe to show and fits 80 columns."""

import re
from collections.abc import Sequence

from siegekit.kernel import Event
from siegekit.kernel.spec import Spec
from siegekit.kernel.words import wrapped

WIDTH = 80

# Control codes but the newline, line separators, direction overrides and halves of characters.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: object) -> str:
    """`text` with whatever a terminal would act on spelled out, as in `\\x1b`. Newlines stay."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], str(text))


def one_line(text: object) -> str:
    """Like `printable`, for a name: a newline is spelled out too."""
    return printable(text).replace("\n", "\\n")


def seat_label(spec: Spec, seat: int) -> str:
    """`Seat 0 (Antillians)`, or just `Seat 0` if its name says no more than that."""
    name = spec.seat_names[seat]
    return f"Seat {seat}" if name.casefold() == f"seat {seat}" else f"Seat {seat} ({name})"


def commentary(events: Sequence[Event]) -> str:
    """One indented line, or paragraph, for each event."""
    return "\n".join(wrapped(f"  {event}") for event in events)


def numbered(items: Sequence[object]) -> str:
    """A list counted from 1, running down as many columns as fit."""
    digits = len(str(len(items)))
    cells = [f"  {number:>{digits}}  {one_line(item)}" for number, item in enumerate(items, 1)]
    width = max(map(len, cells), default=0) + 1
    columns = max(1, WIDTH // width)
    rows = max(-(-len(cells) // columns), min(len(cells), 4))
    return "\n".join("".join(cell.ljust(width) for cell in cells[row::rows]).rstrip() for row in range(rows))
