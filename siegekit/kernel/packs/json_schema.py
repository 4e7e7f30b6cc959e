"""A JSON Schema of a game's packs, with which an editor completes and checks one as it is typed.

It is of draft 7, which editors of TOML know best, and has the one true spelling of what loading forgives.
"""

from enum import Enum
from types import NoneType

from attrs import NOTHING

from siegekit.kernel.base.hints import Hint, is_a, shape_of
from siegekit.kernel.base.names import game_of, stored_name
from siegekit.kernel.packs import notes
from siegekit.kernel.packs.content import COUNT, Entry, Pack, Term, Within
from siegekit.kernel.packs.schema import fields_of, is_section, is_table, marks_inside, vocabulary
from siegekit.kernel.packs.spelling import MAX_NAME
from siegekit.kernel.packs.writer import FORMAT

Schema = dict[str, object]

MARK = "Written by siegekit export."
HEADER_NOTES = {
    "format": "The version of this file format.",
    "game": "The game that this pack is for.",
    "extends": 'The pack that this one changes: "default", or the path of a file.',
    "replace": "The sections that start empty, instead of with the entries of the pack extended.",
}
_ENTRY_FLAGS = {
    "remove": {"type": "boolean", "description": "Drop this entry from the pack extended."},
    "replace": {"type": "boolean", "description": "Start this entry afresh, instead of changing it."},
}


def _required(cls: type) -> list[str]:
    return [field.name for field in fields_of(cls).values() if field.default is NOTHING]


def _object(cls: type, properties: Schema, required: list[str]) -> Schema:
    about = {"type": "object", "description": notes.about(cls), "additionalProperties": False}
    return {**about, "properties": properties, "required": required}


class _Builder:
    def __init__(self, pack: type[Pack], effects: tuple[type[Term], ...]) -> None:
        self._pack, self._effects = pack, effects
        self._names: dict[tuple[str, type], str] = {}
        self.definitions: dict[str, Schema] = {}

    def properties(self, cls: type) -> Schema:
        """Each key of a class. Draft 7 ignores whatever stands beside a `$ref`, so one is wrapped."""
        found: Schema = {}
        for field in fields_of(cls).values():
            schema = self.of(field.type)
            if field.name == "name" and is_a(cls, Entry):
                schema |= {"minLength": 1, "maxLength": MAX_NAME}
            schema = {"allOf": [schema]} if "$ref" in schema else schema
            found[field.name] = {"description": notes.key_note(cls, field), **schema}
        return found

    def of(self, hint: Hint) -> Schema:
        shape = shape_of(marks_inside(hint))
        bare = shape.bare
        if shape.is_union:
            arms = [self.of(arm) for arm in shape.arguments if arm is not NoneType]
            return {"anyOf": arms} if len(arms) > 1 else arms[0]
        if shape.repeats:
            return {"type": "array", "items": self.of(shape.arguments[0])}
        if shape.origin is tuple:
            items = [self.of(item) for item in shape.arguments]
            return {"type": "array", "items": items, "minItems": len(items), "maxItems": len(items)}
        if shape.is_literal or is_a(bare, Enum):
            return {"enum": notes.choices_of(bare)}
        if bare is int:
            bounds = shape.mark(Within) or COUNT
            return {"type": "integer", "minimum": bounds.low, "maximum": bounds.high}
        if is_a(bare, Term) or is_table(bare):
            return self._reference("table" if is_table(bare) else "any", bare)
        return {"type": "boolean" if bare is bool else "string"}

    def _reference(self, kind: str, cls: type) -> Schema:
        """A link to a table, one word, or any word below `cls`. Each is defined once, as they may hold themselves."""
        if (kind, cls) not in self._names:
            name = f"{kind}-{stored_name(cls)}"
            name += f"-{len(self._names)}" if name in self._names.values() else ""
            self._names[kind, cls] = name
            self.definitions[name] = {"table": self._table, "word": self._word, "any": self._any}[kind](cls)
        return {"$ref": f"#/definitions/{self._names[kind, cls]}"}

    def _table(self, cls: type) -> Schema:
        return _object(cls, self.properties(cls), _required(cls))

    def _word(self, cls: type) -> Schema:
        tag = {"const": stored_name(cls), "description": notes.about(cls)}
        return _object(cls, {"type": tag, **self.properties(cls)}, ["type", *_required(cls)])

    def _any(self, base: type) -> Schema:
        words = sorted(vocabulary(game_of(self._pack), base, self._effects).values(), key=stored_name)
        arms: list[Schema] = [
            {"const": stored_name(cls), "description": notes.about(cls)}
            for cls in words
            if not _required(cls)
        ]
        arms += [self._reference("word", cls) for cls in words]
        return {"anyOf": arms + [self._table(base)] * (base in words) or [False]}

    def section(self, hint: Hint) -> tuple[Schema, Schema]:
        """A section's entries, which need only a name in a pack that extends another, and what else they need."""
        kinds = notes.classes_under(hint)
        entries = [_object(cls, _ENTRY_FLAGS | self.properties(cls), ["name"]) for cls in kinds]
        needs = {"anyOf": [{"required": _required(cls)} for cls in kinds]}
        items = entries[0] if len(entries) == 1 else {"anyOf": entries}
        return {"type": "array", "description": notes.about(kinds[0]), "items": items}, {"items": needs}


def json_schema(cls: type[Pack], effects: tuple[type[Term], ...] = ()) -> Schema:
    """The schema of packs of type `cls`, with the game's own words and `effects`."""
    builder, fields = _Builder(cls, effects), fields_of(cls).values()
    sections = {field.name: builder.section(field.type) for field in fields if is_section(field.type)}
    header: dict[str, Schema] = {
        "format": {"const": FORMAT},
        "game": {"const": cls.game},
        "extends": {"type": "string"},
        "replace": {"type": "array", "items": {"enum": list(sections)} if sections else False},
    }
    properties: Schema = {key: {"description": HEADER_NOTES[key], **schema} for key, schema in header.items()}
    whole: Schema = {name: needs for name, (_, needs) in sections.items()}
    for field in fields:
        if field.name in sections:
            properties[field.name] = sections[field.name][0]
        elif is_table(field.type):
            properties[field.name] = _object(field.type, builder.properties(field.type), [])
            whole[field.name] = {"required": _required(field.type)}
        else:
            properties[field.name] = {"description": notes.key_note(cls, field), **builder.of(field.type)}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": MARK,
        "title": f"A siegekit pack for {cls.game}",
        **_object(cls, properties, []),
        "if": {"required": ["extends"]},
        "else": {"required": _required(cls), "properties": whole},
        "definitions": builder.definitions,
    }
