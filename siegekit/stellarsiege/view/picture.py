"""A view of Stellar Siege as a picture: the row of planets, with seat 1's forces above and seat 0's below."""

from typing import TYPE_CHECKING

from siegekit.kernel import Canvas
from siegekit.kernel.formats import FAINT, PAPER, SEAT_FILLS
from siegekit.stellarsiege.events import planet_label
from siegekit.stellarsiege.view.text import details, headline, standing

if TYPE_CHECKING:
    from siegekit.stellarsiege.view.fields import View

_MARGIN, _COLUMN, _CARD_HEIGHT, _PLANET_HEIGHT = 16, 128, 19, 138
_WIDTH = 2 * _MARGIN + 8 * _COLUMN


def draw(view: "View") -> Canvas:
    """The whole table."""
    canvas = Canvas(_WIDTH, 0)
    canvas.text(_MARGIN, 26, headline(view), size=17, bold=True)
    y = _seat(canvas, view, 1, 38)
    y = _forces(canvas, view, 1, y)
    y = _planets(canvas, view, y)
    y = _forces(canvas, view, 0, y)
    y = _seat(canvas, view, 0, y)
    canvas.text(_MARGIN, y + 12, view.outcome or view.prompt or "", size=14, bold=True)
    canvas.height = y + 26
    return canvas


def _seat(canvas: Canvas, view: "View", seat: int, top: float) -> float:
    width = _WIDTH - 2 * _MARGIN
    canvas.rect(
        _MARGIN, top, width, 26, fill=SEAT_FILLS[seat], weight=2.5 if seat == view.active_player else 1
    )
    canvas.text(_MARGIN + 8, top + 18, standing(view, seat), size=14, bold=True)
    y = top + 44
    for line in details(view, seat):
        y = canvas.paragraph(_MARGIN + 8, y, line, width=width, size=13)
    return y - 6


def _forces(canvas: Canvas, view: "View", seat: int, top: float) -> float:
    """Each force as a stack that grows away from its planet, with its value next to the planet."""
    values = view.force_values
    height = _CARD_HEIGHT * max(2, *values[seat]) + 24
    for index, force in enumerate(view.forces[seat]):
        left = _MARGIN + index * _COLUMN + 4
        leads = values[seat][index] > values[1 - seat][index]
        label = f"{len(force)}{' - leads' if leads else ''}"
        canvas.text(left + 60, top + (height - 7 if seat else 16), label, anchor="middle", bold=leads)
        for row, alien in enumerate(force):
            y = top + (height - 22 - (row + 1) * _CARD_HEIGHT if seat else 24 + row * _CARD_HEIGHT)
            canvas.rect(left, y, _COLUMN - 8, _CARD_HEIGHT - 2, fill=SEAT_FILLS[seat])
            canvas.text(left + 60, y + 12, alien, size=10, anchor="middle", width=_COLUMN)
    return top + height + (0 if seat else 8)


def _planets(canvas: Canvas, view: "View", top: float) -> float:
    for index, (planet, first, second) in enumerate(zip(view.planets, *view.force_values, strict=True)):
        left = _MARGIN + index * _COLUMN + 4
        fill = PAPER if first == second else SEAT_FILLS[second > first]
        canvas.rect(left, top, _COLUMN - 8, _PLANET_HEIGHT, corner=10)
        canvas.circle(left + 60, top + 26, 19, fill=fill, weight=2)
        canvas.text(left + 60, top + 32, planet_label(planet.number), size=17, anchor="middle", bold=True)
        canvas.text(left + 60, top + 62, planet, anchor="middle", bold=True, width=_COLUMN - 12)
        canvas.paragraph(
            left + 60, top + 78, planet.description, width=118, size=10, anchor="middle", fill=FAINT, lines=5
        )
    return top + _PLANET_HEIGHT
