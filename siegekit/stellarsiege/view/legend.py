"""What each part of the array of Stellar Siege holds."""

from siegekit.kernel.formats import Legend

LEGEND: Legend = {
    "planets": "The sides that are face up.",
    "force_values": ("By seat and planet, the value of the force there.", (2, -1)),
    "leads": "By planet, the viewer's force less the enemy's.",
    "known_hands": "By seat, the aliens known to be in the hand.",
    "known_draw_piles": "By seat, the aliens known to be in the draw pile.",
    "unseen": "By seat, the aliens that its unknown cards are among.",
    "discards": "By seat, the aliens discarded.",
    "hand_sizes": "By seat, the cards in hand.",
    "draw_pile_sizes": "By seat, the cards in the draw pile.",
    "deployment_value": "The planet that the active seat deploys to.",
    "turn": "Whether the viewer is active, and whether it is the first player.",
    "rounds_left": "Once the last round is fixed: whether this is it, or the one before.",
    "conditions": (
        "For this turn, the viewer's next and the enemy's next: random alien, silenced, enemy shielded,"
        " may adjust, adjusted down, adjusted up."
    ),
}
