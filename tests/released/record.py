"""What a release promises. `python -m tests.released.record` adds what is new, and never changes what is there."""

import json
import lzma
import re
import sys
from hashlib import sha256
from pathlib import Path

import siegekit
from siegekit import GAMES
from siegekit.games import game_module
from siegekit.kernel.storage.records import snapshot
from siegekit.kernel.storage.saves import FORMAT
from siegekit.testing import game_digest
from tests.released import surface

HERE = Path(__file__).parent
DIGEST_SEEDS = (0, 1, 2)


def rules_key(name):
    return f"{name} rules {game_module(name).RULES.version}"


def digests(name, options):
    fingerprint = siegekit.new_game(name, **options).spec.fingerprint
    return {f"{name} {fingerprint}": [game_digest(name, seed, **options) for seed in DIGEST_SEEDS]}


def _digest(value):
    return sha256(repr(value).encode()).hexdigest()[:16]


def sightings(name, options):
    """Digests of what the seats see of one seeded game: its events, and its arrays with their layout."""
    game, rng, arrays = siegekit.new_game(name, seed=0, **options), siegekit.Rng(0), []
    while not game.is_over:
        arrays.append(_digest(game.view(game.current_player).to_array().tobytes()))
        game.rollout(rng, 7)
    views = [game.referee_view(), *map(game.view, range(game.spec.num_players))]
    events = [[{**event.to_dict(), "text": ""} for event in view.events] for view in views]
    seen = {"events": events, "layout": dict(game.spec.array_layout), "arrays": arrays}
    return {f"{name} {game.spec.fingerprint}": {key: _digest(value) for key, value in seen.items()}}


def save_facts(game):
    """What must survive in a stored save, in forms that every release keeps."""
    return {
        "seed": str(game.seed),
        "current_player": game.current_player,
        "legal_moves": [str(move) for move in game.legal_moves()],
        "history": len(game.history),
        "events": len(game.referee_view().events),
        "position": game.referee_view().to_dict()["position"],
    }


def varied_saves(name):
    """Unlogged saves from every preset: each holds a class of task or record that no earlier one does."""
    met = set()
    for seed, options in enumerate([*game_module(name).PRESETS.values()] * 2):
        game, rng = siegekit.new_game(name, seed=seed, log=False, **options), siegekit.Rng(seed)
        while not game.is_over:
            position = json.dumps(snapshot(game))
            if new := set(re.findall(r'"\$": "(.*?)"', position)) - met:
                met |= new
                yield {"save": json.loads(siegekit.dumps(game)), "facts": save_facts(game)}
            game.rollout(rng, 1)


def recorded(file):
    path = HERE / file
    return json.loads(path.read_text()) if path.exists() else {}


def _add(file, new):
    merged = {**new, **recorded(file)}
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in sorted(merged.items()))
    (HERE / file).write_text("{\n" + ",\n".join(lines) + "\n}\n")


def _add_saves(name):
    stem = HERE / "saves" / f"{name}-format-{FORMAT}-rules-{game_module(name).RULES.version}"
    if not (path := stem.with_suffix(".json")).exists():
        game, whole = siegekit.new_game(name, seed=1), siegekit.new_game(name, seed=1)
        whole.rollout(siegekit.Rng(1))
        game.rollout(siegekit.Rng(1), len(whole.history) // 2)
        siegekit.save(game, path)
        _add("save_facts.json", {path.name: save_facts(game)})
    if not (path := stem.with_suffix(".jsonl.xz")).exists():
        path.write_bytes(lzma.compress("\n".join(map(json.dumps, varied_saves(name))).encode()))


def main(games):
    """Record these games alone, or else all of them and the public names."""
    for module in () if games else surface.public_modules():
        _add("api.json", surface.public_names(module))
        _add("signatures.json", surface.signatures(module))
    for name in games or GAMES:
        key = rules_key(name)
        _add(
            "stored_names.json",
            {f"{key}: {what}": parts for what, parts in surface.stored_names(name).items()},
        )
        for options in game_module(name).PRESETS.values():
            _add("digests.json", digests(name, options))
            _add("sightings.json", sightings(name, options))
        _add_saves(name)


if __name__ == "__main__":
    main(sys.argv[1:])
