"""What Clio's gifts do to a position."""

import pytest

import siegekit
from tests.positions.test_round_trips import assert_round_trip
from tests.stellarsiege.table import padded, play, table


@pytest.fixture
def game():
    game = table(padded("mover roamer", 6), up=["Clio"])
    play(game, "deploy mover", "activate clio", "give roamer", "pass")
    return game


def test_a_gift_changes_both_decks(game):
    position = game.view(0).to_position()
    assert position["seats"]["0"]["gave"] == ["Roamer"]
    unseen = siegekit.from_position(position).view(0).unseen
    assert [[str(alien) for alien in pool].count("Roamer") for pool in unseen] == [0, 1]


def test_an_onlooker_cannot_tell_the_decks_apart_after_a_gift(game):
    position = game.public_view().to_position()
    assert (position["mixed"], "Roamer" in str(position)) == (["aliens"], False)
    for viewer in range(4):
        assert_round_trip(game, viewer)


def test_one_planet_has_one_side_up():
    with pytest.raises(siegekit.SaveError, match="Hyperion and Clio are two sides of one planet"):
        siegekit.from_position({"game": "stellarsiege", "planets": ["Hyperion", "Clio"]})
