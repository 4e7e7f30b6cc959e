"""A sweep over many packs keeps only the recent ones in memory."""

import gc
import weakref

import pytest

import siegekit
from siegekit import GAMES, stellarsiege
from siegekit.games import game_module
from siegekit.kernel.packs import pack_to_dict

SWEEP = 40
SECTIONS = {
    "stellarsiege": "aliens",
    "skirmish": "actions",
    "islandsiege": "buildings",
    "earthsiege": "crises",
    "conquest": "events",
}


def new_pack(module, word):
    """The default pack, with one entry renamed."""
    pack = pack_to_dict(module.load_content())
    pack[SECTIONS[module.RULES.name]][-1]["name"] += f" {word}"
    return module.load_content(pack)


@pytest.mark.parametrize("name", GAMES)
def test_no_cache_keeps_a_pack_alive(name):
    module = game_module(name)
    game = module.new_game(seed=1, max_steps=60, content=new_pack(module, "First"))
    pack = weakref.ref(game.spec.content)
    siegekit.play(game, [module.HeuristicPlayer()] * game.spec.num_players)
    view = siegekit.loads(siegekit.dumps(game)).view(0)
    view.sample(1).evaluate(), view.to_array(), view.to_svg(), view.to_dict(), view.key(), str(view)
    del game, view

    # Every game's packs count towards one bound, so the cheapest game's will do to crowd it out.
    for number in range(SWEEP):
        stellarsiege.new_game(seed=1, content=new_pack(stellarsiege, f"{name} {number}"))
    gc.collect()
    assert pack() is None
