"""A view of Island Siege as an array."""

from collections.abc import Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from siegekit.islandsiege.content import keywords
from siegekit.islandsiege.content.entries import Fort
from siegekit.islandsiege.content.keywords import COLONISTS, COLOURS, FACES, Cubes
from siegekit.islandsiege.state import State
from siegekit.kernel import Features
from siegekit.kernel.formats import write_part
from siegekit.kernel.table import clockwise

if TYPE_CHECKING:
    from siegekit.islandsiege.view.fields import View


PROMPTS = """
offer-cash-in offer-defender-reroll offer-shelter pick-action pick-attack-colour pick-building-to-demolish
pick-colony pick-discard pick-first-wave-cube pick-follow-up pick-fort pick-gift pick-opening-gift pick-order
pick-placement pick-repair pick-reroll pick-sabotage pick-sailor pick-second-wave-cube pick-ship-to-sink
offer-reinforcements pick-cube-to-remove
"""
TERMS = """
add-result all-or-none arrest-colonists building-ability building-bonus buy-reroll cash-in-colonists
defender-picks defender-rerolls demolish-building deny-reinforcements destroy-ship discard-third-card
expel-colonist fewer-dice fewer-rerolls forbid force-discard fort-ability free-result lock-dice order plunder
sabotage-supply salvage-ships screen-others see-hand shelter-colonists silence-buildings silence-ships
sink-ship strand-sailor tax-builds
"""


def write(view: "View", state: State, out: Features) -> None:
    """Each part that has a row for each seat starts with the viewer's. Cards are in `content.cards` order."""
    seats = clockwise(view.seat or 0, 2)
    me, rival = seats
    out.numbers("turn", (view.active_player == me, view.active_player == rival))
    out.numbers("coins", (state.coins[me], state.coins[rival]), most=2 * keywords.WINNING_COINS)
    out.number("coin_lead", state.coins[me] - state.coins[rival], least=-10, most=10)
    out.numbers("imperial_colonists", (state.at_home[me], state.at_home[rival]), most=COLONISTS)
    supplies = (state.supplies[me], state.supplies[rival], state.general_supply)
    out.numbers(
        "supplies", [n for supply in supplies for n in supply.values()], most=keywords.CUBES_PER_COLOUR
    )
    _cards(view, seats, out)
    _tableaus(state, seats, out)
    _attack(state, out)


def _cards(view: "View", seats: Sequence[int], out: Features) -> None:
    cards = view.spec.content.cards
    for name, piles in (("known_hands", view.known_hands), ("drawn", view.drawn)):
        for seat in seats:
            out.counts(name, piles[seat], cards)
    out.one_of("opening_gift", view.opening_gifts[seats[0]], cards)
    out.counts("discards", view.discards, cards)
    out.counts("unseen", view.unseen, cards)
    out.numbers("hand_sizes", [view.hand_sizes[seat] for seat in seats], most=len(cards))
    out.number("deck_size", view.deck_size, most=len(cards))


def _tableaus(state: State, seats: Sequence[int], out: Features) -> None:
    content, forts = state.content, state.content.starting_forts + state.content.forts
    for seat in seats:
        out.counts("in_play", (*state.forts(seat), *state.buildings(seat), *state.ships(seat)), content.cards)
    staffed = [card for card, count in state.colonists.items() for _ in range(count)]
    out.counts("colonists", staffed, content.cards, most=COLONISTS)
    write_part(out, _walls, forts, tuple(state.cubes.items()))
    hosts = [content.buildings.index(card) * len(forts) + forts.index(at) for card, at in state.hosts.items()]
    out.counts("hosts", hosts, range(len(content.buildings) * len(forts)))
    out.counts("fleets", filter(None, state.fleets), forts)
    out.counts("used_this_turn", state.used, content.buildings, most=2)


def _walls(out: Features, forts: tuple[Fort, ...], walls: tuple[tuple[Fort, Cubes], ...]) -> None:
    """A place for each colour on each space of each fort."""
    starts = [0, *accumulate([len(fort.spaces) for fort in forts])]
    spaces = [space for fort, cubes in walls for space in enumerate(cubes, starts[forts.index(fort)])]
    standing = [space * len(COLOURS) + COLOURS.index(cube) for space, cube in spaces if cube]
    out.counts("cubes", standing, range(starts[-1] * len(COLOURS)))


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
