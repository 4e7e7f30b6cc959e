"""Setting the table."""

from siegekit.islandsiege.content.keywords import SEATS, STARTING_SUPPLY
from siegekit.islandsiege.rules import drawing
from siegekit.islandsiege.rules.turn import FirstTurn
from siegekit.islandsiege.state import State


def set_up(state: State) -> None:
    """Stock the starting forts and supplies, shuffle the deck, and begin the opening exchange."""
    for seat, fort in zip(SEATS, state.content.starting_forts, strict=True):
        state.cards[state.zones.forts[seat]] = (fort,)
        state.colonists[fort] = 0
        state.cubes[fort] = fort.flags
        for colour in (*filter(None, fort.flags), *STARTING_SUPPLY):
            state.general_supply[colour] -= 1
        for colour in STARTING_SUPPLY:
            state.supplies[seat][colour] += 1
    state.cards[state.zones.deck] = state.content.deck
    state.shuffle(state.zones.deck)
    state.push(FirstTurn())
    drawing.opening_exchange(state)
