"""A view of Island Siege as a picture: each seat's imperial card, forts cube by cube, and ships."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from siegekit.islandsiege.content.entries import Building, Ship
from siegekit.islandsiege.content.keywords import BLACK, COLONISTS, COLUMNS, GRAY, SEAT_NAMES, WHITE, Colour
from siegekit.islandsiege.view.text import ability_text, attack_line, commons, headline, held, standing
from siegekit.kernel import Canvas
from siegekit.kernel.base import listing
from siegekit.kernel.formats import FAINT, INK, PAPER

if TYPE_CHECKING:
    from siegekit.islandsiege.view.fields import FortInPlay, View

_MARGIN, _CARD, _GAP, _PER_ROW, _CUBE = 16, 190, 10, 5, 24
_INNER = _PER_ROW * (_CARD + _GAP) - _GAP
_SEAT_FILLS = ("#f7e9a0", "#f6c1b8")
_SEA = "#dcecf7"
_CUBE_FILLS: dict[str, str] = {BLACK: INK, GRAY: "#aeb4bd", WHITE: PAPER}
_LEVELS = ("clear: win", "clear: +1 die", "clear: +1 re-roll")


def draw(view: "View") -> Canvas:
    """The whole table, with the sea between the seats."""
    canvas = Canvas(_INNER + 2 * _MARGIN, 0)
    canvas.text(_MARGIN, 26, headline(view), size=17, bold=True)
    y = _seat(canvas, view, 1, 38)
    y = _sea(canvas, view, y)
    y = _seat(canvas, view, 0, y)
    canvas.text(_MARGIN, y + 12, view.outcome or view.prompt or "", size=14, bold=True, width=_INNER)
    canvas.height = y + 26
    return canvas


def _cube(canvas: Canvas, x: float, y: float, face: str | None) -> None:
    """A cube or a die with its initial, or an empty space."""
    if face is None:
        canvas.rect(x, y, _CUBE - 3, _CUBE - 3, stroke=FAINT, dashed=True, corner=2)
        return
    canvas.rect(x, y, _CUBE - 3, _CUBE - 3, fill=_CUBE_FILLS.get(face, "#fbd5a5"), weight=1.5, corner=2)
    ink = PAPER if face == BLACK else INK
    canvas.text(x + 10.5, y + 15, face[0].upper(), anchor="middle", bold=True, fill=ink)


def _colonists(canvas: Canvas, x: float, y: float, count: int, spaces: int) -> None:
    for number in range(max(count, spaces)):
        canvas.circle(x + 6 + 15 * number, y, 5.5, fill=INK if number < count else PAPER)


def _sea(canvas: Canvas, view: "View", top: float) -> float:
    attack = view.attack
    height = 62 if attack else 30
    canvas.rect(_MARGIN, top, _INNER, height, fill=_SEA, stroke=_SEA)
    canvas.text(_MARGIN + 8, top + 20, commons(view))
    if attack:
        for number, face in enumerate(attack.dice):
            _cube(canvas, _MARGIN + 8 + _CUBE * number, top + 32, face)
        indent = 14 + _CUBE * len(attack.dice)
        canvas.text(_MARGIN + indent, top + 47, attack_line(view), bold=True, width=_INNER - indent)
    return top + height + _GAP


def _seat(canvas: Canvas, view: "View", seat: int, top: float) -> float:
    weight = 2.5 if seat == view.active_player else 1
    canvas.rect(_MARGIN, top, _INNER, 26, fill=_SEAT_FILLS[seat], weight=weight)
    canvas.text(_MARGIN + 8, top + 18, standing(view, seat), size=14, bold=True)
    top += 34
    bottom = _imperial_card(canvas, view.imperial_colonists[seat], view.supplies[seat], top)
    for ship in view.ships[seat]:
        bottom = _staffed(canvas, ship.card, ship.colonists, _MARGIN, bottom + 4)
    lowest = top - _GAP
    for number, fort in enumerate(view.forts[seat]):
        column = number % (_PER_ROW - 1)
        if not column:
            top = lowest + _GAP
        besieger = SEAT_NAMES[1 - seat] if fort.card is view.fleets[1 - seat] else ""
        lowest = max(lowest, _fort(canvas, fort, besieger, _MARGIN + (column + 1) * (_CARD + _GAP), top))
    y = max(bottom, lowest) + 20
    for heading, cards in held(view, seat):
        y = canvas.paragraph(_MARGIN, y, f"{heading}: {listing(cards)}", width=_INNER, size=13)
    return y - 6


def _imperial_card(canvas: Canvas, at_home: int, supply: Mapping[Colour, int], top: float) -> float:
    canvas.rect(_MARGIN, top, _CARD, 116)
    canvas.text(_MARGIN + 8, top + 17, "Imperial card and cubes", bold=True)
    per_level = COLONISTS // len(_LEVELS)
    for level, reward in enumerate(_LEVELS):
        count, y = min(per_level, max(0, at_home - per_level * level)), top + 34 + 17 * level
        _colonists(canvas, _MARGIN + 8, y, count, per_level)
        canvas.text(_MARGIN + 62, y + 4, reward, size=11, fill=FAINT if count else INK, bold=not count)
    for number, (colour, count) in enumerate(supply.items()):
        _cube(canvas, _MARGIN + 8 + 58 * number, top + 86, colour)
        canvas.text(_MARGIN + 33 + 58 * number, top + 101, f"x{count}")
    return top + 116


def _note(canvas: Canvas, words: str, left: float, y: float) -> float:
    return canvas.paragraph(left + 8, y, words, width=_CARD + 4, size=10.5, fill=FAINT)


def _frame(canvas: Canvas, left: float, top: float, bottom: float, weight: float = 1) -> float:
    canvas.rect(left, top, _CARD, bottom - top, fill="none", weight=weight)
    return bottom


def _staffed(canvas: Canvas, card: Building | Ship, colonists: int, left: float, top: float) -> float:
    name = f"Ship: {card}" if isinstance(card, Ship) else card
    canvas.text(left + 8, top + 16, name, size=12, bold=True, width=_CARD - 12)
    _colonists(canvas, left + 8, top + 29, colonists, card.cost)
    return _frame(canvas, left, top, _note(canvas, ability_text(card), left, top + 49) - 6)


def _fort(canvas: Canvas, fort: "FortInPlay", besieger: str, left: float, top: float) -> float:
    """A fort with its front row on top, and its buildings below it."""
    card = fort.card
    canvas.text(left + 8, top + 17, card, size=12, bold=True, width=_CARD - 12)
    label, columns = partial(canvas.text, size=10, fill=FAINT), len(card.shape[0])
    for column in range(columns):
        label(left + 34 + _CUBE * column, top + 33, COLUMNS[column], anchor="middle")
    for row in range(len(card.shape)):
        label(left + 10, top + 53 + _CUBE * row, row + 1)
    label(left + _CARD - 8, top + 53, "front row" if columns < 5 else "", anchor="end")
    for (row, column), cube in zip(card.cells, fort.cubes, strict=True):
        _cube(canvas, left + 24 + _CUBE * column, top + 38 + _CUBE * row, cube)
    y = top + 48 + _CUBE * len(card.shape)
    _colonists(canvas, left + 8, y, fort.colonists, card.colonist_spaces)
    y = _note(canvas, ability_text(card), left, y + 21)
    if besieger:
        canvas.text(left + 8, y + 2, f"{besieger}'s fleet is here", size=11, bold=True)
        y += 15
    y = _frame(canvas, left, top, y - 6, weight=3 if besieger else 1.5)
    for building in fort.buildings:
        y = _staffed(canvas, building.card, building.colonists, left, y + 2)
    return y
