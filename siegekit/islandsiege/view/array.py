"""A view of Island Siege as an array."""

from itertools import product
from typing import TYPE_CHECKING

from siegekit.islandsiege.content.keywords import (
    COLONISTS,
    COLOURS,
    CUBES_PER_COLOUR,
    FACES,
    WINNING_COINS,
)
from siegekit.islandsiege.content.pack import Content
from siegekit.islandsiege.state import State
from siegekit.kernel import Features
from siegekit.kernel.base import remembered

if TYPE_CHECKING:
    from siegekit.islandsiege.view.fields import View


def write(view: "View", out: Features) -> None:
    """Each part that has a row for each seat starts with the viewer's. Cards are in `content.cards` order."""
    state, seats = view._state, view._seats()
    me, rival = seats
    out.numbers("turn", (view.active_player == me, view.active_player == rival))
    out.numbers("coins", (state.coins[me], state.coins[rival]), most=2 * WINNING_COINS)
    out.number("coin_lead", state.coins[me] - state.coins[rival], least=-10, most=10)
    out.numbers("imperial_colonists", (state.at_home[me], state.at_home[rival]), most=COLONISTS)
    supplies = (state.supplies[me], state.supplies[rival], state.general_supply)
    out.numbers(
        "supplies", [count for supply in supplies for count in supply.values()], most=CUBES_PER_COLOUR
    )
    _cards(view, seats, out)
    _tableaus(state, seats, out)
    _attack(state, out)


def _cards(view: "View", seats: list[int], out: Features) -> None:
    zones, cards = view._state.zones, view._state.content.cards
    for name, piles in (("known_hands", zones.hand), ("drawn", zones.drawn)):
        for seat in seats:
            out.counts(name, view._known(piles[seat]), cards)
    out.counts("opening_gift", view._known(zones.gift[seats[0]]), cards)
    out.counts("discards", view.discards, cards)
    out.counts("unseen", view.unseen, cards)
    out.numbers("hand_sizes", [view._size(zones.hand[seat]) for seat in seats], most=len(cards))
    out.number("deck_size", view.deck_size, most=len(cards))


class _Places:
    """The order of the places in the parts that are about forts."""

    def __init__(self, content: Content) -> None:
        self.forts = forts = content.starting_forts + content.forts
        self.cubes = tuple(
            (fort, at, cube) for fort in forts for at in range(len(fort.spaces)) for cube in COLOURS
        )
        self.hosts = tuple(product(content.buildings, forts))


_places = remembered(_Places)


def _tableaus(state: State, seats: list[int], out: Features) -> None:
    content, places = state.content, _places(state.content)
    for seat in seats:
        out.counts("in_play", (*state.forts(seat), *state.buildings(seat), *state.ships(seat)), content.cards)
    staffed = [card for card, count in state.colonists.items() for _ in range(count)]
    out.counts("colonists", staffed, content.cards, most=COLONISTS)
    standing = [
        (fort, at, cube) for fort, cubes in state.cubes.items() for at, cube in enumerate(cubes) if cube
    ]
    out.counts("cubes", standing, places.cubes)
    out.counts("hosts", state.hosts.items(), places.hosts)
    out.counts("fleets", filter(None, state.fleets), places.forts)
    out.counts("used_this_turn", state.used, content.buildings, most=2)


def _attack(state: State, out: Features) -> None:
    rules = state.modifiers
    out.number("attacking", state.attacking)
    out.counts("dice", state.dice, FACES, most=6)
    out.number("rerolls", state.rerolls, most=4)
    out.one_of("attack_colour", state.attack_colour, COLOURS)
    out.counts("locked", rules.locked, FACES)
    out.counts("free_results", rules.free_results, FACES, most=2)
    limits = (rules.all_or_none, rules.ships_off, rules.buildings_off, rules.no_reinforce)
    out.numbers("modifiers", (*limits, rules.defender_rerolls, rules.defender_picks))
