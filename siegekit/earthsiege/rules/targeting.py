"""Where the bots act."""

from collections.abc import Sequence

from siegekit.earthsiege.content.entries import Region, named
from siegekit.earthsiege.state import State


def alien_target(state: State) -> Region:
    """The region on the Alien bot's top discard, or failing that on the card just drawn."""
    piles = state.zones.alien_bot
    cards = state.cards[piles.discards] or state.cards[piles.drawn]
    return named(state.content.regions, cards[-1].region) if cards else state.content.nations[0]


def by_closeness(state: State, regions: Sequence[Region]) -> list[Region]:
    """Closest to the Alien bot's target first; then fewest Human Forces, direction and longest border."""
    bearings = state.content.bearings[alien_target(state)]
    return sorted(
        regions, key=lambda region: (bearings[region][0], state.human_forces(region), bearings[region])
    )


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
    aliens = {region: state.alien_forces(region) + state.occupied_bases(region) for region in nations}
    if any(aliens.values()):
        return max(nations, key=aliens.__getitem__)
    return next(filter(state.has_surrendered, nations), nations[0])
