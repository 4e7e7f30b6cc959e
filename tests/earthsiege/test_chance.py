"""Explicit chance, against odds counted from the components."""

from fractions import Fraction

import pytest

import siegekit
from siegekit import earthsiege
from siegekit.kernel.storage.positions import faults_in
from tests.playing import seen


def typed(**keys):
    game = siegekit.from_position({"game": "earthsiege", "seat": "onlooker", **keys}, seed=1)
    return game.clone(chance="explicit")


@pytest.mark.parametrize("preset", earthsiege.PRESETS)
def test_a_whole_game_with_every_card_a_chance_point(preset):
    game = earthsiege.new_game(seed=2, chance="explicit", log=False, **earthsiege.PRESETS[preset])
    rng, points = siegekit.Rng(2), 0
    while not game.is_over:
        if game.chance:
            assert sum(odds for _, odds in game.chance.outcomes) == 1
            game.resolve(rng.choice(game.chance.outcomes)[0])
            points += 1
        else:
            game.step(rng.choice(game.legal_moves()))
    assert points > 30
    assert not game.outcome.truncated
    assert list(faults_in(game._state)) == []


def test_the_first_two_cards_are_drawn_from_22_of_which_6_fund():
    game = earthsiege.new_game(seed=0, chance="explicit")
    for funding in (Fraction(6, 22), Fraction(5, 21)):
        funds = {text: odds for text, odds in game.chance.outcomes if text.endswith("Funds")}
        assert sum(funds.values()) == funding
        game.resolve(next(iter(funds)))


def test_a_crisis_is_one_of_four():
    alien = {"action_cards": {"hand": ["Alien Politics"]}}
    human = {"action_cards": {"hand": ["Mobilisation"]}}
    game = typed(regions={"Asia": {"leaders": 1, "domination": 1}}, alien=alien, human=human)
    game.step("play alien-politics contact-clinics")
    assert [odds for _, odds in game.chance.outcomes] == [Fraction(1, 4)] * 4


def test_a_salvage_tile_is_one_of_thirteen():
    game = typed(turn="human", dollars=1, human={"action_cards": {"hand": ["Think Tank"]}})
    game.step("play think-tank recover-debris")
    odds = dict(game.chance.outcomes)
    assert (odds["Alien Captives"], odds["Scrap Metal"]) == (Fraction(1, 13), Fraction(2, 13))
    game.resolve("Alien Captives")
    while game.chance:
        game.resolve(game.chance.outcomes[0][0])
    assert [tile.name for tile in seen(game).salvage] == ["Alien Captives"]
