"""What a user of the built-in players is told after a likely slip."""

import math
import re

import pytest

import siegekit
from siegekit import GAMES, OptionError, Rng, arena, skirmish
from siegekit.games import game_module
from siegekit.players import GreedyPlayer, GuidedPlayer, ISMCTSPlayer, RatingPlayer
from tests.players.toys import Race, first_view


@pytest.mark.parametrize("level", [4, 5])
@pytest.mark.parametrize("own", GAMES)
def test_a_player_of_another_game_says_which_it_is_for(own, level):
    for other in sorted(set(GAMES) - {own}):
        game = siegekit.new_game(other, seed=1, max_steps=30)
        with pytest.raises(OptionError, match=f"is for {own}, so it cannot play {other}"):
            siegekit.play(game, [game_module(own).player_at(level)] * game.spec.num_players)


def test_a_subclass_keeps_its_own_error():
    class Slip(skirmish.HeuristicPlayer):
        def rate(self, view):
            return view.resrves

    with pytest.raises(AttributeError, match="resrves"):
        Slip().choose(first_view(skirmish), Rng(0))


@pytest.mark.parametrize("player", [skirmish.HeuristicPlayer(), GreedyPlayer(), ISMCTSPlayer()], ids=repr)
def test_a_game_is_refused_in_place_of_a_view(player):
    with pytest.raises(OptionError, match="a view, not the game"):
        player.choose(skirmish.new_game(seed=1), Rng(0))


def test_a_number_too_large_for_a_float_is_refused():
    with pytest.raises(OptionError, match="'bluff' takes a finite number"):
        skirmish.HeuristicPlayer(weights={"bluff": 10**400})
    with pytest.raises(OptionError, match="'seconds' takes a number"):
        skirmish.ExpertPlayer(seconds=10**400)


class Lost(Race):
    name = "lost"

    def evaluate(self, state):
        return [math.nan, 0.0]


class Level(RatingPlayer):
    def rate(self, view):
        return [0.0] * len(view.legal_moves())


@pytest.mark.parametrize(
    "player", [GreedyPlayer(), ISMCTSPlayer(rollout_limit=0), GuidedPlayer(Level(), horizon=0)], ids=repr
)
def test_nan_from_the_games_own_evaluate_is_refused(player):
    with pytest.raises(OptionError, match="'evaluate' of lost must give finite numbers"):
        player.choose(first_view(Lost), Rng(0))


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("level3", "Did you mean 'level:3'?"),
        ("expert16", "Did you mean 'expert:16'?"),
        ("expert:0.1", "expert:seconds=0.5"),
        ("heuristic:weights={bluff:1}", "in double quotes"),
        ("heuristic:weights={'zzz': 1}", "There are: ship, crowding,"),
    ],
)
def test_a_mistyped_name_shows_the_way_out(name, advice):
    with pytest.raises(OptionError, match=re.escape(advice)):
        arena.player_named(name, "skirmish")


@pytest.mark.parametrize("name", GAMES)
def test_a_search_refuses_a_seed_in_place_of_a_stream(name):
    game = siegekit.new_game(name, seed=1)
    while len(game.legal_moves()) < 2:
        game.step(game.legal_moves()[0])
    for player in (ISMCTSPlayer(), GuidedPlayer(game_module(name).HeuristicPlayer())):
        with pytest.raises(OptionError, match=r"takes a siegekit\.Rng"):
            player.choose(game.view(game.current_player), 0)
