"""Moves as clients get them, with a label for a button."""

from typing import Any

from attrs import fields

from siegekit.kernel.base.names import stored_name
from siegekit.kernel.formats.plain import plain
from siegekit.kernel.packs.content import Entry


def move_data(move: Any, template: str) -> dict[str, Any]:
    """A move's `type`, its fields, its `text` and its `label`: the template filled in, or else made from the text."""
    values, text = _values(move), str(move)
    label = template.format_map({name: _spoken(value) for name, value in values.items()}) or _label(
        text, values
    )
    return {"type": stored_name(type(move)), **plain(values), "text": text, "label": label}


def entries_in(move: object) -> list[Entry]:
    """The cards and other entries that a move names."""
    return [value for value in _values(move).values() if isinstance(value, Entry)]


def _values(move: Any) -> dict[str, object]:
    return {field.name: getattr(move, field.name) for field in fields(type(move)) if field.name[0] != "_"}


def _spoken(value: object) -> object:
    return value.replace("-", " ") if isinstance(value, str) else value


def _label(text: str, values: dict[str, object]) -> str:
    """The text as a person would write it: `move troop north-america asia` has two names, a from and a to."""
    words = text.split()
    label = [word.replace("-", " ") if word[0].isalpha() else word for word in words]
    end = len(words)
    for name, value in reversed(values.items()):
        written = value.slug if isinstance(value, Entry) else value
        place = next((at for at in reversed(range(1, end)) if words[at] == written), None)
        if place is not None:
            shown = value.name if isinstance(value, Entry) else label[place]
            if name == "destination" or (name == "origin" and "destination" in values):
                shown = f"{'to' if name == 'destination' else 'from'} {shown}"
            elif isinstance(value, Entry) and place > 1 and words[place - 1] in _slugs(values, name):
                shown = f"({shown})"
            label[place], end = shown, place
    sentence = " ".join(label)
    return sentence[:1].upper() + sentence[1:]


def _slugs(values: dict[str, object], but: str) -> list[str]:
    return [value.slug for name, value in values.items() if name != but and isinstance(value, Entry)]
