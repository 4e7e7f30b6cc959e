"""A view of Island Siege as a picture: two islands with their forts cube by cube, and the sea between them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from siegekit.islandsiege import events
from siegekit.islandsiege.content.entries import Building, Card, Fort, ImperialCard, Ship, ability_text
from siegekit.islandsiege.content.keywords import (
    BLACK,
    COLONISTS,
    COLOURS,
    COLUMNS,
    GRAY,
    LEADERSHIP,
    SEAT_NAMES,
    TARGET,
    WHITE,
    WINNING_COINS,
    Colour,
    Cubes,
)
from siegekit.islandsiege.view.text import held
from siegekit.kernel import formats as kit
from siegekit.kernel.base import counted, remembered
from siegekit.kernel.formats import (
    INK,
    PAPER,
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

if TYPE_CHECKING:
    from siegekit.islandsiege.view.fields import CardInPlay, FortInPlay, View

_DEEP, _PLATE, _SEA, _ISLAND, _PENCIL = "#082436", "#123a52", "#17618a", "#2c5a45", "#6f6a5c"
_SEAT_COLOURS = ("#f3e272", "#f79a8c")
_CUBE_FILLS: dict[str, str] = {BLACK: "#15181f", GRAY: "#9aa1ac", WHITE: PAPER}
_KINDS = {Fort: ("#d5cdbb", "fort"), Building: ("#e9b98c", "house"), Ship: ("#9fd3ee", "sail")}
_LEVELS = ("win", "+1 die", "+1 re-roll")
_ROOM = kit.THIRD - 2 * kit.CARD_PAD
_OPENERS = (
    *(events.Drew, events.Gave, events.BuiltFort, events.Built, events.Attacked),
    *(events.Rerolled, events.Used, events.SecondWaveLaunched, events.Reinforced),
)


def draw(view: "View") -> Picture:
    """The whole table, with the viewer's island nearest."""
    near = view.seat or 0
    hands = [hand for seat in (near, 1 - near) if (hand := _hand(view, seat))]
    return Picture(
        background=_DEEP,
        plate=_PLATE,
        table=[_island(view, 1 - near), _sea(view), _island(view, near)],
        seats=[*hands, _legend()],
        openers=_OPENERS,
        touched=_touched,
    )


def _touched(event: object) -> Iterator[str]:
    match event:
        case events.BuiltFort() | events.Placed() | events.CubeDestroyed() | events.Attacked() if event.fort:
            yield id_of(event.fort)
        case events.Built() | events.SentHome():
            yield id_of(event.card)
        case events.Sheltered():
            yield id_of(event.building)
        case events.Colonized():
            yield from (f"colonists-{fort.slug}" for fort in event.forts)
        case events.Scored() | events.CoinsLost():
            yield f"coins-{event.seat}"
        case events.Rolled() | events.Rerolled() | events.ResultsAdded():
            yield "dice"
        case events.Reinforced() | events.CubesChanged() | events.Sabotaged():
            yield f"supply-{event.seat}"
        case events.Destroyed():
            yield f"home-{event.seat}"
        case events.Drew() | events.Reshuffled():
            yield "deck"


@remembered
def _cube(colour: str, size: float = 20) -> Figure:
    """A cube with a lit top, a shaded side and its initial."""
    face, edge = size * 0.8, size * 0.2
    top = kit.through([(0, edge), (edge, 0), (size, 0), (size, face), (face, size), (0, size)]) + "z"
    ridges = kit.through([(0, edge), (face, edge), (face, size)]) + kit.through([(face, edge), (size, 0)])
    letter = kit.text(
        colour[0].upper(), size=kit.SMALL + (size > 18), fill=PAPER if colour == BLACK else INK, bold=True
    )
    return kit.layers(
        size,
        size,
        [
            (0, 0, kit.path(size, size, top, _CUBE_FILLS[colour], "#596070")),
            (0, 0, kit.path(size, size, ridges, "none", "#596070")),
            kit.centred(face / 2, edge + face / 2, letter),
        ],
    )


@remembered
def _die(face: str, size: float = 38) -> Figure:
    pictures: dict[str, str] = {LEADERSHIP: "crown", TARGET: "target"}
    shown = icon(pictures[face], size * 0.65, INK) if face in pictures else _cube(face, size * 0.65)
    return kit.die(shown, size)


@remembered
def _colonists(count: int, spaces: int, room: float = _ROOM) -> Figure:
    figures = [icon("person", 15, INK)] * count + [icon("person", 15, "none", "#a39d8c")] * (spaces - count)
    return kit.flow(figures, room, 0, leading=1)


def _supply(cubes: Mapping[Colour, int], *, has_ids: bool = False) -> Figure:
    piles = [
        named(
            f"cube-{colour}" if has_ids else None,
            kit.row([_cube(colour, 24 if has_ids else 20), kit.text(count, size=13, bold=True)], 3),
        )
        for colour, count in cubes.items()
    ]
    return kit.row(piles, 10)


def _sea(view: "View") -> Panel:
    title = "Game over" if view.is_over else f"Turn {view.turn}" if view.turn else "Opening exchange"
    deck = named("deck", kit.card_back(62, 44, "#9fd3ee", "sail", f"deck {view.deck_size}"), "Draw cards")
    facts = kit.column(
        [
            kit.text(title, 100, size=13, bold=True),
            kit.text(f"{len(view.discards)} discarded", size=kit.SMALL),
        ],
        1,
    )
    common = kit.section("General supply", _supply(view.general_supply))
    return panel(
        "sea", _SEA, [kit.apart(kit.row([deck, facts], 8), common, kit.INNER), _attack(view)], motif=WAVES
    )


def _attack(view: "View") -> Figure:
    if (attack := view.attack) is None or (seat := view.active_player) is None:
        return kit.NOTHING
    seen: Counter[str] = Counter()
    dice = []
    for face in attack.dice:
        seen[face] += 1
        dice.append(named(f"die-{face}-{seen[face]}", _die(face), face))
    aim = f"{SEAT_NAMES[seat]} attacks {attack.target or 'in open waters'}"
    notes = [f"{counted(attack.rerolls, 're-roll')} left"] * bool(attack.rerolls)
    notes += [f"first wave: {attack.colour}"] * bool(attack.colour)
    head = kit.row(
        [icon("sail", 22, _SEAT_COLOURS[seat]), kit.text(aim, kit.INNER - 28, size=13, bold=True)], 6
    )
    rolled = named("dice", kit.flow(dice, kit.INNER, 8)) if dice else None
    return kit.column([head, kit.counts([rolled, *map(kit.tag, notes)])], 6)


def _island(view: "View", seat: int) -> Panel:
    own, colour = seat == view.seat, _SEAT_COLOURS[seat]
    coins = named(f"coins-{seat}", kit.count("coin", f"{view.coins[seat]} of {WINNING_COINS}", INK, INK, 16))
    active = seat == view.active_player and not view.is_over
    banner = kit.banner(
        kit.emblem(seat, SEAT_NAMES[seat][0], 20, colour),
        SEAT_NAMES[seat] + " (you)" * own,
        colour,
        coins,
        active=active,
    )
    supply = named(f"supply-{seat}", _supply(view.supplies[seat], has_ids=own))
    unknown = kit.hidden_hand(view.hand_sizes[seat] - len(view.known_hands[seat]), colour, "sail")
    in_question = getattr(view.prompt, "fort", None)
    stacks = [_imperial_card(view.spec.content.imperial_cards[0], seat, view.imperial_colonists[seat], own)]
    for fort in view.forts[seat]:
        besieger = 1 - seat if fort.card is view.fleets[1 - seat] else None
        stacks.append(_fort(fort, besieger, fort.card is in_question))
    stacks += [_staffed(ship) for ship in view.ships[seat]]
    table = kit.flow(stacks, kit.INNER, kit.GAP, leading=kit.GAP + 1, align=0)
    return panel(f"island-{seat}", _ISLAND, [banner, kit.apart(supply, unknown, kit.INNER), table])


@remembered
def _imperial_card(card: ImperialCard, seat: int, at_home: int, own: bool) -> Figure:
    per_level, rows = COLONISTS // len(_LEVELS), []
    for level, reward in enumerate(_LEVELS):
        count = min(per_level, max(0, at_home - per_level * level))
        words = kit.text(reward, size=kit.SMALL, fill=_PENCIL if count else INK, bold=not count)
        rows.append(kit.row([_colonists(count, per_level), words], 6))
    art = named(f"home-{seat}", kit.column(rows, 2))
    return kit.card(kit.face_of(card, _SEAT_COLOURS[seat], "crown", has_id=own)._replace(art=art))


def _wall(fort: Fort, cubes: Cubes | None, has_ids: bool) -> Figure:
    """A fort's spaces, front row on top: with its `cubes` and their names, or as printed, with its flags."""
    columns, rows, margin = len(fort.shape[0]), len(fort.shape), 0 if cubes is None else 10
    step = min(17 if cubes is None else 25, (_ROOM - margin) / columns)
    size, placed = step - 3, []
    if cubes is not None:
        marks = [(margin + step * at + size / 2, 3.0, COLUMNS[at]) for at in range(columns)]
        marks += [(3.0, margin + step * at + size / 2, str(at + 1)) for at in range(rows)]
        placed += [kit.centred(x, y, kit.text(mark, size=kit.SMALL, fill=_PENCIL)) for x, y, mark in marks]
    for space, (row, at), cube in zip(fort.spaces, fort.cells, cubes or fort.flags, strict=True):
        piece = _cube(cube, size) if cube else kit.rect(size, size, "#ece4cf", _PENCIL, corner=2, dashed=True)
        placed.append(
            (margin + step * at, margin + step * row, named(f"space-{space}" if has_ids else None, piece))
        )
    return kit.layers(margin + step * columns, margin + step * rows - 2, placed)


@remembered(most=512)
def _fort(fort: "FortInPlay", besieger: int | None, in_question: bool) -> Figure:
    """A fort, with its buildings below it. The spaces of the fort that the viewer is asked about have ids."""
    card = fort.card
    colonists = named(f"colonists-{card.slug}", _colonists(fort.colonists, card.colonist_spaces))
    fleet = kit.NOTHING
    if besieger is not None:
        fleet = kit.tag(f"{SEAT_NAMES[besieger]}'s fleet", _SEAT_COLOURS[besieger], _ROOM, "sail")
    art = kit.column([_wall(card, fort.cubes, in_question), colonists])
    face = kit.Face(card.name, ability_text(card), *_KINDS[Fort], id_of(card), art, fleet)
    return kit.column([kit.card(face), *map(_staffed, fort.buildings)], 3)


@remembered(most=512)
def _staffed(staffed: "CardInPlay[Building] | CardInPlay[Ship]") -> Figure:
    card = staffed.card
    crew = _colonists(staffed.colonists, max(card.cost, staffed.colonists))
    return kit.card(kit.Face(card.name, ability_text(card), *_KINDS[type(card)], id_of(card), crew))


@remembered(most=512)
def _unbuilt(card: Card) -> kit.Face:
    if isinstance(card, Fort):
        art = kit.flow(
            [_wall(card, None, False), kit.count("person", card.colonist_spaces, INK, INK)], _ROOM, 6
        )
    else:
        price = [
            kit.count("person", card.cost, INK, INK),
            icon("arrow", 9, _PENCIL),
            kit.count("coin", card.coins, "#a87800", INK),
        ]
        art = kit.flow([*price, _cube(card.repair, 16) if isinstance(card, Building) else None], _ROOM)
    return kit.Face(card.name, ability_text(card), *_KINDS[type(card)], id_of(card), art)


def _hand(view: "View", seat: int) -> Panel | None:
    whose = "" if seat == view.seat else f" ({SEAT_NAMES[seat]})"
    groups = [
        kit.section(heading + whose, kit.cards(map(_unbuilt, cards), across=3, height=90))
        for heading, cards in held(view, seat)
    ]
    return panel(f"seat-{seat}", _PLATE, groups) if groups else None


@remembered
def _legend() -> Panel:
    aim = (
        f"Each turn, draw, build or attack. Win by emptying your imperial card, or with {WINNING_COINS} coins and"
        " the lead. A fort's row 1 is its front, and shields the cubes behind it; a fort with no cube falls."
    )
    keys = [(_cube(colour, 16), f"{colour} cube") for colour in COLOURS]
    keys += [(icon("person"), "colonist"), (icon("person", 14, "none", kit.DIM), "room for one")]
    keys += [
        (icon("coin", 14, kit.GOLD), "coins"),
        (_die(LEADERSHIP, 18), "Leadership"),
        (_die(TARGET, 18), "target"),
    ]
    keys += [(icon(picture, 14, tint), kind.__name__.lower()) for kind, (tint, picture) in _KINDS.items()]
    return legend(_PLATE, aim, keys)
