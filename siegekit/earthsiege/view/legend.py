"""What each part of the array of Earth Siege holds."""

from siegekit.kernel.formats import Legend


def _cards(kind: str) -> Legend:
    return {
        f"{kind}_cards_hand": f"The {kind} cards known to be in either side's hand.",
        f"{kind}_cards_discards": f"The {kind} cards that either side has discarded.",
        f"{kind}_cards_out": f"The {kind} cards that are set aside or trashed.",
        f"{kind}_cards_sizes": f"The sizes of the {kind} hand and deck of the viewer's side, then of the enemy.",
    }


LEGEND: Legend = {
    "roles": "The roles that the viewer plays.",
    "turn": "Whose turn it is: the viewer's side's, or the enemy's.",
    "year": "The year.",
    "passes": "The passes counted so far.",
    "score": "The Alien's score.",
    "threat": "The threat level.",
    "crises": "The crises in force.",
    "pieces": "For each kind of piece, how many are in each region.",
    "face_down": "For each kind of Human force, how many lie face down in each region.",
    "domination": "By region, the domination tokens.",
    "funded": "The regions that are funded.",
    "permanent": "The regions that are marked as permanent.",
    "hidden_bases": "The regions with a hidden base.",
    "activated": "The regions that have been activated.",
    "must_assault": "The regions where an assault is due.",
    "alloys": "By region, the alloys.",
    "samples": "For green and then blue, the samples in each region.",
    "alien_bases": "By Alien base: its region, ability and occupant, and whether marked, detected, terraformed.",
    "dollars": "The Human's dollars.",
    "defence": "The Human's defence.",
    "bank": "By resource, how much is in the bank.",
    "holding_box": "By resource, how much is in the holding box.",
    "origins": "The Alien's origins.",
    "researched": "The projects that are researched.",
    "progress": "By project, the progress made.",
    "uses": "For each project that has uses, those left.",
    "salvage": "The salvage known to be held.",
    "salvage_pool": "The salvage that may still be drawn.",
    **_cards("action"),
    **_cards("combat"),
    "combat_region": "Where the combat is.",
    "combat_attacker": "Who attacks: the viewer's side, or the enemy.",
    "combat_totals": "The combat totals of the viewer's side and the enemy.",
    "combat_face_up": "The combat cards that are played or shown.",
    "combat_picked": "The combat cards known to be picked and not yet shown.",
    "combat_powers": "The powers in force in the combat.",
    "combat_alien_bases": "The Alien bases in the combat.",
    "combat_status": "Human bases, pinned, evaded; the cards that each side must play; those that it may.",
    "bot_aggression": "The bot's aggression.",
    "bot_target": "The region that the bot targets.",
    "bot_tokens": "The bot's research tokens.",
    "bot_box": "The bot's box on its research track.",
    "bot_labs": "By region, the bot's labs.",
    "bot_discards": "The bot's discarded cards.",
}
