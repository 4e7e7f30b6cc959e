"""The board in a picture of Conquest: a tile for each space, turned and scaled to fill a phone's width."""

from collections import Counter
from itertools import combinations, product
from math import cos, dist, hypot, radians, sin
from typing import NamedTuple, TypeAlias

from siegekit.conquest.content.board import Board
from siegekit.conquest.content.entries import Ship, Unit, location_text
from siegekit.conquest.content.keywords import Armour
from siegekit.conquest.state import Alien, Space
from siegekit.conquest.view.text import place_name
from siegekit.kernel import formats as kit
from siegekit.kernel.base import remembered, tally
from siegekit.kernel.formats import INK, Figure, icon, named

Point: TypeAlias = tuple[float, float]
Figures: TypeAlias = tuple[tuple[int, Alien], ...]
"""The aliens in one space, each with its group."""

HUMANS, ROAD = "#a5281b", "#e8d9a8"

_TALLEST, _LONGEST_STEP = 560, 96
_RADIUS = 0.52
"""From a tile's middle to its corners, in steps."""
_INSIDE = 0.47
"""From a tile's middle to just inside its sides, in steps."""
_APART = 1.06
"""How much further apart sections are drawn than the pack puts them, to leave room for the roads."""
_LEADING, _FLEET_CORNER, _COUNTER_CORNER = 0.5, 7.0, 3.0
_SIGNS = {"burst": "battle", "factory": "factory", "star": "objective", "wave": "coastal"}
_RUBBLE, _RIM = "#a8a59c", "#ffffff40"
_WILDS = ("#2f5a45", "#4b5834", "#2c5560", "#5a4d38", "#3d4c63", "#563f4d")
"""For the unexplored tiles of each section in turn."""


class _Plan(NamedTuple):
    """Where a board's tiles lie in the picture."""

    step: float
    height: float
    middles: dict[str, Point]
    outlines: dict[str, str]
    """By section, a tile's outline about its middle."""


def positions(board: Board, apart: float = 1, *, in_a_grid: bool = False) -> dict[str, Point]:
    """The middle of each space, in steps from the leftmost and the topmost."""
    points = {}
    for place, section in enumerate(board.sections):
        x, y = (3.4 * (place % 2), 3.4 * (place // 2)) if in_a_grid else (section.x / 100, section.y / 100)
        for number, space in enumerate(section.spaces):
            angle, reach = radians(section.facing + 60 * number - 90), min(number, 1)
            points[space] = (x * apart + reach * sin(angle), y * apart - reach * cos(angle))
    return _turned(points, 0)


def _turned(points: dict[str, Point], degrees: float) -> dict[str, Point]:
    c, s = cos(radians(degrees)), sin(radians(degrees))
    points = {space: (x * c - y * s, x * s + y * c) for space, (x, y) in points.items()}
    left, top = (min(point[axis] for point in points.values()) for axis in (0, 1))
    return {space: (x - left, y - top) for space, (x, y) in points.items()}


def _span(points: dict[str, Point]) -> Point:
    return max(x for x, _ in points.values()) + 2 * _RADIUS, max(y for _, y in points.values()) + 2 * _RADIUS


def _hexagon(radius: float, turn: float) -> str:
    """An outline about the origin, with blunt corners."""
    angles = [radians(turn + 60 * corner + side) for corner in range(6) for side in (-6, 6)]
    return kit.through([(radius * sin(angle), -radius * cos(angle)) for angle in angles]) + "z"


@remembered(most=64)
def _plan(board: Board) -> _Plan:
    points = positions(board, _APART)
    if any(dist(a, b) < 0.9 for a, b in combinations(points.values(), 2)):
        points = positions(board, in_a_grid=True)

    def step_at(degrees: int) -> int:
        width, height = _span(_turned(points, degrees))
        return int(min(_LONGEST_STEP, (kit.INNER + 8) / width, max(_TALLEST / height, 56)))

    turn = max(range(0, 180, 30), key=step_at)
    step, points = step_at(turn), _turned(points, turn)
    width, height = _span(points)
    left, radius = (kit.INNER - width * step) / 2, _RADIUS * step
    middles = {space: (left + radius + x * step, radius + y * step) for space, (x, y) in points.items()}
    outlines = {section.letter: _hexagon(radius, section.facing + turn) for section in board.sections}
    return _Plan(step, height * step, middles, outlines)


def picture_of(unit: Unit) -> str:
    """The icon for a kind of human unit."""
    if isinstance(unit, Ship):
        return "sail"
    return "plane" if unit.air else "tank" if unit.armour is Armour.HARD else "soldier"


@remembered
def counter(picture: str, number: int = 1) -> Figure:
    """A human counter."""
    shown = kit.row(
        [icon(picture, 12), kit.text(number, size=kit.SMALL, bold=True) if number > 1 else None], 1
    )
    return kit.box(shown, HUMANS, pad=(1.5, 1.5), corner=_COUNTER_CORNER)


@remembered
def fleet(group: int, saucers: int, allies: int, room: float) -> Figure:
    """One group's aliens in a space: each figure if there is `room`, and otherwise how many there are."""
    colour = kit.SEAT_COLOURS[group]
    shown = [icon("saucer", 12, colour)] * saucers + [icon("bug", 12, colour)] * allies
    if 18 + 13 * len(shown) > room:
        shown = [shown[0], kit.text(len(shown), size=kit.SMALL, bold=True)]
    return kit.box(
        kit.row([kit.emblem(group, group, 14), *shown], 1), INK, pad=(1.5, 0.5), corner=_FLEET_CORNER
    )


def _fits(lines: list[tuple[Figure, float]], reach: float) -> bool:
    """Whether figures in a column lie within `reach` of its middle. Each comes with its corners' radius."""
    lines = [line for line in lines if line[0] is not kit.NOTHING]
    top = -(sum(figure.height + _LEADING for figure, _ in lines) - _LEADING) / 2
    for figure, corner in lines:
        furthest = max(abs(top), abs(top + figure.height))
        if hypot(max(0, figure.width / 2 - corner), furthest - corner) + corner > reach:
            return False
        top += figure.height + _LEADING
    return True


def _pieces(space: Space, figures: Figures, room: float) -> list[Figure]:
    kinds = Counter((group, alien.ally is None) for group, alien in figures)
    fleets = [fleet(group, kinds[group, True], kinds[group, False], room) for group in dict(figures)]
    return fleets + [counter(*kind) for kind in Counter(map(picture_of, space.defenders)).items()]


def _figures_of(space: Space) -> Figure:
    if space.landing_site_of is not None:
        return kit.row(
            [icon("target", 12, INK), kit.emblem(space.landing_site_of, space.landing_site_of, 14)], 2
        )
    if space.location is None:
        return kit.NOTHING
    if space.demolished:
        return icon("flame", 12, INK)
    owner = space.marker
    first = (
        kit.count("shield", space.resistance, HUMANS, INK, 11)
        if owner is None
        else kit.emblem(owner, owner, 14)
    )
    return kit.row([first, kit.count("person", space.population, INK, INK, 11)], 1)


def _figures_in_words(space: Space) -> str:
    """What `_figures_of` shows of a location."""
    if space.demolished:
        return "demolished"
    first = f"Resistance {space.resistance}" if space.marker is None else f"conquered by group {space.marker}"
    return f"{first}, Population {space.population}"


class _Face(NamedTuple):
    """What is drawn on a tile, and whether it has the location's name, its figures, and all the pieces."""

    body: Figure
    has_name: bool
    has_facts: bool
    has_pieces: bool


def _face(space: Space, figures: Figures, label: Figure, step: float, ink: str) -> _Face:
    """The fullest face that stays on the tile. The name gives way first, then the figures, then further pieces."""
    facts, room, reach = _figures_of(space), step * 0.8, step * _INSIDE
    name = kit.text(space.location or "", step * 0.86, size=kit.SMALL, fill=ink, align="middle")
    words = str(space.location).split()
    whole_words = all(kit.text(word, size=kit.SMALL).width <= step * 0.86 for word in words)
    drawn, counted = _pieces(space, figures, room), _pieces(space, figures, 0)
    more = kit.row([label, kit.text("+", size=kit.SMALL, fill=ink, bold=True)], 1)
    corner = _COUNTER_CORNER if space.defenders else _FLEET_CORNER
    ways = [
        (label, kit.flow(pieces, room, 1, leading=1), corner, has_name, has_facts)
        for (has_name, has_facts), pieces in product(
            [(True, True)] * whole_words + [(False, True)] + [(False, False)] * bool(drawn), (drawn, counted)
        )
    ]
    if len(drawn) > 1:
        corner = _FLEET_CORNER if figures else _COUNTER_CORNER
        ways += [(more, counted[0], corner, False, has_facts) for has_facts in (True, False)]
    if drawn:
        ways.append((more, kit.NOTHING, 0, False, True))
    for head, standing, corner, has_name, has_facts in ways:
        lines = [(head, 6.0), *[(name, 6.0)] * has_name, *[(facts, 6.0)] * has_facts, (standing, corner)]
        if _fits(lines, reach):
            break
    body = kit.column([figure for figure, _ in lines], _LEADING, align=0.5)
    return _Face(body, has_name, has_facts, head is label)


def _in_words(space: Space, figures: Figures, damaged: tuple[Ship, ...]) -> list[str]:
    """Who stands in a space."""
    names = [(group, f"{alien.ally or 'saucer'}{' (halted)' * alien.halted}") for group, alien in figures]
    words = [f"group {group}: {tally(name for g, name in names if g == group)}" for group in dict(names)]
    units = [f"damaged {unit}" if unit in damaged else unit.name for unit in space.defenders]
    return words + [tally(units)] * bool(units)


def _small_print(space: Space) -> list[str]:
    """What a location does beyond its figures, while that still matters."""
    location = space.location
    if location is None or space.marker is not None or space.demolished:
        return []
    if not (location.conquered or location.coastal_roll):
        return []
    return [location_text(location).removesuffix(".")]


@remembered(most=4096)
def _tile(
    board: Board, space: Space, figures: Figures, damaged: tuple[Ship, ...], fighting: bool
) -> tuple[Figure, Figure]:
    """A tile about its middle, and a note of whatever has no room on it."""
    plan, location = _plan(board), space.location
    step, outline = plan.step, plan.outlines[space.name[0]]
    owner = space.marker if space.landing_site_of is None else space.landing_site_of
    wild = _WILDS[[*plan.outlines].index(space.name[0]) % len(_WILDS)]
    fill = wild if space.is_empty else _RUBBLE if space.demolished else kit.CREAM
    ground = kit.path(
        0, 0, outline, fill if owner is None else kit.SEAT_COLOURS[owner], _RIM if space.is_empty else None
    )
    ink = "#dbe2e6" if space.is_empty else INK
    signs = {
        "burst": fighting,
        "factory": space.factory,
        "star": space.name in board.objectives,
        "wave": location is not None and (location.coastal or location.coastal_roll > 0),
    }
    shown = [icon(sign, 10, HUMANS if sign == "burst" else ink) for sign, applies in signs.items() if applies]
    label = kit.row(
        [kit.text(space.name, size=kit.SMALL, fill=ink, bold=True), *shown[: 1 if step < 60 else 2]], 1
    )
    face = _face(space, figures, label, step, ink)
    who = _in_words(space, figures, damaged)
    title = " ".join(
        [f"{space.name}: {'; '.join([place_name(space), *who])}.", location.description if location else ""]
    )
    tile = named(
        f"space-{space.name}",
        kit.layers(0, 0, [(0, 0, ground), kit.centred(0, 0, face.body)]),
        title.strip(),
        outline=outline,
    )
    unsaid = not face.has_pieces or bool(damaged) or any(alien.ally for _, alien in figures)
    special = _small_print(space)
    lacking = not face.has_facts if location is None else not face.has_name
    left_out = [place_name(space)] * bool(special or (lacking and not space.is_empty))
    left_out += [_figures_in_words(space)] if location and not face.has_facts else []
    left_out += special + who * unsaid
    left_out += [_SIGNS[sign] for sign, applies in signs.items() if applies][1 if step < 60 else 2 :]
    if not left_out:
        return tile, kit.NOTHING
    head = kit.text(space.name, size=kit.SMALL, bold=True)
    note = kit.text("; ".join(left_out), kit.INNER - head.width - 3, size=kit.SMALL, fill=kit.DIM)
    return tile, kit.row([head, note], 3, align=0)


@remembered(most=64)
def _roads(board: Board) -> Figure:
    """The links between sections, from just inside one tile to just inside the other."""
    plan, lines = _plan(board), ""
    for link in board.links:
        (x, y), (far_x, far_y) = ends = [plan.middles[space] for space in link]
        inside = 0.44 * plan.step / dist(*ends)
        lines += kit.through(
            [(x + (far_x - x) * part, y + (far_y - y) * part) for part in (inside, 1 - inside)]
        )
    strokes = [(INK, plan.step / 6 + 3), (ROAD, plan.step / 6)]
    return kit.layers(
        0, 0, [(0, 0, kit.path(0, 0, lines, "none", ink, weight=round(wide))) for ink, wide in strokes]
    )


@remembered(most=32)
def chart(
    board: Board,
    spaces: tuple[Space, ...],
    aliens: tuple[tuple[Alien, ...], ...],
    damaged: tuple[Ship, ...],
    battle: str | None,
) -> Figure:
    """The board, and below it whatever its tiles have no room for."""
    plan = _plan(board)
    figures: dict[str, Figures] = {}
    for group, row in enumerate(aliens):
        for alien in row:
            figures[alien.space] = (*figures.get(alien.space, ()), (group, alien))
    placed: list[kit.Placed] = []
    notes = []
    for space in spaces:
        hurt = tuple([ship for ship in space.ships if ship in damaged])
        tile, note = _tile(board, space, figures.get(space.name, ()), hurt, space.name == battle)
        placed.append((*plan.middles[space.name], tile))
        notes.append(note)
    return kit.column(
        [
            kit.layers(kit.INNER, plan.height, [*placed, (0, 0, _roads(board))]),
            kit.flow(notes, kit.INNER, 9, leading=1),
        ],
        6,
    )
