"""Small helpers for the sentences that prompts, events and views are made of."""

import textwrap
from collections import Counter
from collections.abc import Iterable


def capitalised(text: str) -> str:
    """`text` with a capital first, and the rest as it is."""
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 ship`, `3 ships`."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listing(items: Iterable[object], *, last: str = "and", empty: str = "nothing") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words) or empty


def tally(items: Iterable[object], *, empty: str = "none") -> str:
    """`Mover x2, Roamer`: each distinct item once, with its number of copies."""
    return ", ".join(f"{item} x{n}" if n > 1 else str(item) for item, n in Counter(items).items()) or empty


def wrapped(line: str, *, indent: int = 4) -> str:
    """`line` folded to 80 columns, with its continuations indented."""
    return textwrap.fill(line, 80, subsequent_indent=" " * indent, break_on_hyphens=False)
