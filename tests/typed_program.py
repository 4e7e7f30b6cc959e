"""A user's program, for `mypy --strict`: each `assert_type` fails there if a type is lost on the way."""

from typing import Any, assert_type

import siegekit
from siegekit import Game, Move, Outcome, Rng
from siegekit.players import ISMCTSPlayer, RandomPlayer
from siegekit.skirmish import Territory


def stellarsiege() -> None:
    game = siegekit.new_game("stellarsiege", seed=1)
    assert_type(game, Game[siegekit.stellarsiege.View])
    assert_type(siegekit.stellarsiege.new_game(), Game[siegekit.stellarsiege.View])
    assert_type(game.spec.content, siegekit.stellarsiege.Content)
    assert_type(game.view(0).spec.options, siegekit.stellarsiege.Options)
    assert_type(game.view(0).sample(1).clone().view(0), siegekit.stellarsiege.View)


def skirmish() -> None:
    game = siegekit.new_game("skirmish", seed=1)
    assert_type(game, Game[siegekit.skirmish.View])
    assert_type(siegekit.skirmish.new_game(), Game[siegekit.skirmish.View])
    assert_type(game.spec.content, siegekit.skirmish.Content)
    assert_type(game.view(0).spec.options, siegekit.skirmish.Options)
    assert_type(game.view(0).sample(1).clone().view(0), siegekit.skirmish.View)


def islandsiege() -> None:
    game = siegekit.new_game("islandsiege", seed=1)
    assert_type(game, Game[siegekit.islandsiege.View])
    assert_type(siegekit.islandsiege.new_game(), Game[siegekit.islandsiege.View])
    assert_type(game.spec.content, siegekit.islandsiege.Content)
    assert_type(game.view(0).spec.options, siegekit.islandsiege.Options)
    assert_type(game.view(0).sample(1).clone().view(0), siegekit.islandsiege.View)


def earthsiege() -> None:
    game = siegekit.new_game("earthsiege", seed=1)
    assert_type(game, Game[siegekit.earthsiege.View])
    assert_type(siegekit.earthsiege.new_game(), Game[siegekit.earthsiege.View])
    assert_type(game.spec.content, siegekit.earthsiege.Content)
    assert_type(game.view(0).spec.options, siegekit.earthsiege.Options)
    assert_type(game.view(0).sample(1).clone().view(0), siegekit.earthsiege.View)


def conquest() -> None:
    game = siegekit.new_game("conquest", seed=1)
    assert_type(game, Game[siegekit.conquest.View])
    assert_type(siegekit.conquest.new_game(), Game[siegekit.conquest.View])
    assert_type(game.spec.content, siegekit.conquest.Content)
    assert_type(game.view(0).spec.options, siegekit.conquest.Options)
    assert_type(game.view(0).sample(1).clone().view(0), siegekit.conquest.View)


def other_names_for_a_game(name: str) -> None:
    assert_type(siegekit.new_game(siegekit.skirmish.RULES), Game[siegekit.skirmish.View])
    assert_type(siegekit.new_game(name), Game[Any])
    assert_type(siegekit.loads(siegekit.dumps(siegekit.new_game(name))), Game[Any])


def player(view: siegekit.skirmish.View, rng: Rng) -> Move:
    assert_type(view.target, Territory | None)
    return rng.choice(view.legal_moves())


def all_level(game: Game[siegekit.skirmish.View]) -> list[float]:
    return [0.0] * game.spec.options.players


def players() -> None:
    seated: list[siegekit.Player] = [player, RandomPlayer(), ISMCTSPlayer(evaluator=all_level)]
    assert_type(siegekit.play(siegekit.new_game("skirmish"), seated), Outcome | None)
    assert_type(siegekit.arena.run("skirmish", {"mine": player}), siegekit.arena.Report)
