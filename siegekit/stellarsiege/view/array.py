"""A view of Stellar Siege as an array."""

from typing import TYPE_CHECKING

from siegekit.kernel import Features
from siegekit.kernel.table import clockwise
from siegekit.stellarsiege.content.keywords import PLANET_NUMBERS
from siegekit.stellarsiege.state import State

if TYPE_CHECKING:
    from siegekit.stellarsiege.view.fields import View

# The prompts and terms that have a place. To change these is to change the array's layout.
PROMPTS = """
    declare offer-dropout offer-planet pick-alien pick-discard pick-enemy-adjustment pick-extra-alien
    pick-free-discard pick-gift pick-landing pick-move pick-number pick-own-adjustment pick-pull pick-soldier
    pick-switch offer-early-dropout pick-withdrawal
"""
TERMS = """
    activate-any-planet adjust-enemy-value adjust-own-value alien-effect deploy-another deploy-anywhere
    discard-freely displace-enemy drop-out force-random-alien give-aliens hand-effect invert-soldier
    planet-effect pull-neighbour redirect-soldier relocate-deployed reshuffle-hand shield-from-soldiers
    silence-planets soldier soldier-modifier spread-soldier switch-forces trigger-soldier
"""


def write(view: "View", state: State, out: Features) -> None:
    """Each part that has a row for each seat starts with the viewer's."""
    seats, aliens = clockwise(view.seat or 0, 2), state.content.aliens
    me, enemy = seats
    values = view.force_values
    out.counts("planets", view.planets, state.content.planets)
    out.numbers("force_values", values[me] + values[enemy], most=10)
    out.numbers("leads", [a - b for a, b in zip(values[me], values[enemy], strict=True)], least=-3, most=3)
    for name, piles in (
        ("known_hands", view.known_hands),
        ("known_draw_piles", view.known_draw_piles),
        ("unseen", view.unseen),
        ("discards", view.discards),
    ):
        for seat in seats:
            out.counts(name, piles[seat], aliens, most=6)
    for name, sizes in (("hand_sizes", view.hand_sizes), ("draw_pile_sizes", view.draw_pile_sizes)):
        out.numbers(name, (sizes[me], sizes[enemy]), most=30)
    out.one_of("deployment_value", view.deployment_value, PLANET_NUMBERS)
    out.numbers("turn", (view.active_player == me, view.first_player == me))
    out.one_of("rounds_left", view.last_round and view.last_round - view.round, (0, 1))
    for turn in (view.this_turn, view.next_turn[me], view.next_turn[enemy]):
        flags = (turn.random_alien, turn.silenced, turn.enemy_shielded, turn.may_adjust)
        out.numbers("conditions", (*flags, turn.adjustment < 0, turn.adjustment > 0))
