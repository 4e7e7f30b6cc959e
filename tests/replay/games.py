"""Games to replay."""

import json

import siegekit
from siegekit.kernel.packs import pack_to_dict

MARKUP = '</script><img src=x onerror="window.ran=1"><!--$title'


def played(name="stellarsiege", steps=None, **options):
    game = siegekit.new_game(name, seed=3, **options)
    game.rollout(siegekit.Rng(3), steps)
    return game


def with_broken_history(game):
    """`game` as it loads once changed rules make its history miss the saved position."""
    data = json.loads(siegekit.dumps(game))
    data["history"]["start"]["rng"]["drawn"] += 1
    data["history"]["moves"].reverse()
    loaded = siegekit.loads(json.dumps(data))
    assert loaded.history and not loaded.can_undo
    return loaded


def pack_with_markup():
    """Stellar Siege's pack, with markup in every alien's name."""
    pack = pack_to_dict(siegekit.stellarsiege.load_content())
    for number, alien in enumerate(pack["aliens"]):
        alien["name"] = f"<b>{number}</b></script><img src=x>"
    return pack
