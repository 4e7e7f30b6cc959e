"""The numbered moves, with what each one does."""

from itertools import groupby

from siegekit.kernel import Move
from siegekit.kernel.base.words import capitalised, wrapped
from siegekit.kernel.table.backstage import meaning_of
from siegekit.kernel.table.view import AnyView
from siegekit.players.terminal.text import by_number, in_columns, one_line

_SHORTEST_RUN = 3
_WIDEST = 36
"""A move that takes more columns than this has its meaning below it."""


def explained(view: AnyView, move: Move) -> str:
    """What a legal move does, as a line that starts with a capital; empty if its own words say it all."""
    return capitalised(one_line(meaning_of(view, move)))


def menu(view: AnyView) -> str:
    """Each move with its meaning beside it. A run of moves that mean the same is listed above that meaning."""
    numbered = by_number(view.legal_moves())
    runs: list[tuple[str, dict[int, Move]]] = []
    for text, group in groupby(numbered.items(), key=lambda item: explained(view, item[1])):
        run = dict(group)
        is_together = len(run) >= _SHORTEST_RUN or not text
        runs += [(text, run)] if is_together else [(text, {number: run[number]}) for number in run]
    digits = len(str(max(numbered)))
    lists = [
        (text, len(run), in_columns(run, digits=digits, least_rows=1 if text else 4)) for text, run in runs
    ]
    width = max(
        (len(listed) for text, n, listed in lists if text and n == 1 and len(listed) <= _WIDEST), default=0
    )
    lines, under = [], digits + 8
    for text, count, listed in lists:
        if not text:
            lines.append(listed)
        elif count == 1 and len(listed) <= width:
            lines.append(wrapped(f"{listed:<{width}}  {text}", indent=width + 2))
        else:
            lines += [listed, wrapped(f"{' ' * under}{'Each: ' * (count > 1)}{text}", indent=under)]
    return "\n".join(lines)
