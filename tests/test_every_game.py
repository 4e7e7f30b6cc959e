"""What holds for every game in every preset."""

import inspect
import zlib
from xml.etree import ElementTree

import pytest

import siegekit
from siegekit import GAMES
from siegekit.games import game_module
from siegekit.kernel import Decision
from siegekit.testing import check_game
from tests.presets import PRESETS


@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_check_game(name, options):
    check_game(name, seeds=[zlib.crc32(repr(options).encode())], probes=2, **options)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_check_game_at_length(name, options):
    check_game(name, seeds=[*range(6), 2**32, 2**63, 2**64], probes=6, **options)


@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_tables_fit_a_terminal_and_pictures_are_well_formed(name, options):
    game, rng = siegekit.new_game(name, seed=1, **options), siegekit.Rng(1)
    assert len(game.spec.moves) <= 2000
    while True:
        for view in (game.view(game.current_player or 0), game.referee_view()):
            assert max(map(len, str(view).splitlines())) <= 80
            assert ElementTree.fromstring(view._repr_svg_()).tag.endswith("svg")
        if game.is_over:
            break
        game.rollout(rng, 30 + len(game.history) // 4)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_exports_what_the_contract_lists(name):
    module = game_module(name)
    spec = module.new_game().spec
    wanted = {
        "new_game",
        "load_content",
        "View",
        "HeuristicPlayer",
        "ExpertPlayer",
        "PRESETS",
        "RULES",
        "prompts",
    }
    wanted |= {type(move).__name__ for move in spec.moves}
    assert wanted <= set(module.__all__)
    assert all(hasattr(module, export) for export in module.__all__)
    assert set(inspect.signature(module.new_game).parameters) == {
        "seed",
        "content",
        "max_steps",
        "log",
        *spec.options,
    }
    assert siegekit.new_game(name).spec is spec is module.new_game(**spec.options).spec

    game = module.new_game(seed=0)
    while not game.is_over:
        prompt = game.view(game.current_player).prompt
        assert isinstance(prompt, Decision)
        assert type(prompt).__name__ in module.prompts.__all__
        game.rollout(siegekit.Rng(len(game.history)), 1)
    assert {type(event).__name__ for event in game.referee_view().events} <= set(module.__all__)
