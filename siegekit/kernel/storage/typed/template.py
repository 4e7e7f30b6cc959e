"""A position as TOML text, with a comment on each key and the keys that it leaves out."""

import json
import re
import textwrap
from collections.abc import Iterator
from typing import Any

from attrs import NOTHING, has

from siegekit.kernel.base.hints import field_types, shape_of
from siegekit.kernel.packs.content import Entry, Term
from siegekit.kernel.table.backstage import state_of, view_of
from siegekit.kernel.table.describing import Cards, Note, defaults_of, described, written
from siegekit.kernel.table.game import AnyGame

_WIDTH = 100
_OPENING = """\
# The start of a turn. Whatever is left out is as at set-up, and unknown cards are dealt at random.
# Give cards by name, as ["One", "Another", "?"], or just count them, as 3."""
_SHARED = {
    "format": "",
    "game": "",
    "seat": 'Who knows all this: a seat, "onlooker" or "referee".',
    "options": "",
    "own_pack": "It needs the content pack that it was written with.",
    "mixed": "Cards have passed unseen between the decks of these.",
}


def _key(name: str) -> str:
    return name if re.fullmatch("[A-Za-z0-9_-]+", name) else _inline(name)


def _inline(data: object) -> str:
    if isinstance(data, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(item)}" for key, item in data.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(data, list):
        return f"[{', '.join(map(_inline, data))}]"
    return json.dumps(data, ensure_ascii=False)


def _assigned(key: str, data: object) -> Iterator[str]:
    line = f"{key} = {_inline(data)}"
    if len(line) > _WIDTH and isinstance(data, dict):
        for name, item in data.items():
            yield from _assigned(f"{key}.{_key(name)}", item)
    elif len(line) > _WIDTH and isinstance(data, list):
        yield from (f"{key} = [", *(f"  {_inline(item)}," for item in data), "]")
    else:
        yield line


def _comment(text: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False)


def _is_record(value: object) -> bool:
    return has(type(value)) and not isinstance(value, Cards | Entry | Term)


def _record(record: Any, path: str, explained: set[type]) -> Iterator[str]:
    """The lines of one table, and then the tables within it. Only the first of its class has comments."""
    cls, data = type(record), written(record)
    hints, is_first = field_types(cls, extras=True), cls not in explained
    explained.add(cls)
    tables: list[tuple[list[str], str, object]] = []
    for name, default in defaults_of(cls).items():
        value, note = getattr(record, name), shape_of(hints[name]).mark(Note)
        comment = _comment(note.text) if note and is_first else []
        if _is_record(value):
            tables.append((comment, f"{path}{name}", value))
        elif isinstance(value, dict) and value and all(map(_is_record, value.values())):
            for key, item in value.items():
                tables.append((comment, f"{path}{name}.{_key(str(written(key)))}", item))
                comment = []
        elif name in data:
            yield from (*comment, *_assigned(name, data[name]))
        elif is_first and default is not NOTHING:
            yield from (*comment, f"# {name} = {_inline(written(default))}")
    for comment, heading, value in tables:
        yield from ("", *comment, f"[{heading}]", *_record(value, f"{heading}.", explained))


def position_text(game: AnyGame, viewer: int) -> str | None:
    """What a viewer knows of `game`, for a person to edit; `None` unless a turn is about to start."""
    data = view_of(game, viewer).to_position()
    if data is None:
        return None
    lines = [_OPENING]
    for key, note in _SHARED.items():
        if key in data:
            lines += [*_comment(note), *_assigned(key, data[key])]
    return "\n".join([*lines, "", *_record(described(state_of(game), viewer), "", set())]) + "\n"
