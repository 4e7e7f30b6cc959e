"""The map in a picture of Earth Siege: a tile for each region, with its spaces and pieces."""

from collections import Counter
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_TROOP,
    ALLOY,
    BLUE,
    DELEGATION,
    DESTRUCTION,
    ELITE,
    GREEN,
    HUMAN,
    HUMAN_BASE,
    HUMAN_TROOP,
    LEADER,
    RESISTANCE,
    WATER,
    Piece,
    Resource,
    Terrain,
)
from siegekit.earthsiege.state import AlienBase
from siegekit.earthsiege.view.text import base_status
from siegekit.kernel import formats as kit
from siegekit.kernel.base import listing, remembered
from siegekit.kernel.formats import INK, Figure, icon, id_of, named

if TYPE_CHECKING:
    from siegekit.earthsiege.view.fields import View

COLOURS = {HUMAN: kit.SEAT_COLOURS[0], ALIEN: "#d3a6ff"}
PIECES = {
    HUMAN_TROOP: (HUMAN, "soldier"),
    ELITE: (HUMAN, "star"),
    HUMAN_BASE: (HUMAN, "fort"),
    RESISTANCE: (HUMAN, "flag"),
    DELEGATION: (HUMAN, "speech"),
    ALIEN_TROOP: (ALIEN, "alien"),
    LEADER: (ALIEN, "crown"),
}
RESOURCES = {
    ALLOY: ("ingot", "#d5dae2", ""),
    GREEN: ("flask", "#8be08f", "G"),
    BLUE: ("flask", "#8cc4ff", "B"),
    WATER: ("drop", "#8fe3f2", ""),
}

_GROUNDS = {Terrain.EARTH: "#35674a", Terrain.MOON: "#565b68", Terrain.ORBIT: "#141633"}
_SCENERY = {
    Terrain.EARTH: "M0 30l16-16 8 8L40 2l20 28z",
    Terrain.MOON: "M38 12a10 10 0 1 0 0-.01zM18 21a5 5 0 1 0 0-.01z",
    Terrain.ORBIT: "M-20 30Q20 2 60 30z",
}
_ACROSS, _GAP = 3, 13
_TILE = (kit.INNER + _GAP) / _ACROSS - _GAP
_ROOM = _TILE - 10
_ROAD = "#e8d9a8"


class _Contents(NamedTuple):
    """All that a region's tile shows."""

    pieces: tuple[tuple[Piece, int], ...]
    resources: tuple[tuple[Resource, int], ...]
    bases: tuple[AlienBase, ...]
    domination: int
    destruction: int
    permanent: bool
    notes: tuple[str, ...]
    fighting: bool


@remembered
def piece(kind: Piece, size: float = 22) -> Figure:
    """The Human's pieces are round, and the Alien's six-sided."""
    side, picture = PIECES[kind]
    base = icon("circle" if side is HUMAN else "hexagon", size, COLOURS[side], INK)
    return kit.over(base, icon(picture, size * 0.6, INK))


@remembered
def resource(kind: Resource, count: object = "") -> Figure:
    """A resource, with the initial of a Sample's colour."""
    picture, colour, letter = RESOURCES[kind]
    shape = icon(picture, 25, colour, INK)
    if letter:
        initial = kit.text(letter, size=12, fill=INK, bold=True)
        shape = kit.layers(25, 25, [(0, 0, shape), kit.centred(12.5, 17, initial)])
    return kit.row([shape, kit.text(count, size=13, bold=True)], 1)


def space(words: str = "", *, dominated: bool = False, destroyed: bool = False) -> Figure:
    """An income space, with any Domination or Destruction on it."""
    ground = kit.rect(22, 19, COLOURS[ALIEN] if dominated else kit.CREAM, corner=4)
    shown = icon("saucer", 16, INK) if dominated else kit.text(words, size=kit.SMALL, fill=INK, bold=True)
    cell = kit.over(
        kit.rect(max(22, shown.width + 4), 19, kit.CREAM, corner=4) if shown.width > 18 else ground, shown
    )
    if destroyed:
        return kit.layers(
            cell.width, 19, [(0, 0, cell), (cell.width - 9, -5, icon("flame", 13, "#ff7a45", INK))]
        )
    return cell


def _contents(view: "View", region: Region) -> _Contents:
    pieces = view.pieces
    stock = {ALLOY: view.alloys[region], **Counter(filter(None, view.samples[region])), WATER: region.water}
    lying = Counter(kind for at, kind in view.face_down if at is region)
    notes = [f"{count} {kind.label} face down" for kind, count in lying.items()]
    notes += ["base hidden"] * (region in view.hidden_bases) + ["nuclear"] * region.nuclear
    notes += [f"{view.terraformed.count(region)} terraformed"] * (region in view.terraformed)
    if region.spaces:
        threat = view.threat_in(region)
        notes += (
            ["surrendered"]
            if view.has_surrendered(region)
            else [f"Threat {threat}"] * (threat != view.threat)
        )
    notes += ["funded"] * (region in view.funded)
    return _Contents(
        tuple([(kind, count) for kind in PIECES if (count := pieces[kind][region])]),
        tuple([(kind, int(count)) for kind, count in stock.items() if count]),
        tuple([base for base in view.alien_bases if base.region is region]),
        view.domination[region],
        pieces[DESTRUCTION][region],
        region in view.permanent,
        tuple(notes),
        view.combat is not None and view.combat.region is region,
    )


def _base(base: AlienBase) -> Figure:
    marks = [icon("eye", 13, INK)] * base.detection + [
        piece(base.occupant, 18) if base.occupant else kit.NOTHING
    ]
    head = kit.flow([kit.count("dome", base.number, INK, INK, 16), *marks], _ROOM - 8, 3)
    words = kit.text(base_status(base), _ROOM - 8, size=kit.SMALL, fill=INK)
    tile = kit.box(kit.column([head, words], 1), COLOURS[ALIEN], pad=(4, 2), width=_ROOM)
    return named(f"base-{base.number}", tile, f"Alien base {base.number}: {base_status(base)}")


@remembered(most=1024)
def _inside(region: Region, held: _Contents, far: tuple[Region, ...]) -> Figure:
    spaces = [
        space(f"${income}", dominated=at < held.domination, destroyed=at < held.destruction)
        for at, income in enumerate(region.spaces)
    ]
    spaces += [kit.row([kit.text("+", bold=True), space(dominated=True)], 1)] * held.permanent
    pieces = [
        named(
            f"piece-{kind}-{region.slug}",
            kit.row([piece(kind, 24), kit.text(count, size=13, bold=True)], 1),
            kind.label,
        )
        for kind, count in held.pieces
    ]
    stock = [
        named(f"resource-{kind}-{region.slug}", resource(kind, "" if kind is WATER else count), kind.label)
        for kind, count in held.resources
    ]
    notes = [*held.notes, *[f"also borders {listing(far)}"] * bool(far)]
    return kit.column(
        [
            kit.text(region, _ROOM, size=12, bold=True),
            kit.tag("Combat", "#ff9d85", picture="burst") if held.fighting else None,
            kit.flow(spaces, _ROOM, 3),
            kit.flow(pieces, _ROOM, 3),
            *map(_base, held.bases),
            kit.flow(stock, _ROOM, 3),
            kit.text(" \u00b7 ".join(notes), _ROOM, size=kit.SMALL, fill="#e2eadf"),
        ],
        5,
    )


@remembered(most=256)
def _ground(terrain: Terrain, height: float) -> Figure:
    """A tile, with hills, craters or the curve of the Earth in its corner."""
    scenery = kit.path(60, 30, _SCENERY[terrain], "#fff", opacity=0.1)
    ground = kit.rect(_TILE, height, _GROUNDS[terrain], "#ffffff40", corner=12)
    return kit.layers(_TILE, height, [(0, 0, ground), (_TILE - 66, height - 30, scenery)])


def _cells(regions: tuple[Region, ...]) -> dict[Region, tuple[int, int]]:
    """Each region's column and row: the pack's own, unless they are too many across or two share a cell."""
    cells = {region: region.position for region in regions}
    if len(set(cells.values())) == len(cells) and all(column < _ACROSS for column, _ in cells.values()):
        return cells
    in_order = sorted(regions, key=lambda region: region.position[::-1])
    return {region: (at % _ACROSS, at // _ACROSS) for at, region in enumerate(in_order)}


def chart(view: "View") -> Figure:
    """The tiles, with a road between neighbours that touch. Other borders are written on the tile."""
    cells, neighbours = _cells(view.regions), view.spec.content.neighbours

    def touch(one: Region, other: Region) -> bool:
        return all(abs(a - b) <= 1 for a, b in zip(cells[one], cells[other], strict=True))

    insides = {
        region: _inside(
            region, _contents(view, region), tuple([n for n in neighbours[region] if not touch(region, n)])
        )
        for region in cells
    }
    heights = [0.0] * (max(row for _, row in cells.values()) + 1)
    for region, (_, row) in cells.items():
        heights[row] = max(heights[row], insides[region].height + 12, 64)
    tops = [0, *accumulate(height + _GAP * bool(height) for height in heights)]

    def end(region: Region, towards: Region) -> tuple[float, float]:
        (column, row), (across, down) = cells[region], cells[towards]
        x = column * (_TILE + _GAP) + _TILE / 2 + (across - column) * (_TILE / 2 - 6)
        return x, tops[row] + heights[row] / 2 + (down - row) * (heights[row] / 2 - 6)

    pairs = [(a, b) for a in cells for b in neighbours[a] if touch(a, b) and cells[a] < cells[b]]
    roads = "".join([kit.through([end(a, b), end(b, a)]) for a, b in pairs])
    placed: list[kit.Placed] = [(0, 0, kit.path(0, 0, roads, "none", _ROAD, weight=5))]
    for region, (column, row) in cells.items():
        tile = kit.layers(
            _TILE, heights[row], [(0, 0, _ground(region.terrain, heights[row])), (5, 6, insides[region])]
        )
        title = f"{region}. {region.description}"
        placed.append((column * (_TILE + _GAP), tops[row], named(id_of(region), tile, title)))
    return kit.layers(kit.INNER, tops[-1] - _GAP, placed)
