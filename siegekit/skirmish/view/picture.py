"""A view of Skirmish for Earth as a picture: the Continents, the Target and Flagpole, the bids, and hands."""

from typing import TYPE_CHECKING

from siegekit.kernel import Canvas
from siegekit.kernel.formats import FAINT, INK, PAPER, SEAT_FILLS
from siegekit.skirmish.content.entries import Action, Continent, Territory
from siegekit.skirmish.content.keywords import FLAGS
from siegekit.skirmish.view.text import headline, label, notes, piles

if TYPE_CHECKING:
    from siegekit.skirmish.view.fields import View

_WIDTH, _MARGIN, _GAP = 1040, 16, 8
_INNER = _WIDTH - 2 * _MARGIN
_ROW, _CARD_HEIGHT, _SIDE = 24, 96, 150
_COLUMNS, _CARDS_A_ROW = 6, 4
_SHIPS_DRAWN = 10
_BACK = "#d5d8e0"


def draw(view: "View") -> Canvas:
    """The whole table."""
    canvas = Canvas(_WIDTH, 0)
    canvas.text(_MARGIN, 26, headline(view), size=17, bold=True)
    canvas.text(_WIDTH - _MARGIN, 26, piles(view), anchor="end", fill=FAINT)
    y = _world(canvas, view, 40)
    y = _target(canvas, view, y)
    _flagpole(canvas, view, y)
    y = _seats(canvas, view, y)
    y = _hands(canvas, view, y)
    canvas.height = canvas.paragraph(
        _MARGIN, y + 14, view.outcome or view.prompt or "", width=_INNER, size=14
    )
    return canvas


def _world(canvas: Canvas, view: "View", top: float) -> float:
    content, width = view.spec.content, (_INNER + _GAP) / _COLUMNS
    for start in range(0, len(content.continents), _COLUMNS):
        top = _GAP + max(
            _continent(canvas, view, continent, _MARGIN + column * width, top, width - _GAP)
            for column, continent in enumerate(content.continents[start : start + _COLUMNS])
        )
    return top


def _fates(view: "View") -> list[tuple[Territory, str, str]]:
    """Every Territory card in the order of the pack, with a word for where it is and a fill."""
    fates = [(territory, "", PAPER) for territory in view.territories_to_come]
    fates += [(territory, "out", _BACK) for territory in view.discarded_territories]
    for seat, owned in enumerate(view.territories):
        fates += [(territory, FLAGS[seat], SEAT_FILLS[seat]) for territory in owned]
    if view.target and len(fates) < view.last_round:
        fates.append((view.target, "Target", PAPER))
    return sorted(fates, key=lambda fate: view.spec.content.territories.index(fate[0]))


def _continent(
    canvas: Canvas, view: "View", continent: Continent, left: float, top: float, width: float
) -> float:
    canvas.text(left, top + 13, continent, bold=True, width=width)
    bonus = " / ".join(map(str, continent.bonus)) or "none"
    canvas.text(left, top + 28, f"bonus {bonus}", size=11, fill=FAINT, width=width)
    y = top + 35
    for territory, fate, fill in _fates(view):
        if territory.continent == continent.name:
            canvas.rect(
                left, y, width, _ROW - 3, fill=fill, weight=3 if fate == "Target" else 1, dashed=not fate
            )
            canvas.text(
                left + 5, y + 15, f"{territory.score} {territory}", size=11, width=width - 7 * len(fate)
            )
            canvas.text(left + width - 4, y + 15, fate, size=10, anchor="end", bold=True)
            y += _ROW
    return y


def _target(canvas: Canvas, view: "View", top: float) -> float:
    if view.target is None:
        return top
    canvas.rect(_MARGIN, top, _INNER, 30, weight=3)
    words = f"Target: {view.target}. {view.target.description}"
    canvas.text(_WIDTH / 2, top + 20, words, size=15, anchor="middle", bold=True, width=_INNER)
    return top + 30 + _GAP + 2


def _flagpole(canvas: Canvas, view: "View", top: float) -> None:
    pole = _MARGIN + 8
    canvas.text(_MARGIN, top + 14, "Flagpole (top wins ties)", size=11, bold=True)
    canvas.line(pole, top + 24, pole, top + 44 + 30 * len(view.flagpole), weight=3)
    for place, seat in enumerate(view.flagpole):
        y = top + 28 + 30 * place
        corners = [(pole, y), (pole + 104, y), (pole + 92, y + 12), (pole + 104, y + 24), (pole, y + 24)]
        canvas.polygon(corners, fill=SEAT_FILLS[seat])
        canvas.text(pole + 10, y + 17, FLAGS[seat])


def _seats(canvas: Canvas, view: "View", top: float) -> float:
    width = (_INNER - _SIDE + _GAP) / view.spec.num_players
    for seat in range(view.spec.num_players):
        _seat(canvas, view, seat, _MARGIN + _SIDE + seat * width, top, width - _GAP)
    return top + 238 + _GAP


def _seat(canvas: Canvas, view: "View", seat: int, left: float, top: float, width: float) -> None:
    points, action = view.scorecards[seat], view.played[seat]
    canvas.rect(left, top, width, 238, fill=SEAT_FILLS[seat], weight=3 if seat == view.current_player else 1)
    left, width = left + _GAP, width - 2 * _GAP
    canvas.text(left, top + 20, label(view, seat), size=14, bold=True)
    canvas.text(left + width, top + 21, points.total, size=18, anchor="end", bold=True)
    sources = f"land {points.territories} + bonus {points.continents} + Ships {points.ships}"
    canvas.text(left, top + 37, sources, size=10)
    canvas.text(left, top + 56, f"Reserve {view.reserves[seat]}, hand {view.hand_sizes[seat]}")
    if action:
        _card(canvas, action, left, top + 66, width)
    else:
        down = view.face_down[seat]
        canvas.rect(left, top + 66, width, _CARD_HEIGHT, fill=_BACK if down else "none", dashed=not down)
        canvas.text(left + width / 2, top + 118, "face-down" if down else "no Action", anchor="middle")
    canvas.text(left, top + 182, f"Deployed {view.deployed[seat]}", bold=True)
    for ship in range(min(view.deployed[seat], _SHIPS_DRAWN)):
        x = left + 14 * ship
        canvas.polygon([(x, top + 204), (x + 6, top + 190), (x + 12, top + 204)], fill=INK)
    canvas.text(left, top + 226, ", ".join(notes(view, seat)), size=12)


def _card(canvas: Canvas, action: Action, left: float, top: float, width: float) -> None:
    canvas.rect(left, top, width, _CARD_HEIGHT)
    canvas.text(left + 6, top + 17, action, size=12, bold=True, width=width - 12)
    canvas.paragraph(left + 6, top + 33, action.description, width=width, size=11, lines=5)


def _hands(canvas: Canvas, view: "View", top: float) -> float:
    width, height = (_INNER - _SIDE) / _CARDS_A_ROW, _CARD_HEIGHT + _GAP
    for seat, hand in enumerate(view.known_hands):
        if hand:
            rows = -(-len(hand) // _CARDS_A_ROW)
            canvas.rect(_MARGIN, top, _INNER, rows * height + _GAP, fill=SEAT_FILLS[seat])
            whose = "Your hand" if seat == view.seat else f"In {FLAGS[seat]}'s hand"
            canvas.text(_MARGIN + _GAP, top + 24, whose, bold=True)
            for place, action in enumerate(hand):
                row, column = divmod(place, _CARDS_A_ROW)
                _card(
                    canvas, action, _MARGIN + _SIDE + column * width, top + _GAP + row * height, width - _GAP
                )
            top += rows * height + 2 * _GAP
    return top
