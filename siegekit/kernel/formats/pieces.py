"""What lies on every table: cards, tokens, counts, dice and the players' banners."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.words import capitalised
from siegekit.kernel.formats.elements import id_of, named
from siegekit.kernel.formats.figures import (
    BODY,
    DIM,
    LIGHT,
    NOTHING,
    SMALL,
    Figure,
    Figures,
    apart,
    box,
    column,
    flow,
    layers,
    over,
    path,
    rect,
    row,
    short,
    sized,
    text,
)
from siegekit.kernel.formats.icons import icon
from siegekit.kernel.formats.svg import INK
from siegekit.kernel.packs.content import Entry

INNER = 376
"""The width of a panel's contents."""
GAP = 7
THIRD, HALF = (INNER - 2 * GAP) / 3, (INNER - GAP) / 2
CARD_TEXT = 10.5
CARD_PAD = 6

CREAM, GOLD, STONE = "#fbf6e9", "#f6cd5b", "#cfd5de"
SEAT_COLOURS = ("#7fbfff", "#ffab5e", "#7fdba4", "#f7a1d4", "#f3e272", "#c3b1ff")
"""Light enough for dark words. Each goes with a shape and a letter or number, so colour is never needed."""

_SEAT_SHAPES = ("circle", "square", "diamond", "hexagon", "pentagon", "shield")
_PIPS = ("4", "08", "048", "0268", "02468", "023568")


@remembered
def emblem(seat: int, letter: object, size: float = 20, colour: str | None = None) -> Figure:
    """A seat's own shape, with its letter or number."""
    shape = icon(_SEAT_SHAPES[seat], size, colour or SEAT_COLOURS[seat], INK)
    return over(shape, text(letter, size=max(SMALL, size * 0.55), fill=INK, bold=True))


@remembered
def token(words: object, fill: str = CREAM, size: float = 18, ink: str = INK) -> Figure:
    """A disc with a number on it, which grows sideways for a long one."""
    label = text(words, size=max(SMALL, size * 0.6), fill=ink, bold=True)
    return over(rect(max(size, label.width + 6), size, fill, corner=size / 2), label)


@remembered
def count(picture: str, words: object, fill: str = LIGHT, ink: str = LIGHT, size: float = 14) -> Figure:
    """An icon and a figure."""
    return row([icon(picture, size, fill), text(words, size=max(SMALL, size - 2), fill=ink, bold=True)], 2)


@remembered
def tag(words: object, fill: str = STONE, width: float = INNER, picture: str | None = None) -> Figure:
    """A few dark words on a light ground, at most `width` wide."""
    label = text(words, width - 8 - 13 * bool(picture), size=SMALL, fill=INK, bold=True)
    return box(row([icon(picture, 11, INK) if picture else None, label], 2), fill, pad=(4, 1.5), corner=4)


def several(piece: Figure, number: int, width: float, ink: str = LIGHT) -> Figure:
    """That many of a piece in a row, or one and the number if they do not fit in `width`."""
    if number * (piece.width + 1) <= width:
        return row([piece] * number, 1)
    return row([piece, text(f"\u00d7{number}", fill=ink, bold=True)], 2)


def die(face: int | Figure, size: float = 28, fill: str = CREAM) -> Figure:
    """A die that shows a number of pips, or a figure."""
    body = rect(size, size, fill, INK, corner=size / 5)
    if isinstance(face, Figure):
        return over(body, face)
    if not 1 <= face <= len(_PIPS):
        return over(body, text(face, size=size / 2, fill=INK, bold=True))
    pip = rect(size / 5, size / 5, INK, corner=size / 10)
    places = [divmod(int(place), 3) for place in _PIPS[face - 1]]
    pips = [(size * (0.15 + across / 4), size * (0.15 + down / 4), pip) for down, across in places]
    return named(None, layers(size, size, [(0, 0, body), *pips]), face)


class Face(NamedTuple):
    """What a card shows: a band with its icon and name, then `art`, `words` and `foot`."""

    name: str
    words: str
    tint: str = STONE
    picture: str = "cards"
    id: str | None = None
    art: Figure = NOTHING
    foot: Figure = NOTHING
    copies: int = 1


@remembered
def face_of(entry: Entry, tint: str, picture: str, *, has_id: bool = True) -> Face:
    """A pack's card, with its name and what it does."""
    return Face(entry.name, capitalised(entry.description), tint, picture, id_of(entry) if has_id else None)


@remembered(most=2048)
def card(face: Face, width: float = THIRD, height: float = 0) -> Figure:
    """A card, as tall as its words need and at least `height`."""
    room = width - 2 * CARD_PAD
    copies = token(f"\u00d7{face.copies}", INK, 16, LIGHT) if face.copies > 1 else NOTHING
    name = text(face.name, room - 16 - (copies.width + 4) * (face.copies > 1), size=11, fill=INK, bold=True)
    head = apart(row([icon(face.picture, 13, INK), name], 3), copies, room)
    band = max(head.height + 7, 22)
    body = column([face.art, text(face.words, room, size=CARD_TEXT, fill=INK)])
    foot = face.foot.height + 4 * (face.foot is not NOTHING)
    height = max(height, band + body.height + foot + 10)
    top = f"M0 {short(band)}V6q0-6 6-6H{short(width - 6)}q6 0 6 6V{short(band)}z"
    watermark = min(34, height - band - 6)
    placed = [
        (0, 2, rect(width, height, "#000", corner=6, opacity=0.35)),
        (0, 0, rect(width, height, CREAM, corner=6)),
        (width - watermark - 4, height - watermark - 4, icon(face.picture, round(watermark), "#efe7d2")),
        (0, 0, path(width, band, top, face.tint)),
        (CARD_PAD, (band - head.height) / 2, head),
        (CARD_PAD, band + 4, body),
        (CARD_PAD, height - 5 - face.foot.height, face.foot),
    ]
    return named(face.id, layers(width, height, placed), face.name * bool(face.id))


def cards(faces: Iterable[Face], *, across: int = 0, height: float = 0) -> Figure:
    """Cards in rows of so many `across`, or of two or three, whichever is lower. Equal ones lie in one pile."""
    return _cards(tuple(faces), across, height)


@remembered(most=512)
def _cards(faces: tuple[Face, ...], across: int, height: float) -> Figure:
    piles = [face._replace(copies=copies) for face, copies in Counter(faces).items()]
    if not across:
        return min(_cards(faces, 3, height), _cards(faces, 2, height), key=lambda laid: laid.height)
    width, rows = (INNER + GAP) / across - GAP, []
    for start in range(0, len(piles), across):
        some = piles[start : start + across]
        tallest = max([card(face, width, height).height for face in some])
        rows.append(row([card(face, width, tallest) for face in some], GAP))
    return column(rows, GAP + 1)


@remembered
def card_back(
    width: float, height: float, tint: str = STONE, picture: str = "star", words: str = ""
) -> Figure:
    """A card that lies face down."""
    rim = min(4, width / 8)
    frame = over(
        rect(width, height, "#2b3350", tint), rect(width - 2 * rim, height - 2 * rim, "none", tint, corner=2)
    )
    middle = [icon(picture, round(min(width, height) * 0.42), tint), text(words, width - 12, size=SMALL)]
    return over(frame, column(middle, 2, align=0.5))


def slot(width: float, height: float, words: str = "") -> Figure:
    """An empty place for a card or a piece."""
    return over(rect(width, height, "none", DIM, dashed=True), text(words, width - 8, size=SMALL, fill=DIM))


def hidden_hand(size: int, tint: str, picture: str) -> Figure:
    """The backs of the cards in a hand that the viewer does not know."""
    return several(card_back(18, 25, tint, picture), size, 170)


def button(name: str, label: str) -> Figure:
    """A choice that is not on the table."""
    words = text(label, INNER - 20, size=12.5, fill=INK, bold=True)
    return named(name, box(sized(words, 24, 22), GOLD, pad=(10, 5), corner=8))


@remembered(most=1024)
def banner(sign: Figure, name: str, colour: str, score: Figure = NOTHING, *, active: bool = False) -> Figure:
    """The strip at the top of a player's panel."""
    turn = tag("to play", CREAM, picture="arrow") if active else NOTHING
    right = row([turn, score], 8)
    title = text(name, INNER - sign.width - right.width - 28, size=13, fill=INK, bold=True)
    return box(apart(row([sign, title], 6), right, INNER - 12), colour, pad=(6, 3), width=INNER, corner=7)


def counts(figures: Figures, width: float = INNER) -> Figure:
    """A line of counts and tags."""
    return flow(figures, width, 10)


def section(heading: str, figure: Figure) -> Figure:
    """`figure` under a small heading; nothing if it is nothing."""
    if figure is NOTHING:
        return NOTHING
    return column([text(heading, INNER, size=BODY - 1, fill=DIM, bold=True), figure], 4)
