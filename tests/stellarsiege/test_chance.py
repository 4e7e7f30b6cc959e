"""Explicit chance, against odds worked out from the card list."""

from collections import Counter
from fractions import Fraction

import siegekit
from siegekit import stellarsiege
from tests.stellarsiege.table import forces, hand, play, table


def test_set_up_flips_each_open_planet_and_deals_by_the_card_list():
    game = stellarsiege.new_game(planets="aaaaaaa?", first_player=None, chance="explicit")
    for sides in (["a", "b"], ["0", "1"]):
        assert sorted(game.chance.outcomes) == [(side, Fraction(1, 2)) for side in sides]
        game.resolve(sides[1])
    assert Counter(odds for _, odds in game.chance.outcomes) == {Fraction(3, 30): 9, Fraction(1, 30): 3}
    game.rollout(siegekit.Rng(0), 1)
    assert (game.public_view().planets[7].name, game.public_view().first_player) == ("Aether", 1)


def test_a_draw_is_hypergeometric():
    game = table("d12", piles=("roamer mover mover d34 d34", None))
    play(game, "deploy d12")
    hands = Counter()
    for odds, after in siegekit.outcomes(game, "choose 2"):
        hands[" ".join(hand(after))] += odds * 10
    assert hands == {"mover mover": 1, "d34 d34": 1, "d34 mover": 4, "mover roamer": 2, "d34 roamer": 2}


def test_cordontion_picks_each_card_of_the_hand_alike():
    game = table("mover d12", "roamer ed12 ed12")
    play(game, "deploy mover")
    odds = {forces(after, 1): chance for chance, after in siegekit.outcomes(game, "activate cordontion")}
    assert odds == {"00000000": Fraction(1, 3), "00100000": Fraction(2, 3)}
