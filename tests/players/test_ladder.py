"""The ladder's common part, on a toy game."""

import pickle
from collections import Counter
from functools import partial

import pytest

from siegekit import OptionError, Rng, arena
from siegekit.players import GuidedPlayer, RatingPlayer
from siegekit.players.ladder import BlunderingPlayer, rung
from tests.players.toys import Race, Say, first_view


class High(RatingPlayer):
    def rate(self, view):
        return [move.number for move in view.legal_moves()]


def player_at(level):
    return rung(level, High, partial(GuidedPlayer, High()), blunders=(0.8, 0.4, 0.2))


class Climb(Race):
    """Its module has a `player_at`."""


@pytest.mark.parametrize(("level", "rate"), [(1, 0.8), (2, 0.4), (3, 0.2), (4, 0)])
def test_a_level_blunders_at_its_rate_and_repeats_from_the_rng(level, rate):
    player, view = player_at(level), first_view(Race)
    moves = [player.choose(view, Rng(seed)) for seed in range(1000)]
    # One random move in four is the best one.
    assert Counter(moves)[Say(3)] / 1000 == pytest.approx(1 - rate * 3 / 4, abs=0.045)
    copy = pickle.loads(pickle.dumps(player))
    assert [copy.choose(view, Rng(seed)) for seed in range(50)] == moves[:50]


def test_levels_are_named_and_told_apart():
    shown = [repr(arena.player_named(f"level:{level}", Climb)) for level in range(1, 6)]
    assert shown[2:4] == ["BlunderingPlayer(heuristic=High(), rate=0.2)", "High()"]
    assert shown[4].startswith("GuidedPlayer(") and len(set(shown)) == 5


@pytest.mark.parametrize("level", [0, 6, -1, 2.5, "3", True, None])
def test_a_bad_level_is_refused(level):
    with pytest.raises(OptionError, match=r"from 1 \(a beginner\) to 5"):
        player_at(level)


@pytest.mark.parametrize("name", ["level", "level:", "level:0", "level:6", "level:x", "level:3,depth=2"])
def test_a_bad_name_of_a_level_is_refused(name):
    with pytest.raises(OptionError, match=r"1 \(a beginner\) to"):
        arena.player_named(name, Climb)


def test_a_game_without_a_ladder_says_so():
    with pytest.raises(OptionError, match="race has no player_at"):
        arena.player_named("level:3", Race)


@pytest.mark.parametrize("rate", [-0.1, 1.5, "often"])
def test_a_rate_is_a_share(rate):
    with pytest.raises(OptionError, match="'rate'"):
        BlunderingPlayer(High(), rate=rate)
