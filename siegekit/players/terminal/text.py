"""Text that is safe to show and fits 80 columns."""

import re
from collections.abc import Mapping, Sequence

from siegekit.kernel import Event, Move, Pass
from siegekit.kernel.base.words import wrapped
from siegekit.kernel.table.spec import Spec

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


def by_number(moves: Sequence[Move]) -> dict[int, Move]:
    """The number to type for each move. `pass` is 0, and among `bid 2` and `bid 3`, 2 cannot mean `bid 3`."""
    menu = _own_numbers(moves)
    for move in moves:
        if isinstance(move, Pass) and 0 not in menu:
            menu[0] = move
    placed = set(menu.values())
    menu.update(enumerate([move for move in moves if move not in placed], max(menu, default=0) + 1))
    return dict(sorted(menu.items()))


def _own_numbers(moves: Sequence[Move]) -> dict[int, Move]:
    """The moves that end in a number, if they are most of the plays and differ in nothing else."""
    plays = [move for move in moves if not isinstance(move, Pass)]
    found = [(match, move) for move in plays if (match := re.fullmatch("(.*) ([0-9]{1,6})", str(move)))]
    if 2 * len(found) <= len(plays) or len({match[1] for match, _ in found}) > 1:
        return {}
    return {int(match[2]): move for match, move in found}


def in_columns(menu: Mapping[int, object], *, digits: int = 1, least_rows: int = 4) -> str:
    """Numbered items, running down as many columns as fit."""
    digits = max(digits, len(str(max(menu, default=0))))
    cells = [f"  {number:>{digits}}  {one_line(item)}" for number, item in menu.items()]
    width = max(map(len, cells), default=0) + 1
    columns = max(1, WIDTH // width)
    rows = max(-(-len(cells) // columns), min(len(cells), least_rows))
    return "\n".join("".join(cell.ljust(width) for cell in cells[row::rows]).rstrip() for row in range(rows))
