"""A view of Stellar Siege as a picture: the planets from top to bottom, with a siege force on either side."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from siegekit.kernel import formats as kit
from siegekit.kernel.base import remembered
from siegekit.kernel.formats import INK, STARS, Figure, Panel, Picture, icon, legend, named, panel
from siegekit.stellarsiege import events
from siegekit.stellarsiege.content.entries import Alien, Planet
from siegekit.stellarsiege.content.keywords import SEAT_NAMES, SEATS
from siegekit.stellarsiege.view.text import effects

if TYPE_CHECKING:
    from siegekit.stellarsiege.view.fields import View

_SPACE, _PLATE, _ORBIT = "#0a0e22", "#171d3d", "#252d57"
_CREATURES = ("bug", "alien")
_WORLDS = ("#e58f6c", "#7cc6d9", "#d7b765", "#9fd08b", "#c69be0", "#e68fa8", "#8fa9ef", "#d9d3c4")
_FORCE = 94
_MIDDLE = kit.INNER - 2 * _FORCE - 12
_OPENERS = (events.Deployed, events.Activated, events.CouldNotDeploy)


def draw(view: "View") -> Picture:
    """The whole table."""
    near = view.seat or 0
    return Picture(
        background=_SPACE,
        plate=_PLATE,
        table=[_planets(view)],
        seats=[_seat(view, near), _seat(view, 1 - near), _legend()],
        openers=_OPENERS,
        touched=_touched,
    )


def _touched(event: object) -> Iterator[str]:
    match event:
        case events.Deployed() | events.Reinforced() | events.Withdrew():
            yield f"siege-{event.seat}-{event.planet}"
        case events.Moved():
            yield from (f"siege-{event.seat}-{number}" for number in (event.origin, event.destination))
        case events.Switched():
            yield from (f"siege-{event.seat}-{number}" for number in (event.low, event.high))
        case events.Activated():
            yield f"planet-{event.planet.number}"
        case events.Drew() | events.Discarded() | events.Reshuffled():
            yield f"piles-{event.seat}"
        case events.Gave():
            yield from (f"piles-{seat}" for seat in SEATS)


def _planets(view: "View") -> Panel:
    last = f" of {view.last_round}" if view.last_round else ""
    title = kit.text("Game over" if view.is_over else f"Round {view.round}{last}", size=14, bold=True)
    sides = [
        kit.tag(f"{name} {score}", kit.SEAT_COLOURS[seat], picture=_CREATURES[seat])
        for seat, (name, score) in enumerate(zip(SEAT_NAMES, view.scores, strict=True))
    ]
    head = kit.apart(sides[0], sides[1], kit.INNER)
    landing = 0 if view.is_over else view.deployment_value
    picked_from = getattr(view.prompt, "owner", view.seat)
    rows = [
        _planet_row(planet, forces, picked_from, view.active_player if planet.number == landing else None)
        for planet, forces in zip(view.planets, zip(*view.forces, strict=True), strict=True)
    ]
    return panel("board", _PLATE, [kit.over(head, title), kit.column(rows, 6)], motif=STARS)


@remembered(most=512)
def _planet_row(
    planet: Planet, forces: tuple[tuple[Alien, ...], ...], picked_from: int | None, lander: int | None
) -> Figure:
    words = kit.face_of(planet, "", "").words
    lines = [
        kit.text(planet, _MIDDLE - 56, size=12, bold=True),
        kit.text(words, _MIDDLE - 56, size=kit.SMALL, fill=kit.DIM),
        None
        if lander is None
        else kit.tag("next landing", kit.SEAT_COLOURS[lander], picture=_CREATURES[lander]),
    ]
    middle = kit.row([_world(planet.number), kit.column(lines, 2)], 5)
    stacks = [_force(seat, planet.number, forces, seat == picked_from) for seat in SEATS]
    height = max(middle.height + 8, *(stack.height for stack in stacks))
    tile = kit.box(kit.sized(middle, 0, height - 8), _ORBIT, pad=(4, 4), width=_MIDDLE, corner=10)
    left, right = (
        named(f"siege-{seat}-{planet.number}", kit.sized(stacks[seat], _FORCE, height, align=1 - seat))
        for seat in SEATS
    )
    return kit.row([left, named(f"planet-{planet.number}", tile, planet), right], 6)


@remembered
def _world(number: int) -> Figure:
    """A globe with its night side and its number. Every third has a ring."""
    night = kit.path(36, 36, "M30 4.6A18 18 0 1 1 4.6 30 22 22 0 0 0 30 4.6z", "#000", opacity=0.25)
    ring = kit.path(42, 42, "M4 24C-8 40 34 30 41 14q1-4-6-3", "none", kit.LIGHT, weight=1.5, opacity=0.7)
    label = kit.text(events.planet_label(number), size=17, fill=INK, bold=True)
    globe = [(3, 3, kit.rect(36, 36, _WORLDS[number - 1], corner=18)), (3, 3, night)]
    return kit.layers(42, 42, [*globe, *[(0, 4, ring)] * (number % 3 == 0), kit.centred(21, 20, label)])


def _force(seat: int, number: int, forces: tuple[tuple[Alien, ...], ...], has_ids: bool) -> Figure:
    """A creature for each alien, a crown for the larger force, and the aliens' names."""
    force, colour = forces[seat], kit.SEAT_COLOURS[seat]
    if not force:
        return icon(_CREATURES[seat], 15, "#2f3968")
    crown = icon("crown", 15, kit.GOLD) if len(force) > len(forces[1 - seat]) else None
    strength = [crown, kit.several(icon(_CREATURES[seat], 15, colour), len(force), _FORCE - 20)]
    names = [
        named(
            f"force-{number}-{alien.slug}" if has_ids else None,
            kit.tag(f"{alien} \u00d7{copies}" if copies > 1 else alien, colour, _FORCE),
        )
        for alien, copies in Counter(force).items()
    ]
    return kit.column([kit.row(strength[:: -1 if seat else 1]), *names], 2, align=1 - seat)


def _face(alien: Alien, seat: int, has_id: bool) -> kit.Face:
    picture = _CREATURES[seat] if alien.is_soldier else "star"
    return kit.face_of(alien, kit.SEAT_COLOURS[seat], picture, has_id=has_id)


def _seat(view: "View", seat: int) -> Panel:
    colour, own = kit.SEAT_COLOURS[seat], seat == view.seat
    active = seat == view.active_player and not view.is_over
    known, size = view.known_hands[seat], view.hand_sizes[seat]
    score = kit.count("crown", view.scores[seat], INK, INK, 16)
    piles = [
        kit.hidden_hand(size - len(known), colour, _CREATURES[seat]),
        kit.count("cards", f"{size} in hand"),
        kit.count("deck", f"{view.draw_pile_sizes[seat]} to draw"),
        kit.count("cross", f"{len(view.discards[seat])} discarded", size=13),
    ]
    turns = {"This turn": effects(view.this_turn) * active, "Next turn": effects(view.next_turn[seat])}
    announced = [_face(view.announced, seat, False)] if view.announced and active else []
    return panel(
        f"seat-{seat}",
        _PLATE,
        [
            kit.banner(
                icon(_CREATURES[seat], 20, INK),
                SEAT_NAMES[seat] + " (you)" * own,
                colour,
                score,
                active=active,
            ),
            named(f"piles-{seat}", kit.counts(piles)),
            *(kit.tag(f"{when}: {words}", kit.GOLD) for when, words in turns.items() if words),
            kit.section("About to deploy", kit.cards(announced)),
            kit.cards([_face(alien, seat, own) for alien in known], across=3, height=84),
        ],
    )


@remembered
def _legend() -> Panel:
    aim = (
        "Each turn, deploy an alien to the planet numbered as your hand's size. Lead at more planets to win."
    )
    keys = [(icon(_CREATURES[seat], 14, kit.SEAT_COLOURS[seat]), SEAT_NAMES[seat]) for seat in SEATS]
    keys += [(icon("crown", 14, kit.GOLD), "the larger force"), (icon("star"), "Officer")]
    return legend(_PLATE, aim, keys)
