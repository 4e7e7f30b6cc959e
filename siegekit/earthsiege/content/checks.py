"""What makes a pack unplayable, and what makes a position impossible."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from siegekit.earthsiege.content.entries import FREE, Action, Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALLOY,
    BLUE,
    DELEGATION,
    DESTRUCTION,
    DETECTION_TOKENS,
    FORCES,
    GREEN,
    HUMAN,
    HUMAN_BASE,
    IN_THE_BOX,
    LABS,
    RESISTANCE,
    SPARE_GREEN_SAMPLES,
    STARTING_ALLOYS,
    WATER,
    WATER_TOKENS,
    Piece,
    Resource,
    Side,
    Terrain,
    Timing,
)
from siegekit.earthsiege.content.pack import Content, named
from siegekit.kernel import Fault

if TYPE_CHECKING:
    from siegekit.earthsiege.state import State


def pack_faults(content: Content) -> Iterator[Fault]:
    """Every reason why a pack cannot be played in some mode."""
    yield from _map_faults(content)
    for region in content.regions:
        yield from _region_faults(content, region)
    yield from _card_faults(content)
    yield from _mat_faults(content)
    yield from _bot_faults(content)


def _map_faults(content: Content) -> Iterator[Fault]:
    if sum(region.terrain is Terrain.ORBIT for region in content.regions) != 1:
        yield Fault('exactly one region must have terrain = "orbit"', "regions")
    if len(content.nations) < 2:
        yield Fault("at least two regions must have spaces", "regions")
    if sum(region.resistance for region in content.regions) > IN_THE_BOX[RESISTANCE]:
        yield Fault(f"the map holds more than the {IN_THE_BOX[RESISTANCE]} Resistance tokens", "regions")
    for place, count in Counter(region.position for region in content.regions).items():
        if count > 1:
            yield Fault(f"{count} regions have the position {list(place)}", "regions")


def _region_faults(content: Content, region: Region) -> Iterator[Fault]:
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


def _card_faults(content: Content) -> Iterator[Fault]:
    for card in content.action_cards:
        if card.funds and (card.side is ALIEN or card.set_aside or card.actions or card.instants):
            yield Fault(
                "a funding card starts in the Human deck and does nothing else", "action_cards", card.name
            )
        if card.side is HUMAN and not (card.funds or card.actions):
            yield Fault(
                "a Human card needs an action, or it could jam the hand", "action_cards", card.name, "actions"
            )
        if _repeats(card.actions) or _repeats(card.instants):
            yield Fault("two of its actions or instants share a name", "action_cards", card.name)
        if any(instant.when in (Timing.ACTION, Timing.COMBAT_CARD) for instant in card.instants):
            yield Fault(
                "only a power stands in for an action or combat card", "action_cards", card.name, "instants"
            )
    for mod in content.combat_cards:
        if mod.side is HUMAN and (mod.price or mod.evades or mod.trash_cost):
            yield Fault("only Alien cards evade, or have a price or trash cost", "combat_cards", mod.name)
    for side in Side:
        if not any(origin.side is side for origin in content.origins):
            yield Fault(f"the {side.label} needs an Origin", "origins")
    for crisis in content.crises:
        if not crisis.events:
            yield Fault("a Crisis needs an event", "crises", crisis.name, "events")


def _mat_faults(content: Content) -> Iterator[Fault]:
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
    for tile in content.salvage:
        if (
            tile.side is ALIEN
            or tile.repeatable
            or any(tile.slug == tech.slug for tech in content.technologies)
        ):
            yield Fault(
                "a tile is Human, not repeatable, and named unlike any technology", "salvage", tile.name
            )
    if not any(action.unlocked_by is None for action in content.tableau):
        yield Fault("one tableau action must start unlocked", "tableau")
    for ability in content.base_abilities:
        if any(named(content.combat_cards, name).side is HUMAN for name in ability.combat_cards):
            yield Fault("a base gives only Alien cards", "base_abilities", ability.name, "combat_cards")


def _bot_faults(content: Content) -> Iterator[Fault]:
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


def position_faults(state: "State") -> Iterator[str]:
    """Whatever is impossible about the pieces and tokens."""
    if not _is_complete(state):
        yield "the regions, pieces, resources, technologies or powers are not those of the pack"
        return
    for piece in Piece:
        if state.supply(piece) < 0 or min(state.pieces[piece].values()) < 0:
            yield f"the {piece.label} pieces are outside their limits"
    yield from _resource_faults(state)
    yield from _base_faults(state)
    for region in state.content.regions:
        if not 0 <= state.domination[region] <= len(region.spaces) >= state.pieces[DESTRUCTION][region]:
            yield f"{region} has more tokens than spaces"
        if not region.spaces and state.pieces[RESISTANCE][region] + state.pieces[DELEGATION][region]:
            yield f"{region} cannot hold Resistance or Delegations"
    on_map = sum(state.domination.values()) + len(state.permanent) + len(state.terraformed)
    if not on_map <= state.score <= state.best_score:
        yield "the Domination on the map does not fit the track"
    if len(set(state.funded) & set(state.content.nations)) < len(state.funded):
        yield "a region has funded twice, or cannot fund"
    if state.spare_dollars() < 0 or any(
        not 0 <= n <= tech.price.dollars for tech, n in state.progress.items()
    ):
        yield "the dollars are outside their limits"
    if min(state.uses.values(), default=0) < 0 or not 0 <= state.bot_box < len(state.content.research_track):
        yield "a power's uses or the bot's research are out of range"


def _is_complete(state: "State") -> bool:
    regions = list(state.content.regions)
    by_region: list[Iterable[Region]] = [
        *state.pieces.values(),
        state.domination,
        state.alloys,
        state.samples,
    ]
    return (
        list(state.pieces) == list(Piece)
        and all(list(table) == regions for table in by_region)
        and list(state.bank) == list(state.holding_box) == list(Resource)
        and list(state.progress) == list(state.menu.invest)
        and list(state.uses) == list(state.content.powers)
    )


def _resource_faults(state: "State") -> Iterator[str]:
    found = Counter(state.bank) + Counter(state.holding_box)
    due = Counter({ALLOY: STARTING_ALLOYS, GREEN: SPARE_GREEN_SAMPLES, WATER: WATER_TOKENS})
    for region in state.content.regions:
        track = state.samples[region]
        fits = len(track) == len(region.samples) and all(
            a in (None, b) for a, b in zip(track, region.samples, strict=True)
        )
        if not (fits and 0 <= state.alloys[region] <= region.alloys):
            yield f"the resources in {region} do not fit its spaces"
        found.update([ALLOY] * state.alloys[region] + [sample for sample in track if sample])
        due.update([ALLOY] * region.alloys + list(region.samples))
    if (
        found != (Counter() if state.is_bot(ALIEN) else due)
        or min(*state.bank.values(), *state.holding_box.values()) < 0
    ):
        yield "the resources are not conserved"


def _base_faults(state: "State") -> Iterator[str]:
    bases = state.alien_bases
    abilities = [base.ability for base in bases if base.ability]
    if len({base.number for base in bases}) < len(bases) or len(set(abilities)) < len(abilities):
        yield "two Alien bases share a number or an ability"
    if any(
        base.occupant not in (None, *FORCES[ALIEN]) or base.region is state.content.orbit for base in bases
    ):
        yield "an Alien base is in Orbit, or holds something other than an Alien Force"
    if sum(base.detection for base in bases) > DETECTION_TOKENS or len(state.labs) > LABS:
        yield "there are too many detection tokens or labs"
    for marked in (state.hidden_bases, state.labs):
        if any(marked.count(region) > state.pieces[HUMAN_BASE][region] for region in marked):
            yield "a lab or hidden base has no base"
    if any(piece not in FORCES[HUMAN] for _, piece in state.face_down):
        yield "only Human Forces lie face down"
