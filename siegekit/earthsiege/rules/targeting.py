"""Where the bots act."""

from collections.abc import Sequence

from siegekit.earthsiege.content.entries import Region, named
from siegekit.earthsiege.state import State


def alien_target(state: State) -> Region:
    """The region on the Alien bot's top discard, or failing that on the card just drawn."""
    deck = state.zones.alien_bot
    cards = state.cards[deck.discards] or state.cards[deck.drawn]
    return named(state.content.regions, cards[-1].region) if cards else state.content.nations[0]


def by_closeness(state: State, regions: Sequence[Region]) -> list[Region]:
    """Closest to the Alien bot's target first; then fewest Human Forces, direction and longest border."""
    bearings = state.content.bearings[alien_target(state)]
    return sorted(regions, key=lambda r: (bearings[r][0], state.human_forces(r), bearings[r]))


def domination_tokens(state: State, region: Region) -> int:
    """The Domination on a region's own spaces, the permanent one included."""
    return state.domination[region] + (region in state.permanent)


def human_target(state: State) -> Region:
    """The Human bot's target. Every tie goes to the earliest in region order."""
    nations = state.content.nations
    if detected := [base.region for base in state.alien_bases if base.detected]:
        for region in (*nations, *state.content.earth):
            if region in detected:
                return region
    dominated = [r for r in nations if domination_tokens(state, r) and not state.has_surrendered(r)]
    if dominated:
        return max(dominated, key=lambda region: domination_tokens(state, region))
    if invaded := [region for region in state.alien_regions() if region.spaces]:
        return max(invaded, key=lambda region: state.alien_forces(region) + state.occupied_bases(region))
    return next(filter(state.has_surrendered, nations), nations[0])
