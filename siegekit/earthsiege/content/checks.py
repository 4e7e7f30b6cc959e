"""What makes a pack unplayable."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from siegekit.earthsiege.content.entries import (
    Action,
    BaseAbility,
    Instant,
    Origin,
    Power,
    Region,
    Salvage,
    Technology,
    named,
)
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    BLUE,
    GREEN,
    HUMAN,
    IN_THE_BOX,
    RESISTANCE,
    WATER,
    Side,
    Terrain,
    Timing,
)
from siegekit.earthsiege.content.vocabulary import FREE
from siegekit.kernel import Entry, Fault
from siegekit.kernel.cards import language_faults, triggers_of

if TYPE_CHECKING:
    from siegekit.earthsiege.content.pack import Content


def pack_faults(content: "Content") -> Iterator[Fault]:
    """Every reason why a pack cannot be played in some mode."""
    yield from _map_faults(content)
    for region in content.regions:
        yield from _region_faults(content, region)
    yield from _card_faults(content)
    yield from _mat_faults(content)
    yield from _bot_faults(content)
    placeless = ("action_cards", "powers", "origins", "technologies", "salvage", "tableau", "crises")
    yield from language_faults(content, placeless=placeless, given=_given)
    yield from _trigger_faults(content)


def _given(entry: Entry) -> tuple[str, ...]:
    """An instant or a power that answers something has the region where that happened."""
    if not isinstance(entry, Instant | Power):
        return ()
    timing = entry.when if isinstance(entry, Instant) else entry.timing
    return () if timing in (Timing.OWN_TURN, Timing.ACTION) else ("place",)


def _trigger_faults(content: "Content") -> Iterator[Fault]:
    for section, entries in content.sections().items():
        for entry in entries:
            if isinstance(entry, Technology):
                lasts = not entry.repeatable and not (isinstance(entry, Salvage) and entry.price is FREE)
            else:
                lasts = isinstance(entry, Origin | BaseAbility)
            parts = [
                entry,
                *getattr(entry, "actions", ()),
                *getattr(entry, "instants", ()),
                *getattr(entry, "events", ()),
            ]
            if not lasts and any(map(triggers_of, parts)):
                problem = (
                    "a 'whenever' needs a card that stays: an Origin, a base ability or a marked technology"
                )
                yield Fault(problem, section, entry.name)


def _map_faults(content: "Content") -> Iterator[Fault]:
    if sum(region.terrain is Terrain.ORBIT for region in content.regions) != 1:
        yield Fault('exactly one region must have terrain = "orbit"', "regions")
    if len(content.nations) < 2:
        yield Fault("at least two regions must have spaces", "regions")
    if sum(region.resistance for region in content.regions) > IN_THE_BOX[RESISTANCE]:
        yield Fault(f"the map holds more than the {IN_THE_BOX[RESISTANCE]} Resistance tokens", "regions")
    for place, count in Counter(region.position for region in content.regions).items():
        if count > 1:
            yield Fault(f"{count} regions have the position {list(place)}", "regions")


def _region_faults(content: "Content", region: Region) -> Iterator[Fault]:
    def fault(problem: str, field: str) -> Fault:
        return Fault(problem, "regions", region.name, field)

    if region.terrain is not Terrain.EARTH and (region.spaces or region.borders):
        yield fault("only a region of Earth has spaces or borders", "terrain")
    if region.resistance and not region.spaces:
        yield fault("only a region with spaces has Resistance", "resistance")
    if not set(region.samples) <= {GREEN, BLUE}:
        yield fault('a Sample is "green" or "blue"', "samples")
    for border in region.borders:
        other = named(content.regions, border.to)
        if other is region or region not in content.neighbours[other]:
            yield fault(f"{other} must be another region, with a border back to {region}", "borders")
    funding = sum(card.copies for card in content.action_cards if card.funds == region.name)
    if funding != bool(region.spaces):
        yield fault(f"needs {int(bool(region.spaces))} funding card, not {funding}", "spaces")
    bot_funding = any(card.copies for card in content.human_bot_cards if card.funds == region.name)
    if bot_funding != bool(region.spaces):
        yield fault("the Human bot's cards must fund every region with spaces, and no other", "spaces")


def _repeats(options: tuple[Action, ...]) -> bool:
    return len({option.slug for option in options}) < len(options)


def _card_faults(content: "Content") -> Iterator[Fault]:
    for card in content.action_cards:
        where = "action_cards", card.name
        if card.funds and (card.side is ALIEN or card.set_aside or card.actions or card.instants):
            yield Fault("a funding card starts in the Human deck and does nothing else", *where)
        if card.side is HUMAN and not (card.funds or card.actions):
            yield Fault("a Human card needs an action, or it could jam the hand", *where, "actions")
        if _repeats(card.actions) or _repeats(card.instants):
            yield Fault("two of its actions or instants share a name", *where)
        if any(instant.when in (Timing.ACTION, Timing.COMBAT_CARD) for instant in card.instants):
            yield Fault("only a power stands in for an action or combat card", *where, "instants")
    for mod in content.combat_cards:
        if mod.side is HUMAN and (mod.price or mod.evades or mod.trash_cost):
            yield Fault("only Alien cards evade, or have a price or trash cost", "combat_cards", mod.name)
    for side in Side:
        if not any(origin.side is side for origin in content.origins):
            yield Fault(f"the {side.label} needs an Origin", "origins")
    for crisis in content.crises:
        if not crisis.events:
            yield Fault("a Crisis needs an event", "crises", crisis.name, "events")


def _mat_faults(content: "Content") -> Iterator[Fault]:
    for section, technologies in (("technologies", content.technologies), ("salvage", content.salvage)):
        for tech in technologies:
            price = tech.price
            if price.dollars if tech.side is ALIEN else price.alloys or price.samples:
                yield Fault("the Human pays dollars, and the Alien resources", section, tech.name, "price")
            if tech.copies > 1 and (price is not FREE or section == "technologies"):
                yield Fault("a technology has a single copy", section, tech.name, "copies")
    for tech in content.technologies:
        if tech.side is HUMAN and not tech.price.dollars:
            yield Fault("a Human technology costs at least $1", "technologies", tech.name, "price")
    taken = {tech.slug for tech in content.technologies}
    for tile in content.salvage:
        if tile.side is ALIEN or tile.repeatable or tile.slug in taken:
            problem = "a tile is Human, not repeatable, and named unlike any technology"
            yield Fault(problem, "salvage", tile.name)
    if not any(action.unlocked_by is None for action in content.tableau):
        yield Fault("one tableau action must start unlocked", "tableau")
    for ability in content.base_abilities:
        if any(named(content.combat_cards, name).side is HUMAN for name in ability.combat_cards):
            yield Fault("a base gives only Alien cards", "base_abilities", ability.name, "combat_cards")


def _bot_faults(content: "Content") -> Iterator[Fault]:
    if not any(card.copies for card in content.alien_bot_cards):
        yield Fault("the Alien bot needs cards", "alien_bot_cards")
    for card in content.alien_bot_cards:
        if not named(content.regions, card.region).spaces:
            yield Fault("the bot only targets regions with spaces", "alien_bot_cards", card.name, "region")
    for human_card in content.human_bot_cards:
        if human_card.resource is WATER:
            yield Fault("funding never returns Water", "human_bot_cards", human_card.name, "resource")
    if len(content.research_track) < 2:
        yield Fault("the track needs a start box and at least one more", "research_track")
