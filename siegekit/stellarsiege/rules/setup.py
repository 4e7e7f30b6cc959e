"""Set-up."""

from siegekit.stellarsiege.content.keywords import FRESH_HAND, PLANET_NUMBERS, SEATS
from siegekit.stellarsiege.rules.hands import draw
from siegekit.stellarsiege.rules.turn import begin_turn
from siegekit.stellarsiege.state import State


def set_up(state: State) -> None:
    """Lay out the planets, shuffle both decks and draw the opening hands."""
    options, zones = state.options, state.zones
    sides = [
        state.pick(("a", "b"), f"the side of planet {number}") if side == "?" else side
        for number, side in enumerate(options.planets or "????????", 1)
    ]
    up = {
        planet.number: planet for planet in state.content.planets if planet.side == sides[planet.number - 1]
    }
    state.planets = tuple(up[number] for number in PLANET_NUMBERS)
    first = options.first_player
    state.first_player = state.pick(SEATS, "the first player") if first is None else first
    for seat in SEATS:
        state.cards[zones.draw_pile[seat]] = zones.deck
        state.shuffle(zones.draw_pile[seat])
        draw(state, seat, FRESH_HAND)
    state.agenda.clear()  # The opening hands set no card off.
    begin_turn(state, state.first_player)
