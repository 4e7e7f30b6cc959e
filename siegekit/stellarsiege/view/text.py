"""A view of Stellar Siege as text."""

from typing import TYPE_CHECKING

from siegekit.kernel.base import tally, wrapped
from siegekit.stellarsiege.content.keywords import SEAT_NAMES, SEATS
from siegekit.stellarsiege.events import planet_label
from siegekit.stellarsiege.state import Conditions

if TYPE_CHECKING:
    from siegekit.stellarsiege.view.fields import View


def headline(view: "View") -> str:
    """The round, and whose turn it is."""
    last = f" of {view.last_round}" if view.last_round else ""
    turn = "game over" if view.is_over else f"the {SEAT_NAMES[view.active_player]}' turn"
    return f"Stellar Siege, round {view.round}{last}: {turn}"


def standing(view: "View", seat: int) -> str:
    """A seat's name, score and pile sizes."""
    who = f"{SEAT_NAMES[seat]} (seat {seat}{', you' if seat == view.seat else ''})"
    piles = f"hand {view.hand_sizes[seat]}, draw pile {view.draw_pile_sizes[seat]}"
    return f"{who}: planets {view.scores[seat]}, {piles}, discards {len(view.discards[seat])}"


def details(view: "View", seat: int) -> list[str]:
    """What is known of a seat's hand, and the effects that bear on its turns."""
    known = view.known_hands[seat]
    lines = []
    if known:
        lines.append(f"{'Hand' if len(known) == view.hand_sizes[seat] else 'Hand includes'}: {tally(known)}")
    if seat == view.active_player and not view.is_over:
        if view.announced:
            lines.append(f"About to deploy: {view.announced}")
        if words := effects(view.this_turn):
            lines.append(f"This turn: {words}")
    if words := effects(view.next_turn[seat]):
        lines.append(f"Next turn: {words}")
    return lines


def effects(turn: Conditions) -> str:
    """The planet effects that bear on a turn, in words."""
    phrases = {
        "deploys a random alien": turn.random_alien,
        "no planet effect": turn.silenced,
        "Soldiers cannot touch the enemy": turn.enemy_shielded,
        "may adjust the deployment value": turn.may_adjust,
        f"deployment value {turn.adjustment:+d}": turn.adjustment,
    }
    return ", ".join(phrase for phrase, applies in phrases.items() if applies)


def table(view: "View") -> str:
    """The planets with both forces, then each seat."""
    lines = [headline(view), f"{'Planet':<15} Ant Mor Effect"]
    for planet, first, second in zip(view.planets, *view.force_values, strict=True):
        forces = f"{first:>2}{'*' if first > second else ' '} {second:>2}{'*' if second > first else ' '}"
        name = f"{planet_label(planet.number):<2} {planet.name[:12]:<12}"
        lines.append(wrapped(f"{name} {forces} {planet.description}", indent=24))
    for seat in SEATS:
        lines.append(wrapped(standing(view, seat)))
        lines += [wrapped(f"  {line}") for line in details(view, seat)]
    return "\n".join(lines)
