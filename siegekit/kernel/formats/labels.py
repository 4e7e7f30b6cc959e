"""Moves as clients get them, with a label for a button and the parts of the picture that they point at."""

from typing import TYPE_CHECKING, Any

from attrs import fields

from siegekit.kernel.base.names import stored_name
from siegekit.kernel.base.words import capitalised
from siegekit.kernel.formats.elements import Element, element_of
from siegekit.kernel.formats.plain import plain
from siegekit.kernel.packs.content import Entry

if TYPE_CHECKING:
    from siegekit.kernel.table.moves import Move


def move_data(move: "Move", template: str, elements: list[Element]) -> dict[str, Any]:
    """A move's `type`, its fields, its `text`, its `label` and the ids of its `elements`."""
    return {
        "type": stored_name(type(move)),
        **plain(_values(move)),
        "text": str(move),
        "label": _label_of(move, template),
        "elements": [element.id for element in elements],
    }


def elements_of(move: "Move", ids: str, template: str) -> list[Element]:
    """What a move points at: `ids` filled in, or else the cards that it names, or else a button of its own."""
    if not ids and (entries := entries_in(move)):
        return [*map(element_of, entries)]
    names = ids.format_map(_values(move)).split() or ["-".join(["move", *str(move).split()])]
    label = _label_of(move, template) if len(names) == 1 else ""
    return [Element(name, label or name.replace("-", " ").capitalize()) for name in names]


def _label_of(move: "Move", template: str) -> str:
    """The template filled in, or else a label made from the text."""
    values = _values(move)
    spoken = {name: _spoken(value) for name, value in values.items()}
    return template.format_map(spoken) or _label(str(move), values)


def entries_in(move: "Move") -> list[Entry]:
    """The cards and other entries that a move names."""
    return [value for value in _values(move).values() if isinstance(value, Entry)]


def _values(move: "Move") -> dict[str, object]:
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
    return capitalised(" ".join(label))


def _slugs(values: dict[str, object], but: str) -> list[str]:
    return [value.slug for name, value in values.items() if name != but and isinstance(value, Entry)]
