"""What each part of the array of Conquest holds."""

from siegekit.kernel.formats import Legend

LEGEND: Legend = {
    "roles": (
        "Which groups are deciding, active, first, the viewer's partners, attacking, defending.",
        (6, -1),
    ),
    "tech_step": "How far the resistance's technology has advanced.",
    "terror": "By group, the terror points, as a share of those needed to win.",
    "menace": "By group, the menace tokens.",
    "actions": "By group, the action points left.",
    "hand_sizes": "By group, the Events in hand.",
    "races": "By group, its race.",
    "spent_commands": "By group, the Command counters that it has spent.",
    "chosen_command": "The Command counter that the viewer has chosen.",
    "known_hands": "By group, the Events known to be in the hand.",
    "space_stuff": "For each group and each Space Stuff card, the copies ready and those activated.",
    "events_in_play": "By group, the lasting Events that bear on it, and whether each has caused a roll.",
    "discards": "Deck after deck, the copies of each card in the discards.",
    "techs": "The technology that the resistance has discovered.",
    "announced": (
        "For the card that a cancel would answer and then the first of its chain: the card, who plays it"
        " and on whom. Last, the length of the chain."
    ),
    "resistance": "By space, the resistance.",
    "population": "By space, the population.",
    "marks": "By space: has a location, is a factory, has the battle, awaits a surprise or raid, is asked about.",
    "markers": "For each group and each space, whether its conquest marker is there.",
    "landing_sites": "By group, its landing site.",
    "locations": "By space, its location or objective, unless that is demolished.",
    "counters": "By space, the resistance counters.",
    "ships": ("By ship, whether it is damaged and whether it is sunk.", (-1, 2)),
    "saucers": "For each group, and then for all that are halted, the saucers in each space.",
    "allies": "For each ally, a place for each space and one for being halted.",
    "battle": (
        "The battle's kind, boons, coast, counter and resistance cards; the foes beaten and waiting;"
        " each side's strength and best die."
    ),
    "sides": "For each side of the battle, its abilities and kinds.",
}
