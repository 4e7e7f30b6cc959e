"""A view of Skirmish for Earth as text."""

from collections import Counter
from typing import TYPE_CHECKING

from siegekit.kernel.base import counted, wrapped
from siegekit.skirmish.content.keywords import FLAGS

if TYPE_CHECKING:
    from siegekit.skirmish.view.fields import View

_KEY = (
    "Cost 1/2, Attack 3/4: exactly 1 Ship gives Attack 3, exactly 2 give 4, and any",
    "other number wastes the card. X is the Ships deployed; a cost of X is 0 to 6.",
)


def headline(view: "View") -> str:
    """The game and the round."""
    return (
        f"Skirmish for Earth, {'game over' if view.is_over else f'round {view.round} of {view.last_round}'}"
    )


def label(view: "View", seat: int) -> str:
    """A seat's Flag and number."""
    return f"{FLAGS[seat]} ({'you' if seat == view.seat else f'seat {seat}'})"


def card(view: "View", seat: int) -> str:
    """What the viewer sees of a seat's Action."""
    action = view.played[seat]
    return action.name if action else "face-down" if view.face_down[seat] else ""


def notes(view: "View", seat: int) -> list[str]:
    """Where a seat stands in this round."""
    facts = {
        "Initiative": seat == view.initiative and not view.is_over,
        "passed": view.passed[seat],
        "deployed last": seat == view.last_deployer and view.captor is None,
        "captured it": seat == view.captor,
    }
    return [note for note, applies in facts.items() if applies]


def piles(view: "View") -> str:
    """The sizes of the decks and discards."""
    return (
        f"{counted(len(view.territories_to_come), 'Territory', 'Territories')} to come,"
        f" {len(view.discarded_territories)} discarded."
        f" {counted(view.deck_size, 'Action')} in the deck, {len(view.discards)} discarded."
    )


def _holdings(view: "View", seat: int) -> list[str]:
    """A line for each Continent where the seat owns anything, with the points in brackets."""
    owned, lines = view.territories[seat], []
    for continent in view.spec.content.continents:
        if here := [territory for territory in owned if territory.continent == continent.name]:
            names = ", ".join(f"{territory} ({territory.score})" for territory in here)
            bonus = continent.bonus_for(len(here))
            lines.append(wrapped(f"  {continent}: {names}{f'; bonus {bonus}' if bonus else ''}"))
    return [f"{FLAGS[seat]} owns:", *lines] if lines else []


def _seat_rows(view: "View") -> list[str]:
    lines = [f"{'':<15} Score Reserve Deployed Hand Action"]
    for seat, score in enumerate(view.scores):
        ships = f"{view.reserves[seat]:>7} {view.deployed[seat]:>8} {view.hand_sizes[seat]:>4}"
        status = ", ".join(filter(None, [card(view, seat), *notes(view, seat)]))
        lines.append(wrapped(f"{label(view, seat):<15} {score:>5} {ships} {status}", indent=44))
    return [*lines, "Scores include a point for every 3 Reserve Ships, up to 3 points."]


def _cards(view: "View") -> list[str]:
    """The text of every card that the viewer knows to be on the table or in a hand."""
    lines = []
    for seat, action in enumerate(view.played):
        if action:
            whose = "Your" if seat == view.seat else f"{FLAGS[seat]}'s"
            side = "face-down" if view.face_down[seat] else "revealed"
            lines.append(wrapped(f"{whose} {side} Action is {action}: {action.description}"))
    for seat, hand in enumerate(view.known_hands):
        if hand:
            lines.append("Your hand:" if seat == view.seat else f"In {FLAGS[seat]}'s hand:")
        for action, copies in Counter(hand).items():
            lines.append(wrapped(f"  {action}{f' x{copies}' if copies > 1 else ''}: {action.description}"))
    return [*lines, *_KEY] if lines and not view.is_over else lines


def table(view: "View") -> str:
    """The Target, a row for each seat, what each owns, and the viewer's cards."""
    lines = [headline(view)]
    if target := view.target:
        bonus = view.spec.content.continent_of(target).description
        lines.append(wrapped(f"Target: {target}. {target.description}"))
        lines.append(wrapped(f"  {target.continent}. {bonus}"))
    lines += _seat_rows(view)
    lines.append(f"Flagpole, from the top: {', '.join(FLAGS[seat] for seat in view.flagpole)}")
    for seat in range(view.spec.num_players):
        lines += _holdings(view, seat)
    return "\n".join([*lines, wrapped(piles(view)), *_cards(view)])
