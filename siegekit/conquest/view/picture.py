"""A view of Conquest as a picture: the board above, and a panel for each group below."""

from collections import Counter
from math import cos, radians, sin
from typing import TYPE_CHECKING

from siegekit.conquest.content.board import Board
from siegekit.conquest.state import Space
from siegekit.conquest.view import text
from siegekit.kernel import Canvas
from siegekit.kernel.formats import FAINT, INK, PAPER, SEAT_FILLS

if TYPE_CHECKING:
    from siegekit.conquest.view.fields import View

Point = tuple[float, float]

_STEP = 132
_RADIUS = 58
_MARGIN = 16
_TOP = 40
_PANEL = 290
_EMPTY_FILL = "#f3f4f6"
_LEGEND = (
    "R Resistance, P Population, ~ coastal. Flag: a group's Conquest marker (F: with a factory)."
    " Oval G0:3+1: group 0 has three saucers and one ally."
    " Dark bar: human counters (* damaged). Double ring: objective."
)


def _positions(board: Board) -> dict[str, Point]:
    """The middle of each space, measured from the leftmost and the topmost."""
    points = {}
    for section in board.sections:
        for number, space in enumerate(section.spaces):
            angle, reach = radians(section.facing + 60 * number - 90), min(number, 1)
            points[space] = (section.x / 100 + reach * sin(angle), section.y / 100 - reach * cos(angle))
    left, top = min(x for x, _ in points.values()), min(y for _, y in points.values())
    return {space: ((x - left) * _STEP, (y - top) * _STEP) for space, (x, y) in points.items()}


def draw(view: "View") -> Canvas:
    points = _positions(view.board)
    span = max(x for x, _ in points.values())
    width = max(span + 2 * (_RADIUS + _MARGIN), 2 * _PANEL + 3 * _MARGIN)
    points = {space: (x + (width - span) / 2, y + _TOP + _RADIUS) for space, (x, y) in points.items()}
    canvas = Canvas(width, 0)
    canvas.text(_MARGIN, 24, text.headline(view), size=15, bold=True, width=width)
    for space, point in points.items():
        for near in view.board.neighbours(space):
            if space < near:
                canvas.line(*point, *points[near], stroke=FAINT if space[0] == near[0] else INK, weight=4)
    battle = view.battle
    for space, point in points.items():
        _draw_space(canvas, view, view.spaces[space], *point, battle is not None and battle.space == space)
    for space in sorted({alien.space for aliens in view.aliens for alien in aliens}):
        _draw_aliens(canvas, view, space, points[space][0], points[space][1] + 9)
    y = max(y for _, y in points.values()) + _RADIUS + 24
    y = canvas.paragraph(_MARGIN, y, _LEGEND, width=width - 2 * _MARGIN, size=11, fill=FAINT)
    y = _draw_groups(canvas, view, y) + 8
    for line in [*text.affairs(view), view.outcome or view.prompt or ""]:
        y = canvas.paragraph(_MARGIN, y, line, width=width - 2 * _MARGIN, size=13)
    canvas.height = y
    return canvas


def _draw_space(canvas: Canvas, view: "View", space: Space, x: float, y: float, in_battle: bool) -> None:
    owner = space.marker if space.landing_site_of is None else space.landing_site_of
    fill = SEAT_FILLS[owner] if owner is not None else _EMPTY_FILL if space.is_empty else PAPER
    stroke = FAINT if space.is_empty and not in_battle else INK
    weight = 5 if in_battle else 1
    canvas.circle(x, y, _RADIUS, fill=fill, stroke=stroke, weight=weight, dashed=space.is_empty)
    if space.name in view.board.objectives:
        canvas.circle(x, y, _RADIUS - 4, fill="none")
    canvas.text(x - 10 * (space.marker is not None), y - 39, space.name, size=12, anchor="middle", bold=True)
    if not space.is_empty:
        canvas.text(x, y - 23, text.place_name(space), size=11, anchor="middle", width=104)
    if location := space.location:
        coast = " ~" if location.coastal or location.coastal_roll else ""
        figures = "demolished" if space.demolished else f"R{space.resistance}  P{space.population}{coast}"
        canvas.text(x, y - 8, figures, size=12, anchor="middle", bold=True)
    if space.marker is not None:
        left, top = x + 6, y - 54
        canvas.line(left, top, left, top + 22, weight=2)
        canvas.rect(left, top, 24, 16, corner=0)
        canvas.text(left + 12, top + 13, f"{space.marker}{'F' * space.factory}", anchor="middle", bold=True)
    if space.defenders:
        _draw_defenders(canvas, view, space, x, y)


def _draw_defenders(canvas: Canvas, view: "View", space: Space, x: float, y: float) -> None:
    names = Counter(f"{unit}{'*' * (unit in view.damaged_ships)}" for unit in space.defenders)
    labels = [f"{count} {name}" if count > 1 else name for name, count in names.items()]
    for row, label in enumerate(labels if len(labels) <= 3 else [*labels[:2], f"{len(labels) - 2} more"]):
        canvas.rect(x - 44, y + 21 + 13 * row, 88, 12, fill=INK, corner=2)
        canvas.text(x, y + 31 + 13 * row, label, size=10, anchor="middle", fill=PAPER, width=92)


def _draw_aliens(canvas: Canvas, view: "View", space: str, x: float, y: float) -> None:
    present = [
        (g, here) for g, row in enumerate(view.aliens) if (here := [a for a in row if a.space == space])
    ]
    width = min(72, 112 / max(1, len(present)))
    for place, (group, aliens) in enumerate(present):
        allies = sum(alien.ally is not None for alien in aliens)
        label = f"G{group}:{len(aliens) - allies}{f'+{allies}' if allies else ''}"
        left = x + width * (place - len(present) / 2)
        canvas.rect(left + 1, y - 9, width - 2, 19, fill=SEAT_FILLS[group], weight=1.5, corner=9)
        canvas.text(left + width / 2, y + 5, label, size=min(15, width / 4), anchor="middle", bold=True)


def _draw_groups(canvas: Canvas, view: "View", y: float) -> float:
    """Panels side by side, as many as fit. Returns the next free baseline."""
    groups = range(len(view.races))
    columns = min(len(groups), int((canvas.width - _MARGIN) // (_PANEL + _MARGIN)), 3)
    width = (canvas.width - _MARGIN) / columns - _MARGIN
    for first in groups[::columns]:
        bottom = y
        for group in groups[first : first + columns]:
            left, line_y = _MARGIN + (group - first) * (width + _MARGIN), y + 38
            canvas.rect(left, y, width, 22, fill=SEAT_FILLS[group])
            canvas.text(left + 6, y + 16, text.group_title(view, group), bold=True, width=width)
            for line in text.group_lines(view, group):
                line_y = canvas.paragraph(left + 6, line_y, line, width=width + 20)
            bottom = max(bottom, line_y)
        y = bottom
    return y
