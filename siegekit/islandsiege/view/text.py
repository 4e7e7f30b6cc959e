"""A view of Island Siege as text."""

from collections.abc import Mapping
from itertools import zip_longest
from textwrap import wrap
from typing import TYPE_CHECKING

from siegekit.islandsiege.content.entries import Building, Card, Fort, Ship, ability_text
from siegekit.islandsiege.content.keywords import COLUMNS, SEAT_NAMES, SEATS, Colour, Cubes
from siegekit.kernel.base import counted, listing, wrapped

if TYPE_CHECKING:
    from siegekit.islandsiege.view.fields import FortInPlay, View

_GRID_WIDTH = 19
_KEY = (
    "Forts: row 1 is the front; B, G and W are cubes, and a dot an empty space.",
    "Cards: rows run front/back; B, G or W is a flag, o a space and - no space.",
)


def headline(view: "View") -> str:
    """The turn, and whose it is."""
    if view.active_player is None:
        return "Island Siege: the opening exchange"
    whose = "game over" if view.is_over else SEAT_NAMES[view.active_player]
    return f"Island Siege, turn {view.turn}: {whose}"


def cubes_in(supply: Mapping[Colour, int]) -> str:
    """`2 black, 0 gray, 1 white`."""
    return ", ".join(f"{count} {colour}" for colour, count in supply.items())


def commons(view: "View") -> str:
    """What belongs to neither seat."""
    piles = f"Deck {view.deck_size}, discards {len(view.discards)}"
    return f"{piles}. General supply: {cubes_in(view.general_supply)}."


def standing(view: "View", seat: int) -> str:
    """A seat's name, coins and colonists."""
    who = f"{SEAT_NAMES[seat]} (seat {seat}{', you' if seat == view.seat else ''})"
    home = f"{counted(view.imperial_colonists[seat], 'colonist')} at home"
    return f"{who}: {counted(view.coins[seat], 'coin')}, {home}, {counted(view.hand_sizes[seat], 'card')} in hand"


def attack_line(view: "View") -> str:
    """The attack under way, or nothing."""
    attack = view.attack
    if attack is None:
        return ""
    parts = [f"Attack {f'on {attack.target}' if attack.target else 'in open waters'}."]
    if attack.dice:
        parts.append(f"Dice: {listing(attack.dice)}.")
    if attack.rerolls:
        parts.append(f"{counted(attack.rerolls, 're-roll')} left.")
    if attack.colour:
        parts.append(f"First wave: {attack.colour}.")
    return " ".join(parts)


def held(view: "View", seat: int) -> list[tuple[str, tuple[Card, ...]]]:
    """The cards of a seat that are known and not in play, under headings."""
    known, gift = view.known_hands[seat], view.opening_gifts[seat]
    groups = [
        ("Building now", (view.announced,) if view.announced and seat == view.active_player else ()),
        ("Drawn", view.drawn[seat]),
        ("Giving", (gift,) if gift else ()),
        ("Hand" if len(known) == view.hand_sizes[seat] else "Hand includes", known),
    ]
    return [(heading, cards) for heading, cards in groups if cards]


def grid(fort: Fort, cubes: Cubes) -> list[str]:
    """A fort's spaces under their column letters, front row first. A dot is an empty space."""
    marks = {cell: cube[0].upper() if cube else "." for cell, cube in zip(fort.cells, cubes, strict=True)}
    columns = range(len(fort.shape[0]))
    rows = [
        f"{row + 1} {' '.join(marks.get((row, at), ' ') for at in columns)}" for row in range(len(fort.shape))
    ]
    return [f"  {' '.join(COLUMNS[: len(columns)])}", *rows]


def _staffed(card: Building | Ship, colonists: int) -> str:
    return f"{card} ({counted(colonists, 'colonist')}). {ability_text(card)}"


def _fort_lines(view: "View", fort: "FortInPlay") -> list[str]:
    card = fort.card
    fleet = ", opposing fleet here" if card in view.fleets else ""
    notes = [f"{card}: {fort.colonists} of {card.colonist_spaces} colonists{fleet}", ability_text(card)]
    notes += [f"+ {_staffed(building.card, building.colonists)}" for building in fort.buildings]
    beside = [line for note in notes for line in wrap(note, 80 - _GRID_WIDTH, subsequent_indent="  ")]
    rows = zip_longest(grid(card, fort.cubes), beside, fillvalue="")
    return [f"{f'  {left}':<{_GRID_WIDTH}}{right}".rstrip() for left, right in rows]


def _card_line(card: Card) -> str:
    shape = f" [{'/'.join(card.shape)}]" if isinstance(card, Fort) else ""
    return wrapped(f"    {card}{shape}. {card.description}", indent=6)


def table(view: "View") -> str:
    """Each seat's forts, ships and known cards, then the attack under way."""
    lines = [headline(view), commons(view), *_KEY]
    for seat in SEATS:
        lines += ["", wrapped(standing(view, seat)), f"  Cubes: {cubes_in(view.supplies[seat])}"]
        for fort in view.forts[seat]:
            lines += _fort_lines(view, fort)
        lines += [wrapped(f"  Ship {_staffed(ship.card, ship.colonists)}") for ship in view.ships[seat]]
        for heading, cards in held(view, seat):
            if seat == view.seat:
                lines += [f"  {heading}:", *map(_card_line, cards)]
            else:
                lines.append(wrapped(f"  {heading}: {listing(cards)}"))
    lines.append("")
    if view.attack:
        lines.append(wrapped(attack_line(view)))
    return "\n".join(lines)
