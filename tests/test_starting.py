"""What a first game leaves unimported, and how that arrives later."""

import subprocess
import sys

import pytest

import siegekit


def printed(program):
    return subprocess.check_output([sys.executable, "-c", program], text=True).split()


def test_first_games_import_no_players_and_no_numpy():
    loaded = printed("import sys, siegekit; [*map(siegekit.new_game, siegekit.GAMES)]; print(*sys.modules)")
    assert "siegekit.conquest.rules" in loaded
    assert not [name for name in loaded if name == "numpy" or ".players" in name]


def test_players_are_listed_before_they_are_imported():
    program = (
        "from siegekit import skirmish; print(*{*skirmish.__all__, 'players'} - {*dir(skirmish)});"
        "room = skirmish.players; from siegekit.skirmish import *; print(ExpertPlayer is room.ExpertPlayer)"
    )
    assert printed(program) == ["True"]


@pytest.mark.parametrize("name", siegekit.GAMES)
def test_a_game_has_its_players_and_no_other_stray_name(name):
    game = getattr(siegekit, name)
    assert type(game.player_at(4)) is game.HeuristicPlayer
    with pytest.raises(AttributeError, match=f"'siegekit.{name}' has no attribute 'HeuristicPlayers'"):
        game.HeuristicPlayers  # noqa: B018
