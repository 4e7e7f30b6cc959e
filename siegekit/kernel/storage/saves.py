"""Save files: one self-contained JSON document that names no code to run."""

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeAlias

from siegekit.kernel.base.errors import ContentError, OptionError, SaveError, brief
from siegekit.kernel.base.files import write_atomically
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.formats.plain import plain
from siegekit.kernel.packs import pack_to_dict
from siegekit.kernel.packs.content import Term
from siegekit.kernel.packs.loader import stored_pack
from siegekit.kernel.packs.schema import checked_effects
from siegekit.kernel.storage.codec import misfit, record
from siegekit.kernel.storage.migrations import rename
from siegekit.kernel.storage.records import GAME_KEYS, decode_game, encode_game
from siegekit.kernel.table.backstage import rules_in
from siegekit.kernel.table.game import AnyGame, Game
from siegekit.kernel.table.rules import AnyRules
from siegekit.kernel.table.spec import Spec, spec_for

FORMAT = 1
MAX_BYTES = 32 * 1024 * 1024

FindRules: TypeAlias = Callable[[str], type[AnyRules]]

_KEYS = ("format", "game", "rules", "options", "max_steps", "content", *GAME_KEYS)
_TOO_LARGE = "It is over 32 MB, far larger than any real save."
_TRIAL_STEPS = 60


def dumps(game: AnyGame) -> str:
    """The game as JSON text. It holds every secret: never send it to a client."""
    if not isinstance(game, Game):
        raise SaveError(f"Only a Game can be saved, not {brief(game)}.")
    spec = game.spec
    data = {
        "format": FORMAT,
        "game": spec.name,
        "rules": rules_in(spec).version,
        "options": plain(spec.options),
        "max_steps": spec.max_steps,
        "content": pack_to_dict(spec.content),
        **encode_game(game),
    }
    data["checksum"] = _checksum(data)
    lines = (f'"{key}": {json.dumps(value, separators=(",", ":"))}' for key, value in data.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _checksum(data: Mapping[str, object]) -> str:
    """A digest of what decides the game's future, blind to layout, key order and `1.0` for `1`."""
    facts = [data.get(key) for key in ("game", "options", "content", "position")]
    text = json.dumps([*facts, data["chance"]] if "chance" in data else facts, sort_keys=True)
    return sha256(re.sub(r"(?<=\d)\.0\b", "", text).encode()).hexdigest()[:16]


def save(game: AnyGame, path: str | os.PathLike[str]) -> None:
    """Write the game to `path`. If that fails, a file that was there is left whole."""
    write_text(path, dumps(game))


def write_text(path: str | os.PathLike[str], text: str) -> None:
    """Write a file that holds a save."""
    if len(text) > MAX_BYTES:
        raise SaveError("This game's record is over 32 MB, so it would not load. Save game.clone(log=False).")
    try:
        write_atomically(Path(path), text.encode())
    except (OSError, TypeError, ValueError) as error:
        raise SaveError(f"Cannot write {path}: {getattr(error, 'strerror', None) or error}.") from error


def read_file(
    path: str | os.PathLike[str], find_rules: FindRules, effects: Iterable[type[Term]]
) -> Game[Any]:
    """The game saved at `path`."""
    return read_text(read_bytes(path), find_rules, effects, str(path))


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """A file that holds a save, or enough of it to tell that it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, TypeError, ValueError) as error:
        raise SaveError(
            f"Cannot read {brief(str(path))}: {getattr(error, 'strerror', None) or error}."
        ) from error


def read_text(
    text: str | bytes, find_rules: FindRules, effects: Iterable[type[Term]], name: str = "the save"
) -> Game[Any]:
    """The game saved in `text`."""
    try:
        return _read(parsed(text), find_rules, effects)
    except (SaveError, OptionError, ContentError) as error:
        raise SaveError(f"Cannot load {name}. {error}") from None


def parsed(text: str | bytes) -> object:
    """The JSON in `text`."""
    if not isinstance(text, str | bytes | bytearray):
        raise SaveError(f"A save is text, not {brief(text)}. For a file, use load().")
    if len(text) > MAX_BYTES:
        raise SaveError(_TOO_LARGE)
    try:
        return json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except RecursionError:
        raise SaveError("It is nested far deeper than any real save.") from None
    except ValueError as error:
        raise SaveError(f"It is not JSON, or was cut short ({error}).") from None


def _read(data: object, find_rules: FindRules, effects: Iterable[type[Term]]) -> Game[Any]:
    if isinstance(data, dict) and {"seats", "save"} <= data.keys():
        raise SaveError("It is a match file: use siegekit.hosting.Match.load.")
    if not (isinstance(data, dict) and type(data.get("format")) is int and isinstance(data.get("game"), str)):
        raise SaveError("It is not a siegekit save: those name a 'format' number and a 'game'.")
    if data["format"] > FORMAT:
        raise SaveError(
            f"It has format {data['format']}, and this release reads up to {FORMAT}. Upgrade siegekit."
        )
    rules = find_rules(data["game"])
    for key in ("format", "rules"):
        if type(data.get(key)) is not int or data[key] < 1:
            raise misfit(data.get(key), "a version number", key)
    if data["rules"] > rules.version:
        raise SaveError(
            f"It needs {rules.name} rules {data['rules']}, newer than {rules.version}. Upgrade siegekit."
        )
    terms = checked_effects(effects)
    try:
        intact = "checksum" not in data or data.pop("checksum") == _checksum(data)
        game = _playable(_migrated(data, rules, terms), rules, terms)
    except (SaveError, OptionError, ContentError):
        raise
    except Exception as error:
        raise SaveError(f"Its position is inconsistent: the rules fail on it with {brief(error)}.") from error
    if not intact:
        raise SaveError(
            "Its options, pack or position changed after it was written."
            " If you edited them on purpose, delete its 'checksum' key."
        )
    return game


def _migrated(data: dict[str, Any], rules: type[AnyRules], effects: Iterable[type[Term]]) -> dict[str, Any]:
    if data["rules"] == rules.version:
        return data
    if tables := [table for version, table in sorted(rules.renames.items()) if version > data["rules"]]:
        record(data, _KEYS, "The save", optional=data)
        try:
            spec = _spec(data, rules, effects)
        except (OptionError, ContentError):
            # Its options or pack wait for `migrate`. The default game has the same classes.
            spec = spec_for(rules, None, None, {})
        rename(data, tables, spec)
    return rules.migrate(data)


def _spec(data: dict[str, Any], rules: type[AnyRules], effects: Iterable[type[Term]]) -> Spec:
    for key in ("options", "content"):
        if not isinstance(data[key], dict):
            raise misfit(data[key], "an object", key)
    if any(re.fullmatch(r"\s*extends\s*", key, re.IGNORECASE) for key in data["content"]):
        raise SaveError("Its content extends another pack, but a save holds its pack whole.")
    content = stored_pack(rules.content_type, json.dumps(data["content"]), tuple(effects))
    return spec_for(rules, content, data["max_steps"], data["options"])


def _playable(data: dict[str, Any], rules: type[AnyRules], effects: Iterable[type[Term]]) -> AnyGame:
    record(data, _KEYS, "The save", optional=["chance"])
    game = decode_game(_spec(data, rules, effects), data)
    # Field types and conservation cannot vouch for every task's numbers; showing and playing a copy does.
    view = game.referee_view()
    str(view), [str(event) for event in view.events]
    game.clone(log=False).rollout(Rng(0), _TRIAL_STEPS)
    return game
