"""The arena and the generic players, in every mode of every game."""

import pytest

from siegekit import arena
from siegekit.players import GreedyPlayer, ISMCTSPlayer
from tests.presets import PRESETS


@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_searching_players_play_and_their_games_replay(tmp_path, name, options):
    entrants = {"greedy": GreedyPlayer(samples=1), "ismcts": ISMCTSPlayer(simulations=4, rollout_limit=2)}
    out = tmp_path / "r.jsonl"
    report = arena.run(name, entrants, options=options | {"max_steps": 30}, games=1, seed=0, out=out)
    assert report == arena.read_report(out)
    for line in arena.read_games(out):
        game = arena.replay(line)
        assert (game.outcome.reason, list(game.outcome.scores)) == (line["reason"], line["scores"])
