"""What the terminal says that a move does, against what the move then does."""

import re

import pytest

import siegekit
from siegekit import islandsiege, skirmish, stellarsiege
from siegekit.games import game_module
from siegekit.players.terminal.menu import explained, menu
from siegekit.players.terminal.text import by_number
from tests.cli.keyboard import first_move


def decisions(name, seed, limit=10_000, **options):
    game, rng = siegekit.new_game(name, seed=seed, max_steps=limit, **options), siegekit.Rng(seed)
    while not game.is_over:
        yield game, game.view(game.current_player)
        game.step(rng.choice(game.legal_moves()))


def news_of(game, move, kind):
    after = game.clone()
    after.step(move)
    return [
        e for e in after.public_view().events_since(len(game.public_view().events)) if isinstance(e, kind)
    ]


def check_menus(name, seed, limit, **options):
    for _, view in decisions(name, seed, limit, **options):
        text = menu(view)
        assert max(map(len, text.splitlines())) <= 80
        for number, move in by_number(view.legal_moves()).items():
            assert f" {number}  {move}" in text
            assert " ".join(explained(view, move).split()) in " ".join(text.split())


@pytest.mark.parametrize("name", siegekit.GAMES)
def test_a_menu_has_every_move_and_its_meaning_within_the_screen(name):
    check_menus(name, 1, 80)


@pytest.mark.slow
@pytest.mark.parametrize("name", siegekit.GAMES)
def test_so_it_does_through_whole_games_of_every_preset(name):
    for seed, options in enumerate(game_module(name).PRESETS.values()):
        check_menus(name, seed, 600, **options)


def test_an_alien_lands_where_its_line_says():
    checked = 0
    for game, view in decisions("stellarsiege", 2):
        for move in view.legal_moves():
            said = re.match(r"To planet (\d)", explained(view, move))
            if said and (landed := news_of(game, move, stellarsiege.Deployed)):
                assert landed[0].planet == int(said[1])
                checked += 1
    assert checked > 30


def test_a_volley_destroys_as_many_cubes_as_its_line_says():
    tolls = []
    for seed in range(4):
        for game, view in decisions("islandsiege", seed):
            for move in (move for move in view.legal_moves() if isinstance(move, islandsiege.Volley)):
                after = game.clone()
                after.step(move)
                while isinstance(after.view(view.seat).prompt, islandsiege.prompts.PickFirstWaveCube):
                    after.step(after.legal_moves()[0])
                news = after.view(view.seat).events_since(len(view.events))
                kinds = [*map(type, news), islandsiege.SecondWaveLaunched]
                tolls.append(kinds[: kinds.index(kinds[-1])].count(islandsiege.CubeDestroyed))
                assert explained(view, move).startswith(f"Destroys {tolls[-1]} cube")
    assert {0, 1} <= set(tolls)


def test_a_bid_says_whether_it_pays_for_the_card():
    probe = {"name": "Probe", "costs": [2, 4], "attack": [3, 7], "copies": 4}
    position = {"game": "skirmish", "initiative": 0, "seats": {"0": {"hand": ["Probe"] * 4}}}
    game = siegekit.from_position(position, seed=1, content={"extends": "default", "actions": [probe]})
    while not isinstance(game.view(0).prompt, skirmish.prompts.Bid):
        game.step(game.legal_moves()[0])
    view = game.view(0)
    said = {str(move): explained(view, move) for move in view.legal_moves()}
    assert said["deploy 2"] == "Probe is paid for with 2 Ships: Attack 3."
    assert said["deploy 4"] == "Probe is paid for with 4 Ships: Attack 7."
    assert "unless a rival bids and you add more" in said["deploy 3"]
    assert "wasted" in said["deploy 5"] and "wasted" in said["pass"]


@pytest.mark.parametrize(
    ("flags", "aim"),
    [
        ("stellarsiege", "at the most planets"),
        ("conquest --preset teams-2v2", "reach 16 Terror as a team before any rival"),
        (
            "conquest --preset cooperative-3",
            "reach 24 Terror between you, before the Human Tech track reaches 10",
        ),
    ],
)
def test_the_aim_is_told_once(cli, flags, aim):
    assert cli(f"play {flags} --seed 1", [first_move, "table"]).words.count(aim) == 1
