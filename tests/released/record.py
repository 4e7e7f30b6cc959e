"""What a release promises. `python -m tests.released.record` adds what is new, and never changes what is there."""

import importlib
import inspect
import json
import pkgutil
from pathlib import Path

from attrs import fields, has

import siegekit
from siegekit import GAMES
from siegekit.games import game_module
from siegekit.kernel import Event, Task
from siegekit.kernel.saves import FORMAT
from siegekit.testing import game_digest

HERE = Path(__file__).parent
DIGEST_SEEDS = (0, 1, 2)


def public_modules():
    names = [found.name for found in pkgutil.walk_packages(siegekit.__path__, "siegekit.")]
    modules = map(importlib.import_module, ["siegekit", *(name for name in names if "__main__" not in name)])
    return [module for module in modules if hasattr(module, "__all__") and ".kernel." not in module.__name__]


def public_names():
    """Each exported name, with its parameters or its public members."""
    names = {}
    for module in public_modules():
        for name in module.__all__:
            thing = getattr(module, name)
            parts = list(inspect.signature(thing).parameters) if inspect.isfunction(thing) else []
            if inspect.isclass(thing):
                ours = [base for base in thing.__mro__ if base.__module__.startswith("siegekit")]
                parts = sorted({member for base in ours for member in vars(base) if member[0] != "_"})
            names[f"{module.__name__}.{name}"] = " ".join(parts)
    return names


def stored_names(name):
    """The fields of everything that a save of this game can hold."""
    spec = siegekit.new_game(name).spec
    classes = {"state": spec._rules.state_type}
    for base in (Task, Event):
        classes |= {
            f"{base.__name__.lower()} {key}": cls for key, cls in spec._codec.subclasses(base).items()
        }
    return {key: " ".join(field.name for field in fields(cls)) for key, cls in classes.items() if has(cls)}


def rules_key(name):
    return f"{name} rules {game_module(name).RULES.version}"


def digests(name, options):
    fingerprint = siegekit.new_game(name, **options).spec.fingerprint
    return {f"{name} {fingerprint}": [game_digest(name, seed, **options) for seed in DIGEST_SEEDS]}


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


def recorded(file):
    path = HERE / file
    return json.loads(path.read_text()) if path.exists() else {}


def _add(file, new):
    merged = {**new, **recorded(file)}
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in sorted(merged.items()))
    (HERE / file).write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main():
    _add("api.json", public_names())
    for name in GAMES:
        _add("stored_names.json", {rules_key(name): stored_names(name)})
        for options in game_module(name).PRESETS.values():
            _add("digests.json", digests(name, options))
        path = HERE / "saves" / f"{name}-format-{FORMAT}-rules-{game_module(name).RULES.version}.json"
        if not path.exists():
            game, whole = siegekit.new_game(name, seed=1), siegekit.new_game(name, seed=1)
            whole.rollout(siegekit.Rng(1))
            game.rollout(siegekit.Rng(1), len(whole.history) // 2)
            siegekit.save(game, path)
            _add("save_facts.json", {path.name: save_facts(game)})


if __name__ == "__main__":
    main()
