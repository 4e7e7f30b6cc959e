"""Arrays follow from the rules version, options and pack, and not from which classes happen to exist."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from siegekit import GAMES

# Classes cannot be unmade, so each of these programs runs in a process of its own.
OPENING = """
import hashlib, json, sys, types
from attrs import frozen
import siegekit
from siegekit import GAMES, kernel

def arrays(game):
    digest = hashlib.sha256(repr(dict(game.spec.array_layout)).encode())
    for step in range(20):
        array = game.view(game.current_player or 0).to_array()
        digest.update(array.tobytes())
        game.rollout(siegekit.Rng(step), 1)
    return f"{game.spec.fingerprint} {array.size} {digest.hexdigest()[:16]}"
"""

WITH_AN_EFFECT = """
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.packs import pack_to_dict, terms_of

def define(module, name, base):
    setattr(module, name, made := frozen(type(name, (base,), {"__module__": module.__name__})))
    return made

found = {}
for name in GAMES:
    game, script = getattr(siegekit, name), sys.modules["__main__"]
    library = sys.modules[f"siegekit.{name}.novelties"] = types.ModuleType(f"siegekit.{name}.novelties")
    term = min(terms_of(game.load_content()), key=stored_name)
    effect = define(script, "Mine", term)
    if "unused" in sys.argv:
        for module, word in ((library, "Added"), (script, "Aside")):
            define(module, f"{word}Prompt", kernel.Decision)
            define(module, f"{word}Term", term)
    text = json.dumps(pack_to_dict(game.load_content()))
    pack = json.loads(text.replace(f'"type": "{stored_name(term)}"', '"type": "mine"', 1))
    content = game.load_content(pack, effects=[effect])
    assert effect in terms_of(content)
    found[name] = [arrays(game.new_game(seed=1, content=each)) for each in (None, content)]
print(json.dumps(found))
"""

OWN_GAMES = """
from examples.new_game import Standoff

@frozen
class Greet(kernel.Decision):
    def moves(self, state):
        return kernel.PASSING

found = {"standoff": arrays(Standoff.new_game(seed=1))}
for name in GAMES:
    class Variant(getattr(siegekit, name).RULES):
        def set_up(self, state):
            super().set_up(state)
            state.push(Greet(0))

    ours, theirs = (rules.new_game(seed=1).spec for rules in (Variant.__base__, Variant))
    places = [spec.array_layout["prompt"].stop - spec.array_layout["prompt"].start for spec in (ours, theirs)]
    found[name] = [theirs.fingerprint == ours.fingerprint, places[1] - places[0]]
print(json.dumps(found))
"""

# As in the first release: Standoff's fingerprint, its array's size, and a digest of its layout and values.
# A variant of one of our games shares that game's rules version, and has a place for its one prompt.
RELEASED = {"standoff": "dbe98f069ca23752 22 1ca79d17b2783ce4"} | {name: [True, 1] for name in GAMES}


def run(program, *arguments):
    path = os.pathsep.join([*sys.path, str(Path(__file__).parent.parent)])
    command = [sys.executable, "-c", OPENING + program, *arguments]
    return json.loads(subprocess.check_output(command, env={**os.environ, "PYTHONPATH": path}))


@pytest.fixture(scope="module")
def plain_and_cluttered():
    return run(WITH_AN_EFFECT), run(WITH_AN_EFFECT, "unused")


@pytest.mark.parametrize("name", GAMES)
def test_one_fingerprint_means_one_array_layout(name, plain_and_cluttered):
    plain, cluttered = plain_and_cluttered
    assert cluttered[name] == plain[name]


def test_a_users_own_game_keeps_its_released_fingerprint_and_arrays():
    assert run(OWN_GAMES) == RELEASED
