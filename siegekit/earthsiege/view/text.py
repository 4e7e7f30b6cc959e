"""A view of Earth Siege as text. The picture shares its phrases."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_TROOP,
    DELEGATION,
    DESTRUCTION,
    DOMINATION_TOKENS,
    ELITE,
    HUMAN,
    HUMAN_BASE,
    HUMAN_TROOP,
    LEADER,
    RESISTANCE,
    Side,
)
from siegekit.earthsiege.state import AlienBase
from siegekit.kernel.base import counted, listing, tally, wrapped

if TYPE_CHECKING:
    from siegekit.earthsiege.view.fields import View

_COLUMNS = (HUMAN_TROOP, ELITE, HUMAN_BASE, RESISTANCE, DELEGATION, ALIEN_TROOP, LEADER)
_HEADER = "Region         Spaces   Troop Elite Base Resist Deleg | Troop Lead Alloy Samples"
_WIDTHS = (5, 6, 5, 7, 6, 8, 5)
_KEY = (
    "Spaces, a character each: dollars it pays, D Domination, x Destruction, X both,",
    "+ permanent Domination. Samples, next first: g green, b blue. * has funded.",
)


def headline(view: "View") -> str:
    """The Year, whose turn it is, and the two tracks."""
    turn = "game over" if view.is_over else f"{view.turn.label} turn" if view.turn else "between turns"
    tracks = f"Domination {view.score} of {DOMINATION_TOKENS}, Threat {view.threat}"
    return f"Earth Siege, Year {view.year}, {turn}: {tracks}"


def _spaces(view: "View", region: Region) -> str:
    dominated, destroyed = view.domination[region], view.pieces[DESTRUCTION][region]
    marks = [
        (str(income), "x", "D", "X")[2 * (space < dominated) + (space < destroyed)]
        for space, income in enumerate(region.spaces)
    ]
    return "".join(marks) + "+" * (region in view.permanent)


def _row(view: "View", region: Region) -> str:
    pieces = view.pieces
    counts = "".join(
        f"{pieces[piece][region] or '.':>{width}}" for piece, width in zip(_COLUMNS, _WIDTHS, strict=True)
    )
    samples = "".join(sample[0] for sample in view.samples[region] if sample)
    name = region.name[:13] + "*" * (region in view.funded)
    return f"{name:<15}{_spaces(view, region)[:8]:<9}{counts}{view.alloys[region] or '.':>6} {samples[:7]}".rstrip()


def base_status(base: AlienBase) -> str:
    """An Alien base's ability, occupant and tokens."""
    detection = "detected" if base.detected else "half detected" if base.detection else ""
    occupant = base.occupant.label.removeprefix("Alien ") if base.occupant else "empty"
    facts = [str(base.ability or ""), occupant, detection, "terraformed" * base.terraformed]
    return ", ".join(filter(None, facts))


def _notes(view: "View") -> list[str]:
    lines = [f"Alien base {base.number} in {base.region}: {base_status(base)}" for base in view.alien_bases]
    lists = {
        "Terraformed": view.terraformed,
        "Hidden Human base": view.hidden_bases,
        "Face down": [f"{piece.label} in {region}" for region, piece in view.face_down],
        "Crises": view.crises,
    }
    return lines + [f"{label}: {tally(items)}" for label, items in lists.items() if items]


def combat_lines(view: "View") -> list[str]:
    """The combat in progress, if any."""
    if (combat := view.combat) is None:
        return [f"Shown to the satellites: {tally(view.shown)}"] if view.shown else []
    assaulted = [f"Alien base {number}" for number in combat.alien_bases]
    assaulted += ["Human base"] * combat.human_bases
    notes = [f"assaulting {listing(assaulted)}"] * bool(assaulted) + ["no evading"] * combat.pinned
    notes += ["evaded"] * combat.evaded + [f"face down: {card}" for card in combat.picked]
    totals = [
        f"{side.label} {combat.totals[side]} ({tally(combat.played[side], empty='nothing played')})"
        for side in Side
    ]
    return [f"Combat in {combat.region}, {combat.attacker.label} attacking: {', '.join(totals + notes)}"]


def standing(view: "View", side: Side) -> str:
    """A side's name, Origin and means."""
    bot = view.bot
    origin = "".join(f" ({origin})" for origin in view.origins if origin.side is side)
    who = f"{side.label}{' bot' * bool(bot and bot.side is side)}{', you' * (side is view.side)}{origin}"
    if side is HUMAN:
        return f"{who}: ${view.dollars}, base defence {view.defence}"
    if bot and bot.side is ALIEN:
        return f"{who}: {counted(bot.tokens, 'research token')}"
    return f"{who}: " + ", ".join(f"{count} {resource}" for resource, count in view.bank.items())


def details(view: "View", side: Side) -> list[str]:
    """A side's mat and cards, as far as the viewer knows them."""
    if (bot := view.bot) and bot.side is side:
        research = [f"Research: {bot.box}. Labs: {tally(bot.labs)}"] * (side is HUMAN)
        return [f"Aggression {bot.aggression}, target {bot.target}, deck {bot.deck_size}", *research]
    projects = {tech: n for tech, n in view.progress.items() if n or tech in view.salvage}
    lists: dict[str, Sequence[object]] = {
        "Researched": [tech for tech in view.researched if tech.side is side],
        "Projects": [f"{tech} ${n} of {tech.price}" for tech, n in projects.items() if side is HUMAN],
        "Powers": [f"{power} ({uses})" for power, uses in view.uses.items() if uses and power.side is side],
        "Tableau": view.tableau if side is ALIEN else (),
    }
    lines = [f"{label}: {tally(items)}" for label, items in lists.items() if items]
    lines += pumped(view) * (side is ALIEN)
    for label, cards in (("Action", view.action_cards[side]), ("Combat", view.combat_cards[side])):
        unknown = cards.hand_size - len(cards.hand)
        held = [tally(cards.hand)] * bool(cards.hand) + [f"{unknown} unknown"] * bool(unknown)
        lines.append(f"{label} cards (deck {cards.deck_size}): {', '.join(held) or 'none'}")
    return lines


def pumped(view: "View") -> list[str]:
    """The Domination that lies nowhere on the map, if there is any."""
    tokens = view.score - sum(view.domination.values()) - len(view.permanent) - len(view.terraformed)
    return [f"Domination scored with Water: {tokens}"] if tokens else []


def holding_box(view: "View") -> list[str]:
    """The spare resources, if there are any."""
    tokens = ", ".join(f"{count} {resource}" for resource, count in view.holding_box.items() if count)
    return [f"Holding box: {tokens}"] if tokens else []


def table(view: "View") -> str:
    """The map as a table, then each side."""
    lines = [headline(view), f"{'':24}{'Human':<30}| Alien", _HEADER]
    lines += [*[_row(view, region) for region in view.regions], *_KEY]
    lines += map(wrapped, [*_notes(view), *holding_box(view)])
    for side in Side:
        lines += [wrapped(standing(view, side)), *[wrapped(f"  {line}") for line in details(view, side)]]
    return "\n".join([*lines, *map(wrapped, combat_lines(view))])
