"""A view of Skirmish for Earth as a picture: the Target and Flagpole, the bids, the hands and the Continents."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from siegekit.kernel import formats as kit
from siegekit.kernel.base import counted, remembered
from siegekit.kernel.formats import (
    INK,
    STARS,
    WAVES,
    Figure,
    Panel,
    Picture,
    icon,
    id_of,
    legend,
    named,
    panel,
)
from siegekit.skirmish import events
from siegekit.skirmish.content.entries import Action, Continent, Territory, as_sentences
from siegekit.skirmish.content.keywords import FLAGS
from siegekit.skirmish.view.text import notes, piles

if TYPE_CHECKING:
    from siegekit.skirmish.view.fields import View

_NIGHT, _PLATE, _MAT, _OCEAN, _LAND, _OUT = "#0b1420", "#182636", "#26394f", "#123c5c", "#2f6b4f", "#8d9a98"
_ATTACK, _TRICK = "#f2a391", "#b9c8f5"
_TO_COME, _TARGET, _DISCARDED = -1, -2, -3
"""Where a Territory is, if no seat owns it."""
_OPENERS = (events.Committed, events.Deployed, events.RivalChosen)


def draw(view: "View") -> Picture:
    """The whole table."""
    hands = [_hand(seat, hand, seat == view.seat) for seat, hand in enumerate(view.known_hands) if hand]
    return Picture(
        background=_NIGHT,
        plate=_PLATE,
        table=[_round(view)],
        seats=[*hands, _world(view), _legend()],
        openers=_OPENERS,
        touched=_touched,
    )


def _touched(event: object) -> Iterator[str]:
    match event:
        case events.Captured() | events.TargetDiscarded():
            yield id_of(event.territory)
        case events.RoundBegan():
            yield "target"
        case events.FlagMoved() | events.TieBroken():
            yield "flagpole"
        case events.Committed() | events.Deployed() | events.Passed() | events.ShipsRemoved():
            yield f"bid-{event.seat}"
        case events.ReserveChanged() | events.Drew() | events.Discarded() | events.CardHandedOver():
            yield f"reserve-{event.seat}"


def _flag(seat: int, size: float = 20) -> Figure:
    return kit.emblem(seat, FLAGS[seat][0], size)


def _round(view: "View") -> Panel:
    title = "Game over" if view.is_over else f"Round {view.round} of {view.last_round}"
    seats = range(view.spec.num_players)
    across = 2 if len(seats) in (2, 4) else 3
    width = kit.HALF if across == 2 else kit.THIRD
    mats = [_mat(view, seat, width - 8) for seat in seats]
    rows = []
    for start in seats[::across]:
        height = max(mat.height for mat in mats[start : start + across]) + 8
        rows.append(
            kit.row(
                [
                    named(
                        f"seat-{seat}",
                        kit.box(mats[seat], _MAT, pad=(4, 4), width=width, height=height, corner=8),
                    )
                    for seat in seats[start : start + across]
                ],
                kit.GAP,
            )
        )
    left = kit.column([kit.text(title, size=14, bold=True), _target(view)], 6)
    return panel(
        "board",
        _PLATE,
        [kit.apart(left, _flagpole(view.flagpole), kit.INNER), kit.column(rows, kit.GAP)],
        motif=STARS,
    )


def _target(view: "View") -> Figure:
    if (target := view.target) is None:
        return kit.NOTHING
    worth = [
        kit.count("star", counted(target.score, "point"), INK, INK),
        kit.count("saucer", f"Salvage {target.salvage}", INK, INK),
    ]
    words = f"{target.continent}. {view.spec.content.continent_of(target).description}"
    return kit.card(
        kit.Face(f"Target: {target}", words, kit.GOLD, "target", "target", kit.counts(worth, 240)), 256
    )


@remembered
def _flagpole(seats: tuple[int, ...]) -> Figure:
    flags = [
        kit.layers(
            84,
            17,
            [
                (0, 0, kit.path(84, 17, "M0 0h84l-8 8.5 8 8.5H0z", kit.SEAT_COLOURS[seat])),
                (3, 0.5, kit.row([_flag(seat, 16), kit.text(FLAGS[seat], size=11, fill=INK, bold=True)])),
            ],
        )
        for seat in seats
    ]
    hoisted = kit.column(flags, 2)
    pole = kit.row([kit.rect(3, hoisted.height + 8, kit.DIM, corner=1), hoisted], 0, align=0.2)
    return named(
        "flagpole", kit.column([kit.text("Top Flag wins ties", size=kit.SMALL, fill=kit.DIM), pole], 3)
    )


def _mat(view: "View", seat: int, width: float) -> Figure:
    colour, points, action = kit.SEAT_COLOURS[seat], view.scorecards[seat], view.played[seat]
    name = kit.text(FLAGS[seat] if seat != view.seat else "You", size=12, fill=INK, bold=True)
    head = kit.apart(
        kit.row([_flag(seat, 18), name], 3), kit.count("star", points.total, INK, INK), width - 8
    )
    sources = f"Territories {points.territories}, bonuses {points.continents}, Ships {points.ships}"
    stock = [
        kit.count("saucer", view.reserves[seat], size=15),
        kit.count("cards", view.hand_sizes[seat], size=15),
    ]
    if action:
        card = kit.card(_face(action, width, has_id=False), width, 62)
    elif view.face_down[seat]:
        card = kit.card_back(width, 62, colour, "saucer", "face-down")
    else:
        card = kit.slot(width, 62, "no Action yet" * (not view.is_over))
    ships = view.deployed[seat]
    bid = (
        kit.row([kit.token(ships, colour), kit.several(icon("saucer", 16, colour), ships, width - 26)])
        if ships
        else None
    )
    return kit.column(
        [
            named(f"score-{seat}", kit.box(head, colour, pad=(4, 2), width=width), sources),
            named(f"reserve-{seat}", kit.counts(stock, width)),
            named(f"bid-{seat}", kit.column([card, bid], 5)),
            kit.flow(
                [
                    kit.tag(note, kit.GOLD if note == "Initiative" else kit.STONE)
                    for note in notes(view, seat)
                ],
                width,
            ),
        ],
        7,
    )


@remembered(most=512)
def _face(action: Action, width: float, *, has_id: bool) -> kit.Face:
    """Where its Attack is a plain number for each cost, a row of Ships for each stands above its words."""
    attacks = [(ships, action.attack_with(ships)) for ships in action.deployments]
    attacking = bool(action.attack)
    face = kit.face_of(
        action, _ATTACK if attacking else _TRICK, "burst" if attacking else "bolt", has_id=has_id
    )
    if "X" in action.costs or not all(attack for _, attack in attacks):
        return face
    arrow = icon("arrow", 9, "#7b8494")
    rows = [
        kit.row([kit.count("saucer", ships, INK, INK), arrow, kit.count("burst", attack, "#b3341c", INK)])
        for ships, attack in attacks
    ]
    art = kit.flow(rows, width - 2 * kit.CARD_PAD, 10, leading=1)
    return face._replace(art=art, words=as_sentences(action.effects))


@remembered(most=256)
def _hand(seat: int, hand: tuple[Action, ...], own: bool) -> Panel:
    banner = kit.banner(
        _flag(seat), "Your hand" if own else f"In {FLAGS[seat]}'s hand", kit.SEAT_COLOURS[seat]
    )
    faces = [_face(action, kit.THIRD, has_id=own) for action in hand]
    return panel(f"seat-{seat}", _PLATE, [banner, kit.cards(faces, across=3, height=92)])


def _world(view: "View") -> Panel:
    fates = [(territory, _TO_COME) for territory in view.territories_to_come]
    fates += [(territory, _DISCARDED) for territory in view.discarded_territories]
    fates += [(territory, seat) for seat, owned in enumerate(view.territories) for territory in owned]
    if view.target and len(fates) < view.last_round:
        fates.append((view.target, _TARGET))
    content = view.spec.content
    order = {territory: place for place, territory in enumerate(content.territories)}
    fates.sort(key=lambda fate: order[fate[0]])
    lands = [
        _continent(continent, here)
        for continent in content.continents
        if (here := tuple([fate for fate in fates if fate[0].continent == continent.name]))
    ]
    the_map = kit.flow(lands, kit.INNER, kit.GAP, leading=kit.GAP, align=0)
    return panel(
        "world",
        _OCEAN,
        [the_map, kit.text(piles(view), kit.INNER, size=kit.SMALL, fill=kit.DIM)],
        motif=WAVES,
    )


@remembered(most=512)
def _continent(continent: Continent, fates: tuple[tuple[Territory, int], ...]) -> Figure:
    room = kit.THIRD - 8
    bonus = f"bonus {' / '.join(map(str, continent.bonus)) or 'none'}"
    heading = kit.column([kit.text(continent, room, bold=True), kit.text(bonus, room, size=kit.SMALL)], 0)
    tiles = [_territory(territory, fate, room) for territory, fate in fates]
    land = kit.box(kit.column([heading, *tiles], 3), _LAND, pad=(4, 5), width=kit.THIRD, corner=10)
    return named(id_of(continent), land, continent.description)


def _territory(territory: Territory, fate: int, width: float) -> Figure:
    if fate >= 0:
        fill, sign, where = kit.SEAT_COLOURS[fate], _flag(fate, 16), FLAGS[fate]
    else:
        fill, sign, where = {
            _TO_COME: (kit.CREAM, kit.NOTHING, "to come"),
            _TARGET: (kit.GOLD, icon("target", 16, INK), "Target"),
            _DISCARDED: (_OUT, icon("cross", 12, INK), "discarded"),
        }[fate]
    score = kit.token(territory.score, INK, 15, kit.LIGHT)
    name = kit.text(territory, width - score.width - 27, size=kit.SMALL, fill=INK)
    tile = kit.box(kit.apart(kit.row([score, name], 3), sign, width - 4), fill, pad=(2, 2), width=width)
    return named(id_of(territory), tile, f"{territory}: {where}")


@remembered
def _legend() -> Panel:
    aim = (
        "Lay an Action face-down, then bid Ships onto it. It works only if they match a cost exactly; X is any"
        " number up to 6. The highest Attack captures the Target, and the most points win."
    )
    keys = [
        (icon("saucer"), "Ships: in Reserve, bid, or a cost"),
        (icon("burst", 14, _ATTACK), "Attack"),
        (icon("star"), "points"),
        (icon("cards"), "Actions in hand"),
        (icon("target", 14, kit.GOLD), "Target"),
        (icon("cross", 12), "discarded"),
        (kit.text("bonus 0 / 1", size=kit.SMALL), "for owning one, two\u2026 there"),
    ]
    return legend(_PLATE, aim, keys)
