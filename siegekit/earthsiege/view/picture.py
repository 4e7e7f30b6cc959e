"""A view of Earth Siege as a picture: the tracks, a box for each region, and both mats."""

from typing import TYPE_CHECKING

from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_TROOP,
    CRISIS_SPACES,
    DELEGATION,
    DESTRUCTION,
    DOMINATION_TO_WIN,
    DOMINATION_TOKENS,
    ELITE,
    HUMAN,
    HUMAN_BASE,
    HUMAN_TROOP,
    LEADER,
    MAX_THREAT,
    RESISTANCE,
    YEARS,
    Piece,
    Side,
    Terrain,
)
from siegekit.earthsiege.view import text
from siegekit.kernel import Canvas
from siegekit.kernel.base import counted
from siegekit.kernel.formats import FAINT, INK, PAPER, SEAT_FILLS

if TYPE_CHECKING:
    from siegekit.earthsiege.view.fields import View

_FILL = {HUMAN: SEAT_FILLS[0], ALIEN: SEAT_FILLS[1]}
_MARGIN, _TOP, _WIDTH, _HEIGHT, _GAP = 34, 112, 296, 168, 24
_LETTERS = {HUMAN_TROOP: "T", ELITE: "E", HUMAN_BASE: "B", ALIEN_TROOP: "T", LEADER: "L"}
_SIDE = {HUMAN_TROOP: HUMAN, ELITE: HUMAN, HUMAN_BASE: HUMAN, ALIEN_TROOP: ALIEN, LEADER: ALIEN}


def draw(view: "View") -> Canvas:
    """The whole table."""
    columns, rows = (max(region.position[axis] for region in view.regions) + 1 for axis in (0, 1))
    canvas = Canvas(2 * _MARGIN + max(columns, 3) * (_WIDTH + _GAP) - _GAP, 0)
    canvas.text(_MARGIN, 28, text.headline(view), size=17, bold=True)
    _tracks(canvas, view)
    _connections(canvas, view, columns)
    for region in view.regions:
        _region(canvas, view, region)
    y: float = _TOP + rows * (_HEIGHT + _GAP)
    _key(canvas, view, y)
    y += 34
    for line in text.combat_lines(view):
        y = canvas.paragraph(_MARGIN, y, line, width=canvas.width - 2 * _MARGIN, size=14) + 8
    half = (canvas.width - 2 * _MARGIN + _GAP) / 2
    y = max([_mat(canvas, view, side, _MARGIN + half * at, y, half - _GAP) for at, side in enumerate(Side)])
    status = view.outcome or view.prompt or ""
    canvas.height = canvas.paragraph(_MARGIN, y + 12, status, width=canvas.width - 2 * _MARGIN, size=14) + 4
    return canvas


def _cell(canvas: Canvas, x: float, y: float, label: object, *, marked: bool) -> None:
    canvas.rect(x, y, 30, 26, fill=INK if marked else PAPER)
    canvas.text(x + 15, y + 18, label, anchor="middle", bold=marked, fill=PAPER if marked else INK)


def _tracks(canvas: Canvas, view: "View") -> None:
    notes = {space: deck.label for space, deck in CRISIS_SPACES.items()} | {DOMINATION_TO_WIN: "wins at end"}
    canvas.text(_MARGIN, 52, "Domination placed", size=12, bold=True)
    for space in range(1, DOMINATION_TOKENS + 1):
        x = _MARGIN + 33 * (space - 1)
        _cell(canvas, x, 58, space, marked=space <= view.score)
        canvas.text(x + 15, 97, notes.get(space, ""), size=10, anchor="middle", fill=FAINT)
    for left, name, levels, now in (
        (500, "Threat", range(MAX_THREAT + 1), view.threat),
        (760, "Year", range(1, YEARS + 1), view.year),
    ):
        canvas.text(left, 52, name, size=12, bold=True)
        for at, level in enumerate(levels):
            _cell(canvas, left + 33 * at, 58, level, marked=level == now)


def _corner(region: Region) -> tuple[float, float]:
    column, row = region.position
    return _MARGIN + column * (_WIDTH + _GAP), _TOP + row * (_HEIGHT + _GAP)


def _centre(region: Region) -> tuple[float, float]:
    x, y = _corner(region)
    return x + _WIDTH / 2, y + _HEIGHT / 2


def _connections(canvas: Canvas, view: "View", columns: int) -> None:
    """Lines between centres, under the boxes. One that goes round the world leaves by the map's edge."""
    for region, neighbours in view.spec.content.neighbours.items():
        x, y = _centre(region)
        for other in neighbours:
            if columns > 2 and abs(region.position[0] - other.position[0]) == columns - 1:
                outward = 1 if region.position[0] else -1
                edge = x + outward * (_WIDTH / 2 + 14)
                canvas.line(x, y, edge, y, weight=4)
                canvas.text(edge + 9 * outward, y + 4, "\u21c4", anchor="middle")
            else:
                canvas.line(x, y, *_centre(other), weight=4)


def _region(canvas: Canvas, view: "View", region: Region) -> None:
    x, y = _corner(region)
    fighting = view.combat is not None and view.combat.region is region
    off_earth = region.terrain is not Terrain.EARTH
    fill = "#eef0f4" if off_earth else PAPER
    canvas.rect(x, y, _WIDTH, _HEIGHT, fill=fill, weight=4 if fighting else 1, dashed=off_earth)
    canvas.text(x + 10, y + 20, region.name, size=15, bold=True, width=130)
    tags = ["nuclear"] * region.nuclear + ["water"] * region.water + ["FUNDED"] * (region in view.funded)
    canvas.text(x + _WIDTH - 10, y + 20, ", ".join(tags), size=11, anchor="end")
    _spaces(canvas, view, region, x + 10, y + 28)
    pieces = view.pieces
    for side, left in ((HUMAN, x + 20), (ALIEN, x + 172)):
        present = [piece for piece, owner in _SIDE.items() if owner is side and pieces[piece][region]]
        for at, piece in enumerate(present):
            _piece(canvas, piece, left + 48 * at, y + 76)
            canvas.text(left + 48 * at + 15, y + 81, f"\u00d7{pieces[piece][region]}", bold=True)
    if any(base.region is region for base in view.alien_bases):
        _alien_base(canvas, x + _WIDTH - 22, y + 76)
    lines = _facts(view, region)
    step = min(14, 66 / max(len(lines), 1))
    for at, line in enumerate(lines):
        canvas.text(x + 10, y + 105 + step * at, line, size=min(11, step), width=_WIDTH + 20)


def _spaces(canvas: Canvas, view: "View", region: Region, x: float, y: float) -> None:
    step = min(40, 190 / (len(region.spaces) + 1))
    for space, income in enumerate(region.spaces):
        left, dominated = x + step * space, space < view.domination[region]
        _cell(canvas, left, y, "D" if dominated else f"${income}", marked=dominated)
        if space < view.pieces[DESTRUCTION][region]:
            for start, end in ((0, 26), (26, 0)):
                canvas.line(left, y + start, left + 30, y + end, weight=2, stroke="#c0392b")
    end_x = x + step * len(region.spaces)
    if region in view.permanent:
        _cell(canvas, end_x, y, "D+", marked=True)
    if region.spaces:
        status = "SURRENDERED" if view.has_surrendered(region) else f"Threat {view.threat_in(region)}"
        canvas.text(x + _WIDTH - 20, y + 18, status, size=11, anchor="end", bold=True)


def _facts(view: "View", region: Region) -> list[str]:
    delegations = counted(view.pieces[DELEGATION][region], "Delegation")
    resistance = f"{view.pieces[RESISTANCE][region]} Resistance, {delegations}"
    stock = [counted(view.alloys[region], "Alloy")] * bool(view.alloys[region])
    samples = [str(sample) for sample in view.samples[region] if sample]
    stock += [f"Samples: {', '.join(samples)}"] * bool(samples)
    lying = sum(at is region for at, _ in view.face_down)
    notes = [f"{lying} face down"] * bool(lying) + ["Human base hidden"] * (region in view.hidden_bases)
    notes += [f"{view.terraformed.count(region)} terraformed"] * (region in view.terraformed)
    bases = [f"Alien base {b.number}: {text.base_status(b)}" for b in view.alien_bases if b.region is region]
    return list(filter(None, [resistance * bool(region.spaces), "; ".join(stock), ", ".join(notes), *bases]))


def _piece(canvas: Canvas, piece: Piece, x: float, y: float) -> None:
    """Human Forces are circles, bases squares and Alien Forces diamonds."""
    fill = _FILL[_SIDE[piece]]
    if piece is HUMAN_BASE:
        canvas.rect(x - 11, y - 11, 22, 22, fill=fill, corner=1)
    elif _SIDE[piece] is HUMAN:
        canvas.circle(x, y, 11, fill=fill)
    else:
        canvas.polygon([(x, y - 14), (x + 14, y), (x, y + 14), (x - 14, y)], fill=fill)
    canvas.text(x, y + 4, _LETTERS[piece], size=12, anchor="middle", bold=True)


def _alien_base(canvas: Canvas, x: float, y: float) -> None:
    canvas.polygon([(x, y - 15), (x + 15, y + 11), (x - 15, y + 11)], fill=_FILL[ALIEN])
    canvas.text(x, y + 8, "B", size=12, anchor="middle", bold=True)


def _key(canvas: Canvas, view: "View", y: float) -> None:
    x: float = _MARGIN + 12
    for piece in _LETTERS:
        _piece(canvas, piece, x, y - 4)
        canvas.text(x + 18, y, piece.label, size=11)
        x += 48 + 6 * len(piece.label)
    _alien_base(canvas, x, y - 4)
    canvas.text(x + 18, y, "Alien Base", size=11)
    canvas.text(x + 90, y, "D Domination, D+ permanent, crossed out: Destruction", size=11)


def _mat(canvas: Canvas, view: "View", side: Side, x: float, y: float, width: float) -> float:
    canvas.rect(x, y - 12, width, 24, fill=_FILL[side])
    canvas.text(x + 8, y + 5, text.standing(view, side), size=12, bold=True, width=width + 20)
    lines = text.details(view, side)
    if side is ALIEN:
        lines += [*text.holding_box(view), *(f"Crisis: {crisis}" for crisis in view.crises)]
    y += 30
    for line in lines:
        y = canvas.paragraph(x + 8, y, line, width=width + 30) + 2
    return y
