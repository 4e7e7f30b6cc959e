"""What each part of the array of Island Siege holds."""

from siegekit.islandsiege.content.keywords import COLOURS
from siegekit.kernel.formats import Legend

LEGEND: Legend = {
    "turn": "By seat, whose turn it is.",
    "coins": "By seat, the coins.",
    "coin_lead": "The viewer's coins less the rival's.",
    "imperial_colonists": "By seat, the colonists still at home.",
    "supplies": ("For each seat and then the general supply, the cubes of each colour.", (3, -1)),
    "known_hands": "By seat, the cards known to be in the hand.",
    "drawn": "By seat, the cards known to be drawn and not yet kept or given.",
    "opening_gift": "The card that the viewer has chosen as its opening gift.",
    "discards": "The cards discarded.",
    "unseen": "The cards that the unknown ones are among.",
    "hand_sizes": "By seat, the cards in hand.",
    "deck_size": "The cards in the deck.",
    "in_play": "By seat, its forts, buildings and ships.",
    "colonists": "By card, the colonists on it.",
    "cubes": (
        "For each space of each fort, starting forts first, the colour of its cube.",
        (-1, len(COLOURS)),
    ),
    "hosts": "For each building, a place for each fort that it may stand at, starting forts first.",
    "fleets": "The forts that a fleet lies at.",
    "used_this_turn": "How often each building has been used this turn.",
    "attacking": "Whether an attack is under way.",
    "dice": "How many dice show each face.",
    "rerolls": "The rerolls left.",
    "attack_colour": "The colour of the attack.",
    "locked": "The faces that cannot be rerolled.",
    "free_results": "The results added to the roll.",
    "modifiers": (
        "In this attack: reroll all or none, ships silenced, buildings silenced, no reinforcements,"
        " the defender rerolls, the defender picks."
    ),
}
