"""A whole pack as a TOML file to type over, with a comment on every key."""

import json
import textwrap
from collections.abc import Iterator
from typing import Any

from attrs import NOTHING

from siegekit.kernel.base.errors import ContentError
from siegekit.kernel.packs import notes
from siegekit.kernel.packs.content import Entry, Pack, Term
from siegekit.kernel.packs.json_schema import HEADER_NOTES
from siegekit.kernel.packs.schema import Field, fields_of, is_section, is_table
from siegekit.kernel.packs.writer import pack_to_dict

_WIDTH, _COMMENT_COLUMN = 110, 34
_ALWAYS_SHOWN = ("source", "copies", "text")
_OPENING = """\
#:schema ./schema.json

# This is the whole pack: change, add and delete entries as you like. A key that is left out has its default.
# An entry marked "stand-in" was made up for siegekit. Type the real card over it, and mark it "rulebook".
# 'siegekit check' checks this file, and 'siegekit cards --content' reads it back to you.
"""


def _text(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", r"\u007f")


def _key(name: str) -> str:
    return name if name.isascii() else _text(name)


def _fields(value: object, data: dict[str, Any]) -> Iterator[tuple[Field, Any, Any]]:
    """The fields of a record that are worth writing, each with its value and that value as plain data."""
    for field in fields_of(type(value)).values():
        held = getattr(value, field.name)
        if held is None and field.default is not None:
            raise ContentError(
                f"TOML cannot say that {field.name} of {value} is None, so it is not exported."
            )
        if held != field.default or (
            isinstance(value, Entry) and field.name in _ALWAYS_SHOWN and held is not None
        ):
            yield field, held, data.get(field.name, "")


def _inline(value: object, data: Any) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_inline, value, data))}]"
    if isinstance(data, dict):
        pairs = [
            f"{_key(field.name)} = {_inline(held, plain)}" for field, held, plain in _fields(value, data)
        ]
        if isinstance(value, Term):
            if not pairs:
                return _text(data["type"])
            pairs.insert(0, f"type = {_text(data['type'])}")
        return f"{{ {', '.join(pairs)} }}"
    if data is None:
        raise ContentError("TOML cannot say that an item of a list is None, so this pack is not exported.")
    return _text(data) if isinstance(data, str) else json.dumps(data)


def _line(text: str, comment: str) -> str:
    return f"{text:<{_COMMENT_COLUMN}}  # {comment}" if comment else text


def _paragraph(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=f"# {indent}", subsequent_indent=f"# {indent * 2}")


def _assignment(key: str, value: object, data: Any, note: str) -> Iterator[str]:
    if not (isinstance(value, tuple) and any(isinstance(item, Term) for item in value)):
        yield _line(f"{_key(key)} = {_inline(value, data)}", note)
        return
    yield _line(f"{_key(key)} = [", note)
    for item, plain in zip(value, data, strict=True):
        yield _line(f"    {_inline(item, plain)},", notes.about(type(item)))
    yield "]"


def _legend(cls: type, path: str, seen: tuple[type, ...] = ()) -> Iterator[str]:
    """Every key of a kind of entry, since an entry shows only those that it uses."""
    for field in fields_of(cls).values():
        needed = " Required." if field.default is NOTHING else ""
        yield from _paragraph(f"{path}{field.name}: {notes.key_note(cls, field)}{needed}", "  ")
        for inner in notes.classes_under(field.type):
            if is_table(inner) and inner not in seen:
                yield from _legend(inner, f"{path}{field.name}.", (*seen, inner))


def _table(record: object, data: dict[str, Any], path: str) -> Iterator[str]:
    """A record's own keys, and then the tables that it holds."""
    tables: list[str] = []
    for field, value, plain in _fields(record, data):
        name, note = f"{path}{_key(field.name)}", notes.key_note(type(record), field)
        if is_table(type(value)):
            tables += [_line(f"[{name}]", note), *_table(value, plain, f"{name}.")]
        elif isinstance(value, tuple) and value and all(is_table(type(item)) for item in value):
            if not path:
                tables += _section_heading(field)
            for item, each in zip(value, plain, strict=True):
                tables += [_line(f"[[{name}]]", note)] if path else ["", f"[[{name}]]"]
                tables += _table(item, each, f"{name}.")
        else:
            yield from _assignment(field.name, value, plain, note)
    yield from tables


def _section_heading(field: Field) -> Iterator[str]:
    yield from ("", "", f"# {f'== {field.name} ':=<{_WIDTH - 2}}")
    for cls in notes.classes_under(field.type):
        yield from _paragraph(notes.about(cls))
        yield from _legend(cls, "")


def commented(pack: Pack) -> str:
    """The text of a file that loads as `pack`."""
    data = pack_to_dict(pack)
    header = [
        _line(f"{key} = {_inline(data[key], data[key])}", HEADER_NOTES[key]) for key in ("format", "game")
    ]
    empty = [
        f for f in fields_of(type(pack)).values() if is_section(f.type) and getattr(pack, f.name) == f.default
    ]
    unused = [line for field in empty for line in _section_heading(field)]
    return "\n".join([_OPENING, *header, *_table(pack, data, ""), *unused, ""])
