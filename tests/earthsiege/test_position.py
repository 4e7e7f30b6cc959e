"""Positions typed by hand."""

import re
import tomllib
from pathlib import Path

import pytest

import siegekit
from siegekit import earthsiege
from tests.earthsiege.table import at, play
from tests.playing import names, offered, seen

PAGE = Path(__file__).parents[2] / "docs" / "games" / "earthsiege.md"


def typed(**keys):
    return siegekit.from_position({"game": "earthsiege", **keys}, seed=1)


def test_the_manuals_position_has_what_it_says_and_what_follows_from_that():
    text = re.search(r"## Positions.*?```toml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]
    game = siegekit.from_position(tomllib.loads(text), seed=1)
    view = game.view(1)
    assert (at(game, "europe"), at(game, "africa"), view.score, view.threat) == ("TTBRRtd", "RRlddd", 5, 2)
    assert names(view.action_cards["human"].discards) == ["Asia Funds"]
    assert "Resistance-2" not in names(view.action_cards["human"].aside)
    assert "Railgun" not in names(view.combat_cards["human"].aside)
    assert view.holding_box["alloy"] == 2 + 2 - 3
    assert view.action_cards["alien"].hand == ()
    play(game, "play grassroots threat-action", "threat resistance europe")
    assert seen(game).score == 4


def test_what_is_left_out_is_as_the_origins_set_it_up():
    view = seen(typed(human={"origin": "Psychic Division"}, alien={"origin": "Ancient Visitors"}))
    assert (view.dollars, len(view.alien_bases), view.combat_cards["human"].hand_size) == (1, 1, 5)
    assert {str(power): left for power, left in view.uses.items() if left} == {"Psionics": 2}


@pytest.mark.parametrize("preset", earthsiege.PRESETS)
def test_the_options_alone_give_a_players_first_turn(preset):
    game = typed(options=earthsiege.PRESETS[preset])
    assert game.public_view().to_position()["score"] == 0
    assert offered(game)


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"regions": {"Asia": {"leaders": 5}}}, "Leader pieces are outside their limits, by 2"),
        ({"regions": {"Asia": {"human_troops": 3}}}, "must lie face down"),
        ({"regions": {"Moon": {"domination": 1}}}, "more tokens than spaces"),
        ({"resources": {"alloy": 5}}, "27 Alloy tokens, but the game has 24"),
        ({"resources": {"water": 4}}, "scored at once"),
        ({"alien_bases": [{"region": "Asia"}] * 5}, "5 Alien bases"),
        ({"human": {"action_cards": {"discards": ["Asia Funds"]}}}, "if Asia has funded"),
        ({"funded": ["Asia"], "human": {"action_cards": {"hand": ["Asia Funds"]}}}, "if Asia has funded"),
        ({"alien": {"action_cards": {"hand": ["Hive Mind"] * 2}}}, "2 copies of Hive Mind"),
        ({"human": {"origin": "Hive Queen"}}, "not an Origin that the Human"),
        ({"invested": {"Airstrikes": 3}}, "would leave unfinished"),
        ({"invested": {"Alien Captives": 1}}, "does not hold"),
        ({"salvage": {"held": ["Scrap Metal"]}}, "cannot be held"),
        ({"researched": ["Special Ops"]}, "repeatable"),
        ({"bot": {"aggression": 2}}, "there is a bot only"),
        ({"score": 1, "regions": {"Asia": {"domination": 2}}}, "does not fit the track"),
    ],
)
def test_an_impossible_position_is_refused(keys, complaint):
    with pytest.raises(siegekit.SaveError, match=complaint):
        typed(**keys)
