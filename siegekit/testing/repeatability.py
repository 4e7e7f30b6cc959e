"""Property 1: digests of seeded games, here and in another process."""

import json
import os
import pickle
import subprocess
import sys
from hashlib import sha256

from siegekit.games import GameRef, new_game
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.backstage import rules_in
from siegekit.kernel.table.game import AnyGame, start
from siegekit.kernel.table.spec import Spec
from siegekit.testing.findings import expect

# A game defined in a script is loaded under another name, so that the script's main block does not run.
_CHILD = """
import importlib.util, json, pickle, sys
path, module, file, seeds = json.loads(sys.argv[1])
sys.path[:] = path
if file:
    found = importlib.util.spec_from_file_location("_checked_game", file)
    sys.modules[module] = sys.modules["_checked_game"] = importlib.util.module_from_spec(found)
    found.loader.exec_module(sys.modules[module])
from siegekit.testing.repeatability import full_digest
spec = pickle.load(sys.stdin.buffer)
print(json.dumps([full_digest(spec, seed) for seed in seeds]))
"""


def _play_out(game: AnyGame) -> str:
    digest, rng = sha256(), Rng(game.seed).spawn()
    while moves := game.legal_moves():
        move = rng.choice(moves)
        digest.update(f"{game.current_player} {len(moves)} {game.spec.move_id(move)} {move}\n".encode())
        game.step(move)
    outcome = game.outcome
    assert outcome is not None
    digest.update(repr((outcome.winners, outcome.scores, outcome.truncated)).encode())
    return digest.hexdigest()[:16]


def game_digest(game: GameRef, seed: int, **options: object) -> str:
    """A digest of the moves and result of one seeded random game. Store it to notice when rules drift."""
    return _play_out(new_game(game, seed=seed, log=False, **options))


def full_digest(spec: Spec, seed: int) -> str:
    """A digest of the same game that also covers the fingerprint, final views, samples and events."""
    game = start(spec, seed, True)
    parts = [_play_out(game), spec.fingerprint, *map(str, game.referee_view().events)]
    for view in map(game.view, range(spec.num_players)):
        parts += [view.key().hex(), view.sample(seed).referee_view().key().hex(), str(view)]
    return sha256("\n".join(parts).encode()).hexdigest()


def check_other_process(spec: Spec, seeds: list[int]) -> None:
    """The same seeds give the same games in a fresh process with another `PYTHONHASHSEED`."""
    module = sys.modules[type(rules_in(spec)).__module__]
    stands_alone = module.__name__ == "__main__" or not module.__package__
    file = getattr(module, "__file__", None) if stands_alone else None
    expect(file or not stands_alone, "another process cannot import this game; pass other_process=False")
    child = subprocess.run(
        [sys.executable, "-c", _CHILD, json.dumps([sys.path, module.__name__, file, seeds])],
        input=pickle.dumps(spec),
        capture_output=True,
        env={**os.environ, "PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"},
        check=False,
    )
    expect(not child.returncode, f"another process cannot play it:\n{child.stderr.decode(errors='replace')}")
    theirs = json.loads(child.stdout.splitlines()[-1])
    expect(theirs == [full_digest(spec, seed) for seed in seeds], "another process plays a different game")
