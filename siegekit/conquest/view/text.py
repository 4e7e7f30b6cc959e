"""A view of Conquest as text, and the phrases that the picture shares with it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from siegekit.conquest.content.entries import EventCard, Unit
from siegekit.conquest.content.keywords import LAST_STEP
from siegekit.conquest.content.odds import Side
from siegekit.conquest.content.pack import in_play, sheet_for
from siegekit.conquest.events.turn import target_words
from siegekit.conquest.rules.base import group_asked
from siegekit.conquest.state import Announcement, Space
from siegekit.kernel import Move
from siegekit.kernel.base import counted, listing, tally, wrapped
from siegekit.kernel.cards import triggers_of

if TYPE_CHECKING:
    from siegekit.conquest.view.fields import BattleReport, View


def headline(view: "View") -> str:
    turn = "" if view.active_group is None else f", group {view.active_group}'s turn"
    together = " together" if len(view.partners[0]) > 1 else ""
    objective = " and every objective" if view.spec.options.require_objective else ""
    return (
        f"Round {view.round}{turn}. First player: group {view.first_player}."
        f" To win: {view.terror_needed} Terror{together}{objective}."
    )


def group_title(view: "View", group: int) -> str:
    return f"Group {group}{' (you)' * (group == view.seat)}: {view.races[group]}"


def group_lines(view: "View", group: int) -> Iterator[str]:
    """All that is known of a group but where its aliens stand."""
    pool = [card or "saucer" for card in view.pools[group]]
    yield (
        f"Terror {view.terror[group]}, Menace {view.menace[group]}, AP {view.actions[group]},"
        f" Strength {view.races[group].strength}, Intelligence {view.intelligence[group]}"
    )
    if view.spec.options.mode == "teams":
        yield f"Team: groups {listing(view.partners[group])}"
    known, size = view.known_hands[group], view.hand_sizes[group]
    yield f"Hand: {tally(known) if len(known) == size else counted(size, 'hidden Event')}"
    stuff = [*view.ready_stuff[group], *(f"{card} (used)" for card in view.activated_stuff[group])]
    spent = view.spent_commands[group] if view.spent_commands else ()
    chosen = view.chosen_commands[group] if view.chosen_commands else None
    for label, things in (
        ("Destroyed, and able to land again", pool),
        ("Space Stuff", stuff),
        ("Ships sunk", view.sunk_ships[group]),
        ("Spent", spent),
        ("Chosen", [chosen] if chosen else []),
    ):
        if things:
            yield f"{label}: {tally(things)}"


def unit_name(view: "View", unit: Unit) -> str:
    return f"damaged {unit}" if unit in view.damaged_ships else unit.name


def _side(side: Side) -> str:
    notes = [ability.title() for ability in sorted(side.abilities)] + ["super attack"] * side.super_attack
    return ", ".join([f"Strength {side.strength}", *notes])


def affairs(view: "View") -> Iterator[str]:
    """The humans' progress, the cards in play and the battle."""
    if view.spec.options.cooperative:
        sheet = sheet_for(view.spec.content, view.spec.options.difficulty)
        circles = listing(sheet.red_circles, empty="none")
        yield f"Human Tech track: step {view.tech_step} of {LAST_STEP} (red circles: {circles})."
    for tech in view.techs:
        yield f"Human Tech: {tech}. {tech.description}"
    for lasting in view.events_in_play:
        group = lasting.play.subject if lasting.play else 0
        terms = (*lasting.traits_for(group), *(triggers_of(lasting.card) if lasting.play else ()))
        whom = f"group {group}" if lasting.play else "every group"
        yield f"In play on {whom}: {lasting.card} ({listing(terms)})."
    if (battle := view.battle) and (sides := view.sides()):
        yield from battle_lines(view, battle, sides)
    for news, target in zip(view.announced, view.targets, strict=True):
        who, aim = announcer(news), aimed(target)
        yield f"Announced by {who}: {news.card}{aim}{' (cancelled)' * news.cancelled}. {_text_of(news)}"


def battle_lines(view: "View", battle: "BattleReport", sides: tuple[Side, Side]) -> Iterator[str]:
    units = [unit_name(view, unit) for unit in (battle.counter, *battle.cards) if unit]
    foe = listing(units, empty="") if battle.defender is None else f"group {battle.defender}"
    against = f" against {foe} ({_side(sides[1])})" if foe else ", between fights"
    yield f"Battle in {battle.space}: group {battle.attacker} ({_side(sides[0])}){against}."
    if battle.beaten:
        yield f"Resistance beaten so far: {battle.beaten} of {view.spaces[battle.space].resistance}."
    if battle.dice:
        yield f"Fight dice: {listing(battle.dice[0])} against {listing(battle.dice[1], empty='none')}."


def announcer(news: Announcement) -> str:
    if news.play is None:
        return "the humans"
    return f"group {news.play.group}" + f", on group {news.play.subject}" * (
        news.play.subject != news.play.group
    )


def aimed(target: tuple[Move, ...]) -> str:
    return f", aimed at {target_words(target)}" if target else ""


def _text_of(news: Announcement) -> str:
    card = news.card
    return card.resistance_description if isinstance(card, EventCard) and not news.play else card.description


def place_name(space: Space) -> str:
    if space.landing_site_of is not None:
        return f"landing site {space.landing_site_of}"
    return "unexplored" if space.location is None else space.location.name


def _space_line(view: "View", space: Space) -> str | None:
    """A space and what is there; `None` for an empty one without figures."""
    parts = []
    if space.location:
        coast = " coastal" if space.location.coastal or space.location.coastal_roll else ""
        parts.append("demolished" if space.demolished else f"R{space.resistance} P{space.population}{coast}")
    if space.marker is not None:
        parts.append(f"{'factory' if space.factory else 'marker'} of group {space.marker}")
    for group, aliens in enumerate(view.aliens):
        figures = [f"{a.ally or 'saucer'}{' (halted)' * a.halted}" for a in aliens if a.space == space.name]
        if figures:
            parts.append(f"group {group}: {tally(figures)}")
    if space.defenders:
        parts.append(f"humans: {tally(unit_name(view, unit) for unit in space.defenders)}")
    if space.is_empty and not parts:
        return None
    return f"  {space.name} {'; '.join([place_name(space), *parts])}"


def table(view: "View") -> str:
    lines = [headline(view)]
    for group in range(len(view.races)):
        lines += [group_title(view, group), *(f"  {line}" for line in group_lines(view, group))]
    links = " ".join("-".join(link) for link in view.board.links)
    lines.append(f"Board: each centre (a0) touches its ring (a1 to a6). Links: {links}")
    lines.append("(R Resistance, P Population, AP action points; halted aliens move no more this turn)")
    lines += filter(None, (_space_line(view, space) for space in view.spaces.values()))
    lines += affairs(view)
    if (own := group_asked(view.prompt, view.seat)) is not None:
        race = view.races[own]
        powers = in_play(view.spec.content.powers_of(race), view.spec.options.apocalypse)
        usable = [*powers, *view.ready_stuff[own], *view.hand]
        lines += [f"{card}: {card.description}" for card in dict.fromkeys([race, *usable])]
    return "\n".join(wrapped(line, indent=6) for line in lines)
