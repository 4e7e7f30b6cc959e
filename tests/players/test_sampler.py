"""Searches take their imagined games from a `sampler`."""

import pytest

import siegekit
from siegekit import GAMES, OptionError, Rng, skirmish
from siegekit.games import game_module
from siegekit.players import ISMCTSPlayer


@pytest.mark.parametrize("name", [*GAMES, None])
def test_a_search_asks_its_sampler_and_leaves_the_sample_alone(name):
    game, asked = siegekit.new_game(name or "skirmish", seed=1), []

    def sampler(view, rng):
        asked.append(view.sample(rng, chance="explicit"))
        return asked[-1]

    player = (game_module(name).ExpertPlayer if name else ISMCTSPlayer)(simulations=4, sampler=sampler)
    while not asked:
        view = game.view(game.current_player)
        game.step(player.choose(view, Rng(0)))
    assert all(world.view(view.seat) == view for world in asked)
    assert "sampler" in repr(player)


def test_a_belief_changes_what_a_search_expects():
    game = skirmish.new_game(seed=0, first_player=0, chance="explicit", **skirmish.PRESETS["miniature"])
    game.resolve("Saucer Swarm")
    game.resolve("Saucer Swarm")
    for move in ("commit saucer-swarm", "commit saucer-swarm", "deploy 1"):
        game.step(move)

    def passes(card):
        player = ISMCTSPlayer(
            simulations=200, sampler=lambda view, rng: view.sample(rng, assume={"committed 0": [card]})
        )
        return max(
            found.visits for found in player.analyse(game.view(1), Rng(0)) if str(found.move) == "pass"
        )

    # A Swarm beats a Decoy without any Ships.
    assert passes("Decoy Fleet") > 2 * passes("Saucer Swarm")


@pytest.mark.parametrize("given", [None, skirmish.new_game(players=4, seed=1)])
def test_a_sampler_must_give_a_game_at_this_decision(given):
    game = skirmish.new_game(seed=1)
    with pytest.raises(OptionError, match="'sampler'"):
        ISMCTSPlayer(sampler=lambda view, rng: given).analyse(game.view(game.current_player), Rng(0))
