"""Every card and power of the default pack takes effect.

Each is put into one scene, which is then played out. The commentary must hold what the card's text promises,
and must not hold it when the same scene is played without the card.

In the scene, group 0 has Command 6 and 5 Menace. Two of its saucers (Strength 4) attack Mill Town in a1, where
a general and jets (Strength 8, hard, air) wait. A third is in a2, by a counter in a3, and a fourth is destroyed.
It holds a2 and a6, and group 1 has Plasma Cannons. Every die shows 3 unless a case says otherwise.
"""

import pytest

from siegekit import conquest
from siegekit.conquest import prompts
from siegekit.conquest.content.keywords import HOSTILE_TIMINGS
from tests.conquest.table import PACK, pack, table
from tests.playing import named, offered, prompt, seen

CONTENT = conquest.load_content()
SOFT = {"deck": ["Marines", "Marines"]}
EASY = {"deck": ["County Police", "Tank Column"]}
EVEN = {"deck": ["Armoured Cars"]}
FIVES = {"dice": [5] * 40}
RIVAL_PLAYS = {"hands": {1: ["Call Up the Reserves"]}, "then": ["play call-up-the-reserves"]}
LOST = "Strength 4 and a 3 against Strength 8"


def scene(*, then=(), use=None, content=PACK, **changes):
    """The commentary of one round, in which `use` and the moves in `then` are made as soon as they can be."""
    position = {
        "aliens": {0: "a1 a1 a2"},
        "locations": {"a1": "Mill Town", "a2": "Fishing Village", "a6": "Farm Town"},
        "markers": {"a2": 0, "a6": 0},
        "counters": {"a3": ["Infantry"]},
        "stuff": {1: ["Plasma Cannons"]},
        "deck": ["Four-Star General", "Jet Fighters", "Rifle Platoon"],
        "gear": ["Gravity Drive"],
        "events": ["Heat Ray", "Heat Ray", "Heat Ray", "Rust Cloud"],
        "finds": ["Open Prairie", "Open Prairie"],
        "dice": [3] * 40,
    }
    for key, change in changes.items():
        position[key] = {**position.get(key, {}), **change} if isinstance(change, dict) else change
    game = table(**position, content=content, menace=5, actions=6, apocalypse=True)
    wanted = [*then, *([use] if use else [])]
    last_round = 2 if "start" in changes else 1
    for _ in range(60):
        if game.is_over or seen(game).round > last_round:
            break
        asked = prompt(game)
        due = [move for move in wanted if move in offered(game)]
        is_choice = isinstance(
            asked, prompts.ChooseTarget | prompts.ChooseDestination
        ) or "pass" not in offered(game)
        game.step(
            wanted.pop(wanted.index(due[0])) if due else game.legal_moves()[-1] if is_choice else "pass"
        )
    return "\n".join(map(str, seen(game).events))


def check(promise, card, without):
    """`promise` is a phrase of the commentary, or that and the changes that the scene needs."""
    phrase, changes = promise if isinstance(promise, tuple) else (promise, {})
    both = {key: {**changes[key], **card[key]} for key in card if isinstance(changes.get(key), dict)}
    assert phrase in scene(**{**changes, **card, **both})
    assert phrase not in scene(**{**changes, **without})


ROUND_START = {"start": "round", "then": ["command 6", "command 2"]}
EVENTS = {
    "Supply Pod": "Group 0 draws Gravity Drive",
    "Meteor Mail": "Group 0 draws Gravity Drive",
    "Ominous Broadcast": "Group 0 gains 1 Menace",
    "Harvest of Dread": "Group 0 gains 2 Menace",
    "Afterburners": "Group 0 gains 2 AP",
    "Second Wave": "Group 0 lands a saucer",
    "Fold Space": "Group 0 moves a saucer from a2 to a6",
    "Press On": ("from a3 to a4", {"then": ["move a2 a3", "move a3 a4"], "counters": {"a3": []}}),
    "Survey Drones": "finds Open Prairie in x5",
    "Orbital Lance": "Group 0 demolishes a1.\nGroup 0 now has 3 Terror",
    "Skywritten Ultimatum": "Group 0 now has 3 Terror",
    "Strafing Run": "Group 0 defeats Infantry",
    "Heat Ray": ("Strength 7 and a 3 against", {"events": []}),
    "Attack Formation": "Strength 6 and a 3 against",
    "Rust Cloud": ("Strength 8 and a 3 against", {"events": []}),
    "Magnetic Storm": "defeats Four-Star General and Jet Fighters",
    "Probability Engine": ("Fight dice: 6 against 3", {"dice": [3, 3, 6, *[1] * 40], "aliens": {0: "a1"}}),
    "Abduction": "goes on without Four-Star General.\nGroup 0 gains 1 Menace",
    "Static on Every Channel": ("Group 0 cancels Call Up the Reserves", RIVAL_PLAYS),
    "Doppelganger General": ("cancels Call Up the Reserves.\nGroup 0 draws Heat Ray", RIVAL_PLAYS),
    "Targeting Satellite": "Fight dice: 3 and 3 against 3",
    "Time Loop": "The Event discards are shuffled back",
    "Dawn Raid": ("Group 0 is the first player.\nGroup 0 gains 1 AP", ROUND_START),
    "Call Up the Reserves": "place Infantry in a3",
    "Airborne Drop": "place Paratroopers in a1",
    "Raid on the Landing Site": "place Paratroopers in a0",
    "Ring of Steel": "place Infantry in x3",
    "Partisans": "liberate a6",
    "Dig In": "against Strength 11",
    "Backup Arrives": "against Strength 11",
    "Lucky Shot": ("Fight dice: 3 against 6", {"dice": [3, 3, 6, *[1] * 40], "aliens": {0: "a1"}}),
    "Jammed Controls": ("Fight dice: 6 against 3", {"dice": [3, 3, 6, *[1] * 40], "aliens": {0: "a1"}}),
    "Common Cold": "loses a saucer in a2",
    "Keep Calm": "Group 0 loses 1 Menace.\nGroup 0 loses 1 AP",
    "Captured Wreckage": "Group 0 cancels Plasma Cannons",
    "Double Agent": "steals Plasma Cannons from group 1",
    "Radar Net": "Group 0 loses 1 AP",
    "War Bonds": "against Strength 10",
    "Tidal Wave": "demolishes a1.\nGroup 0 names the target: a3, infantry.\n"
    "Group 0 defeats Infantry.\nGroup 0 gains 2 Menace",
    "Boiling Seas": "defeats Four-Star General and Jet Fighters",
    "Phase Shields": f"{LOST} and a 3.\nFight dice",
    "Mind Leash": "Strength 7 and a 3 against",
    "Reign of Fear": ("Group 0 gains 1 Menace", EASY),
    "Shore Bombardment": "Barrage from a1",
    "Gunboat Diplomacy": "place Cruiser in a2",
    "Last Stand": ("loses the round: Strength 4 and a 5 against Strength 2", {**EASY, **FIVES}),
    "Solar Flare": "Group 0 discards Heat Ray",
}


@pytest.mark.parametrize("card", CONTENT.events, ids=str)
def test_event(card):
    if card.timing == "immediately":
        drawing = {"races": ["Reader"], "content": READER}
        check(EVENTS[card.name], {"events": ["Heat Ray", card.name], **drawing}, drawing)
    else:
        holder = int(card.timing in HOSTILE_TIMINGS)
        check(EVENTS[card.name], {"hands": {holder: [card.name]}, "use": f"play {card.slug}"}, {})


READER = pack(races=[{"name": "Reader", "strength": 2, "intelligence": 2}])
NO_CIRCLES = pack(
    sheets=[{"name": "Standard", "difficulty": "standard", "stages": [1] * 10, "red_circles": []}]
)
DRAWS = {"dice": ["Militia", 5, "Militia", 5]}
DROPS = {"dice": ["Militia"]}
RESEARCH = {"dice": [5], "hands": {0: ["Supply Pod"]}}
RED = {
    "Call Up the Reserves": ("Militia in a5.\nThe humans place Militia in b5", DRAWS),
    "Airborne Drop": ("place Militia in a1", DROPS),
    "Raid on the Landing Site": ("place Militia in a0", DROPS),
    "Ring of Steel": ("move Militia from x5 to x0", DRAWS),
    "Partisans": ("place Militia in a2", DROPS),
    "Dig In": ("place Militia in a2", DROPS),
    "Backup Arrives": ("Militia in a5.\nThe humans place Militia in x5", DRAWS),
    "Lucky Shot": "loses a saucer in b0",
    "Jammed Controls": (
        "discards Supply Pod.\nThe humans roll 5, and need 4 to advance their track.\nThe Human",
        RESEARCH,
    ),
    "Common Cold": "loses a saucer in b0",
    "Keep Calm": "Group 1 loses 1 Menace.\nThe humans roll",
    "Captured Wreckage": "[science]\nThe humans discover",
    "Double Agent": ("need 4 to advance their track.\nThe Human Tech track moves to step 1", RESEARCH),
    "Radar Net": "Group 1 loses 1 AP",
    "War Bonds": "against Strength 9",
    "Shore Bombardment": "place Destroyer in a2",
    "Gunboat Diplomacy": "place Cruiser in a2",
    "Last Stand": "liberate a6",
    "Solar Flare": ("discards Supply Pod.\nThe humans roll 5", RESEARCH),
}


def cooperative(promise):
    """The scene from the end of a round on with only its first dice scripted."""
    phrase, changes = promise if isinstance(promise, tuple) else (promise, {})
    dice = changes.get("dice", [3])
    return phrase, {
        **changes,
        "mode": "cooperative",
        "start": "round-end",
        "content": NO_CIRCLES,
        "dice": dice,
    }


@pytest.mark.parametrize("card", [card for card in CONTENT.events if card.resistance], ids=str)
def test_resistance_event(card):
    phrase, changes = cooperative(RED[card.name])
    numbers = [face for face in changes["dice"] if isinstance(face, int)]
    assert phrase in scene(**changes, red=[card.name])
    assert phrase not in scene(**{**changes, "dice": numbers})


def ally(slug):
    return {"aliens": {0: f"a1 a1 {slug}@a1"}}


STUFF = {
    "Colossal Robot": "Strength 8 and a 3 against",
    "Crawling Ooze": "Group 0 lands a saucer",
    "Brain in a Jar": "Group 0 draws Heat Ray",
    "Star Wyrm": "Strength 7 and a 3 against",
    "Plasma Cannons": "Strength 6 and a 3 against",
    "Nerve Gas": ("Strength 6 and a 3 against", SOFT),
    "Armour Borer": "Strength 7 and a 3 against",
    "Deflector Screen": (
        "Strength 4 and a 3 against Strength 3",
        {"deck": ["Field Artillery"], "dice": [3, 2] * 20},
    ),
    "Gravity Drive": ("Group 0 gains 1 AP", {"gear": []}),
    "Oracle Crystal": EVENTS["Probability Engine"],
    "Hypno Beacon": EVENTS["Lucky Shot"],
    "Dread Siren": "Group 0 gains 1 Menace",
    "Matter Gate": "Group 0 moves a saucer from a2 to a6",
    "Tractor Beam": "goes on without Four-Star General",
    "Doom Capacitor": "Strength 8 and a 3 against",
    "Abyssal Kraken": "Strength 9 and a 3 against",
    "Cloning Vat": "Group 0 lands a saucer",
    "Signal Scrambler": EVENTS["Static on Every Channel"],
    "Panic Amplifier": ("Group 0 gains 1 Menace", {"deck": ["County Police"] * 2}),
}


@pytest.mark.parametrize("card", CONTENT.space_stuff, ids=str)
def test_space_stuff(card):
    owning = {"stuff": {0: [card.name]}, "use": f"activate {card.slug}" if card.effects else None}
    check(STUFF[card.name], {**owning, **(ally(card.slug) if card.ally else {})}, {})


POWERS = {
    "Adamant Hulls": ("Strength 8 and a 1 against Strength 8 and a 3.\nFight dice", {"dice": [1, 3] * 20}),
    "Blot Out the Sun": "Strength 6 and a 3 against",
    "Pull the Strings": "Rifle Platoon adds 3 Strength",
    "Raise the Fallen": ("Strength 6 and a 3 against Strength 6", EASY),
    "Foresee": EVENTS["Static on Every Channel"],
    "Deduce": "uses Deduce.\nGroup 0 draws Heat Ray, Heat Ray, Heat Ray and Rust Cloud",
    "Cobble Together": "Group 0 draws Gravity Drive",
    "Overclock": (
        "uses Overclock.\nGroup 0 gains 2 AP.\nGroup 0 activates Dread Siren",
        {"stuff": {0: ["Dread Siren"]}, "then": ["activate dread-siren"] * 2},
    ),
    "Slipstream": "Group 0 moves a saucer from a2 to a6",
    "Bend the Odds": EVENTS["Probability Engine"],
    "Hymn of Ash": EVENTS["Orbital Lance"],
    "Cull": ("Fight dice: 3 against 3.\nGroup 0 uses Cull.\nGroup 0 defeats Marines", SOFT),
}


@pytest.mark.parametrize("power", CONTENT.powers, ids=str)
def test_power(power):
    race = {"races": [power.race]}
    check(POWERS[power.name], {**race, "use": f"power {power.slug}"}, race)


RACES = [
    ("Gorvan Juggernauts", "Group 0 loses 1 AP"),
    ("Zith Swarm", "Group 0 lands a saucer"),
    ("Oolan Puppeteers", STUFF["Panic Amplifier"]),
    ("Morrow Revenants", "on losing an alien, gain 1 Menace.\nGroup 0 gains 1 Menace"),
    ("Quill Savants", "draws Heat Ray, Heat Ray, Heat Ray and Rust Cloud"),
    ("Skree Corsairs", "Group 0 gains 1 AP"),
    ("Skree Corsairs", "Strength 5 and a 3 against"),
    ("Lumen Gamblers", ("wins the round: Strength 4 and a 3 against Strength 4", EVEN)),
    ("Lumen Gamblers", ("Group 0 gains 1 Menace", {"aliens": {0: "a4"}})),
    ("Cinder Choir", "Strength 6 and a 3 against"),
    ("Vashti Stalkers", "Strength 6 and a 3 against"),
    ("Vashti Stalkers", ("wins the round: Strength 6 and a 5 against Strength 8", {"dice": [5, 4] * 20})),
]


@pytest.mark.parametrize(("race", "promise"), RACES)
def test_race(race, promise):
    check(promise, {"races": [race]}, {})


def test_every_race_has_a_menace_power_and_the_tinkers_start_with_space_stuff():
    assert all(any(power.menace for power in CONTENT.powers_of(race)) for race in CONTENT.races)
    assert {race.name for race in CONTENT.races} - {race for race, _ in RACES} == {"Brannock Tinkers"}
    assert (
        len(conquest.new_game(seed=0, races=["Brannock Tinkers", "Cinder Choir"]).view(0).ready_stuff[0]) >= 1
    )


TECHS = {
    "Ray Rifles": ("against Strength 5", SOFT),
    "Saucer-Alloy Plating": "against Strength 9",
    "Guided Missiles": ("loses the round: Strength 4 and a 5 against Strength 4 and a 5", {**EVEN, **FIVES}),
    "Decoded Signals": ("against 3 and 3", SOFT),
    "Gravity Snare": "Group 0 loses 1 AP",
    "Psychic Jammer": ("loses the round: Strength 4 and a 3 against Strength 4 and a 3", EVEN),
    "Rocket Interceptors": "against Strength 11",
    "Powered Armour": ("against Strength 6", SOFT),
}


@pytest.mark.parametrize("card", CONTENT.techs, ids=str)
def test_tech(card):
    def discover(state):
        state.move(card, state.zones.techs.pile, to=state.zones.discovered)

    phrase, changes = TECHS[card.name] if isinstance(TECHS[card.name], tuple) else (TECHS[card.name], {})
    changes = {**changes, "mode": "cooperative", "dice": changes.get("dice", [3] * 40)[:3]}
    assert phrase in scene(**changes, edit=discover)
    assert phrase not in scene(**changes)


REWARDS = {
    "Pine Forest": "Group 0 draws Heat Ray",
    "Cattle Ranch": "gains 1 Menace",
    "Old Crash Site": "draws Gravity Drive",
    "Drive-In": "gains 1 Menace",
    "Radio Tower": "gains 2 Menace",
    "Observatory": "Group 0 draws Heat Ray",
    "Army Depot": "place Infantry in a5",
    "Secret Lab": "draws Gravity Drive",
    "Power Dam": "lands a saucer",
    "Lighthouse": "draws Heat Ray and Heat Ray",
    "Naval Yard": "draws Gravity Drive",
}
WEAK = {"deck": ["County Police"] * 3, "coastal": ["Coast Guard"] * 2, "aliens": {0: "a4 a4 a4"}, **FIVES}


@pytest.mark.parametrize("card", [c for c in CONTENT.locations if c.explored or c.conquered], ids=str)
def test_location(card):
    check((REWARDS[card.name], WEAK), {"finds": [card.name]}, {})


def test_the_other_objective_has_its_reward():
    position = {**WEAK, "aliens": {0: "x0 x0"}, "deck": ["County Police"] * 4}
    check(("draws Gravity Drive", position), {"objectives": ["Mountain Command"]}, {})


@pytest.mark.parametrize("card", [c for c in CONTENT.resistance + CONTENT.coastal if not c.hero], ids=str)
def test_a_resistance_card_fights_or_calls_in_what_it_says(card):
    where = {"coastal": [card.name], "locations": {"a1": "Naval Yard"}} if card in CONTENT.coastal else {}
    commentary = scene(**where or {"deck": [card.name, "Angry Mob"]})
    strength = named(CONTENT.ships, card.ship).strength if card.ship else card.strength
    strength += 2 * ("bold" in card.abilities) + 3 * (card.name == "Captain Fantastic Returns")
    assert f"against Strength {strength} and" in commentary
    assert ("The humans place" in commentary) == bool(card.ship or "place" in card.description)
