"""What holds for every game in every preset."""

import inspect
import zlib
from xml.etree import ElementTree

import pytest

import siegekit
from siegekit import GAMES
from siegekit.games import game_module
from siegekit.kernel import Decision
from siegekit.kernel.table import state_of
from siegekit.testing import check_game
from tests.presets import COSTLY_PRESETS, PRESETS


@pytest.mark.parametrize(("name", "options"), COSTLY_PRESETS)
def test_check_game(name, options):
    chance = "explicit" if options == next(iter(game_module(name).PRESETS.values())) else "seeded"
    check_game(name, seeds=[zlib.crc32(repr(options).encode())], probes=2, chance=chance, **options)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_check_game_at_length(name, options):
    check_game(name, seeds=[*range(6), 2**32, 2**63, 2**64], probes=6, chance="explicit", **options)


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
        "chance",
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


@pytest.mark.parametrize("name", GAMES)
def test_a_seat_can_be_assumed_to_hold_what_it_does(name):
    game = siegekit.new_game(name, seed=1, **({"mode": "teams"} if name == "conquest" else {}))
    state, last = state_of(game), game.spec.num_players - 1
    game.rollout(siegekit.Rng(1), 6)
    hand = next(zone for zone in state.zones.hands_of(last) if state.cards[zone])
    assert "hand" in hand.name
    assert hand not in state.zones.hands_of(last - 1)
    held = sorted(map(str, state.cards[hand]))
    world = game.public_view().sample(1, assume={last: held})
    assert sorted(map(str, state_of(world).cards[hand])) == held
