"""A table as panels of a phone's width, with the question, the choices, the last play and a legend."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from attrs import frozen

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.formats.elements import MARK, Element, finished, ids_in
from siegekit.kernel.formats.figures import DIM, SMALL, Figure, Figures, column, flow, row, text
from siegekit.kernel.formats.pieces import GAP, GOLD, INNER, Face, button, cards, section
from siegekit.kernel.formats.svg import escaped

WIDTH = 400
EVENTS_READ = 24
"""How far back the start of the last play is looked for."""
STARS, WAVES = "h.5", "q4-4 8 0t8 0"

_GLINTS = {STARS: 0.45, WAVES: 0.12}
_MARGIN, _PAD = 4, 8
_EVENTS_TOLD = 4
_TYPE = 'font-family="Helvetica, Arial, \'Liberation Sans\', sans-serif" fill-rule="evenodd"'
_CHANGED = Figure(20, 13, f'<rect x="1" y="1" width="18" height="11" rx="3" fill="none"{MARK}/>')


class Panel(NamedTuple):
    """A part of a picture that can stand alone."""

    name: str
    height: int
    markup: str


def panel(name: str, fill: str, figures: Figures, *, motif: str = "") -> Panel:
    """Figures of at most `INNER` wide, one below another on a plate that is strewn with `STARS` or `WAVES`."""
    body = column(figures, GAP + 1)
    plate = round(body.height) + 2 * _PAD
    size = f'width="{WIDTH - 2 * _MARGIN}" height="{plate}"'
    ground = f'<rect x="{_MARGIN}" y="{_MARGIN}" {size} rx="10" fill="{fill}"/>'
    inset = _MARGIN + _PAD
    if motif:
        strewn = "".join(
            [f"M{12 + at * at * 37 % 357} {y}{motif}" for at, y in enumerate(range(14, plate - 6, 11))]
        )
        pen = 'stroke="#fff" stroke-width="1.5" stroke-linecap="round"'
        ground += f'<path d="{strewn}" fill="none" {pen} opacity="{_GLINTS[motif]}"/>'
    return Panel(
        name, plate + 2 * _MARGIN, f'{ground}<g transform="translate({inset} {inset})">{body.markup}</g>'
    )


def legend(fill: str, aim: str, keys: Iterable[tuple[Figure, str]], notes: Iterable[str] = ()) -> Panel:
    """How the game is won, what each symbol stands for, and what else is printed on the board."""
    entries = [
        row([symbol, text(meaning, INNER - symbol.width - 4, size=SMALL, fill=DIM)])
        for symbol, meaning in (*keys, (_CHANGED, "changed by the last play and what followed"))
    ]
    small_print = column([text(note, INNER, size=SMALL, fill=DIM) for note in notes], 2)
    return panel("legend", fill, [text(aim, INNER, size=SMALL + 0.5), flow(entries, INNER, 11), small_print])


@frozen(kw_only=True)
class Picture:
    """What a game draws. The question and the last play go between its `table` and its `seats`."""

    background: str
    plate: str
    table: Sequence[Panel]
    seats: Sequence[Panel]
    openers: tuple[type, ...]
    """The events with which a play begins. A view knows no steps, which would give away passed windows.

    Leave out what often follows unasked, such as a forced pass: it would hide the play that led to it.
    """
    touched: Callable[[object], Iterable[str]]
    """The ids of what an event changed."""

    def parts(
        self, *, title: str, status: str, choices: Iterable[Element], events: Sequence[object], columns: int
    ) -> list[str]:
        """The finished SVG, in pieces that many pictures share. `choices` are all that the legal moves point at."""
        start = len(events) - 1
        while start > 0 and not isinstance(events[start], self.openers):
            start -= 1
        latest = events[max(start, 0) :]
        drawn = frozenset[str]().union(*[ids_in(each.markup) for each in (*self.table, *self.seats)])
        missing = {each.id: each for each in choices if escaped(each.id) not in drawn}
        told = latest if len(latest) <= _EVENTS_TOLD else (latest[0], "\u2026", *latest[1 - _EVENTS_TOLD :])
        question = _question(self.plate, " ".join(map(str, told)), status, (*missing.values(),))
        changed = frozenset([escaped(name) for event in latest for name in self.touched(event)])
        panels, taken = [], set[str]()
        for name, height, markup in (*self.table, *[question] * bool(told or status), *self.seats):
            ids = ids_in(markup)
            panels.append(Panel(name, height, finished(markup, ids & changed, ids.intersection(taken), name)))
            taken |= ids
        return _document(title, self.background, panels, len(self.table), columns)


@remembered(most=256)
def _question(fill: str, news: str, status: str, choices: tuple[Element, ...]) -> Panel:
    offered = cards(Face(each.label, each.text, GOLD, "cards", each.id) for each in choices if each.text)
    buttons = flow(
        [button(each.id, each.label) for each in choices if not each.text], INNER, GAP, leading=GAP
    )
    question = text(status, INNER, size=13, fill=GOLD, bold=True)
    return panel("question", fill, [section("Last play", text(news, INNER)), question, offered, buttons])


def _columns(heights: list[int], columns: int) -> list[int]:
    """Each panel's column, in order, so that the tallest column is as short as can be."""
    ends = [0, *accumulate(heights)]
    for limit in sorted({end - start for end in ends for start in ends if end - start >= max(heights)}):
        places, used = [0], 0
        for height in heights:
            full = used + height > limit
            places.append(places[-1] + full)
            used = height if full else used + height
        if places[-1] < columns:
            break
    return places[1:]


def _document(title: str, background: str, panels: list[Panel], on_table: int, columns: int) -> list[str]:
    places = _columns([each.height for each in panels], columns) if columns > 1 else [0] * len(panels)
    bottoms = [0] * (places[-1] + 1)
    parts: list[str] = []
    for number, (place, (name, height, markup)) in enumerate(zip(places, panels, strict=True)):
        parts += (
            f'<svg id="panel-{name}" class="{"table" if number < on_table else "seat"}" x="{WIDTH * place}"'
            f' y="{bottoms[place]}" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" {_TYPE}>',
            markup,
            "</svg>",
        )
        bottoms[place] += height
    width, height = WIDTH * len(bottoms), max(bottoms)
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="img"><title>{escaped(title)}</title>'
        f'<rect width="{width}" height="{height}" fill="{background}"/>'
    )
    return [head, *parts, "</svg>"]
