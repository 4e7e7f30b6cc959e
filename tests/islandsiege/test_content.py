"""The pack, and packs of one's own."""

import json

import pytest
from attrs import evolve, frozen

import siegekit
from siegekit import ContentError, islandsiege
from siegekit.islandsiege import effects
from tests.islandsiege.table import CONTENT, card, dice, side, table
from tests.playing import extended, play

FORTS = {
    "yellow": ("WGGB", 4),
    "red": ("WGGB", 4),
    "barricaded": ("-Bo-/----/o--o", 3),
    "braced": ("G-o/o-o", 4),
    "cove": ("oo/W-/o-", 4),
    "flotilla": ("oo-/-Wo", 3),
    "formidable": ("oBoo", 3),
    "fortified": ("Goo/o--", 3),
    "guarded": ("-B-/ooo", 4),
    "lighthouse": ("oW/-o/-o", 4),
    "reefside": ("--o/ooB", 4),
    "reinforced": ("oGo/-o-", 4),
    "robust": ("Go/oo", 4),
    "saboteur": ("--oW/o---/o---", 3),
    "scout": ("-Wo/oo-", 3),
    "secluded": ("o--/oBo", 4),
    "secret": ("Bo/oo", 3),
    "steep": ("oGoo", 3),
    "spy": ("---o/---o/oW--", 4),
    "supported": ("oGo/--o", 3),
}
COSTS = {
    1: "armory cannon cannonball gunpowder",
    2: "academy infirmary observatory silver sister victory",
    3: "governors prison trade watchtower raven st",
    4: "dominica magnifique",
}


def test_the_box():
    assert (len(CONTENT.forts), len(CONTENT.buildings), len(CONTENT.ships)) == (18, 12, 6)
    assert CONTENT.provenance() == {"rulebook": 0, "community": 39, "stand-in": 0}
    assert {name: ("/".join(card(name).shape), card(name).colonist_spaces) for name in FORTS} == FORTS
    assert all(card(name).cost == cost for cost, cards in COSTS.items() for name in cards.split())
    assert all(building.coins == building.cost for building in CONTENT.buildings)
    assert all(ship.coins == ship.cost + 1 for ship in CONTENT.ships)


def test_descriptions_follow_the_effects():
    assert card("raven").description == "Ship: 3 colonists for 4 coins. For 1 Leadership: add a black result."
    assert len({each.description for each in CONTENT.deck}) == 36


@pytest.mark.parametrize(
    ("shape", "message"),
    [
        (["Bx"], "'x' means nothing"),
        ([], "at least one"),
        (["--"], "at least one"),
        (["Bo", "o"], "differ in length"),
        (["o" * 7], "at most 6"),
    ],
)
def test_a_badly_drawn_fort_is_refused(shape, message):
    with pytest.raises(ContentError, match=message):
        extended(islandsiege, forts=[{"name": "Odd", "shape": shape, "colonist_spaces": 1}])


@pytest.mark.parametrize(
    ("sections", "message"),
    [
        ({"ships": [{"name": "Academy", "cost": 1, "coins": 1}]}, "Academy"),
        ({"forts": [{"name": "Open Waters", "shape": ["B"], "colonist_spaces": 1}]}, "open waters"),
        ({"starting_forts": [{"name": "Third", "shape": ["B"], "colonist_spaces": 1}]}, "exactly two"),
        (
            {"starting_forts": [{"name": "Red Starting Fort", "shape": ["BBBB"] * 2, "colonist_spaces": 1}]},
            "11 black",
        ),
        (
            {
                "ships": [
                    {
                        "name": "Loop",
                        "cost": 1,
                        "coins": 1,
                        "order": {"type": "add-result", "face": "leadership"},
                    }
                ]
            },
            "leadership",
        ),
    ],
)
def test_an_unplayable_pack_is_refused(sections, message):
    with pytest.raises(ContentError, match=message):
        extended(islandsiege, **sections)


@frozen
class Fog(effects.FortAbility):
    def as_target(self, modifiers):
        return evolve(modifiers, ships_off=True, dice_lost=modifiers.dice_lost + 2)

    def __str__(self):
        return "Fog."


def test_an_ability_written_in_python_takes_effect_and_is_saved():
    misty = {"name": "Misty", "shape": ["B"], "colonist_spaces": 1, "abilities": ["fog"]}
    pack = {"format": 1, "game": "islandsiege", "extends": "default", "forts": [misty]}
    game = table(red=side(misty="B"), content=islandsiege.load_content(pack, effects=[Fog]))
    assert islandsiege.attack_odds(game.view(0), "misty").dice == 1
    play(game, "attack misty")
    assert len(dice(siegekit.loads(siegekit.dumps(game), effects=[Fog]))) == 1


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("at_home", [9, 8], "9 colonists"),
        ("coins", [0], "one for each seat"),
        ("general_supply", [["black", 9], ["gray", 5], ["white", 7]], "9 black cubes"),
        ("cubes", [], "cubes are not listed"),
        ("fleets", ["forts/Spy Outpost", None], "no opposing fort"),
        ("attacking", True, "no end"),
    ],
)
def test_an_impossible_save_is_refused(field, value, message):
    save = json.loads(siegekit.dumps(table()))
    del save["checksum"]
    save["position"]["table"]["fields"][field] = value
    with pytest.raises(siegekit.SaveError, match=message):
        siegekit.loads(json.dumps(save))
