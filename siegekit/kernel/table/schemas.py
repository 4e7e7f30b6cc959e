"""The JSON Schema of what clients get, generated from the same types that `plain` writes."""

from collections.abc import Iterable, Mapping
from enum import Enum
from types import NoneType
from typing import Any, TypeAlias, TypeVar

from attrs import has

from siegekit.kernel.base.hints import Hint, field_types, is_a, property_type, shape_of
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.formats.board import Spot
from siegekit.kernel.packs.content import Entry, Source
from siegekit.kernel.table.agenda import Decision, Task
from siegekit.kernel.table.catalogue import classes_of_game
from siegekit.kernel.table.events import Event
from siegekit.kernel.table.moves import Move
from siegekit.kernel.table.outcome import Outcome
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.view import own_properties
from siegekit.kernel.table.zones import Zone

Schema: TypeAlias = dict[str, Any]

_SCALARS = {NoneType: "null", bool: "boolean", int: "integer", float: "number", str: "string"}
_TEXTS = {Entry: "The name of one of the spec's cards.", Move: "A move's text.", Zone: "A zone's name."}


def _object(properties: Mapping[str, Schema]) -> Schema:
    """Further keys are allowed, since a later release may add them."""
    return {"type": "object", "properties": dict(properties), "required": [*properties]}


def _any_of(schemas: list[Schema]) -> Schema:
    return schemas[0] if len(schemas) == 1 else {"anyOf": schemas} if schemas else {"not": {}}


class _Generator:
    def __init__(self, spec: Spec[Any, Any]) -> None:
        self.spec = spec
        self.definitions: dict[str, Schema] = {}
        self._names: dict[tuple[str, type], str] = {}
        self._kinds: dict[type, list[type]] = {}

    def of(self, hint: Hint) -> Schema:
        """The schema of `plain(value)`, for a value of this type."""
        shape = shape_of(hint)
        cls, arguments = shape.origin, shape.arguments
        if isinstance(cls, TypeVar):
            return self.of(cls.__bound__ or Any)
        if shape.is_union:
            arms = [*map(self.of, arguments)]
            return _any_of([arm for at, arm in enumerate(arms) if arm not in arms[:at]])
        if shape.is_literal or is_a(cls, Enum):
            return {"enum": [getattr(value, "value", value) for value in arguments or cls]}
        if cls in _SCALARS:
            return {"type": _SCALARS[cls]}
        if shape.repeats:
            return {"type": "array", "items": self.of(arguments[0] if arguments else Any)}
        if cls is tuple and arguments:
            size = len(arguments)
            return {
                "type": "array",
                "prefixItems": [*map(self.of, arguments)],
                "minItems": size,
                "maxItems": size,
            }
        if is_a(cls, Mapping):
            return {"type": "object", "additionalProperties": self.of(arguments[1] if arguments else Any)}
        for base, meaning in _TEXTS.items():
            if is_a(cls, base):
                return {"type": "string", "description": meaning}
        if isinstance(cls, type) and has(cls):
            return self.records("record", self.kinds(cls))
        return {}

    def kinds(self, base: type) -> list[type]:
        """The classes that a value of this type can have in this game."""
        if base not in self._kinds:
            self._kinds[base] = [*classes_of_game(self.spec, base).values()]
        return self._kinds[base]

    def records(self, group: str, classes: Iterable[type], **further: Hint) -> Schema:
        """Any of these classes, with its `type`, its fields and some `further` keys."""
        return _any_of([{"$ref": f"#/$defs/{self._define(group, cls, further)}"} for cls in classes])

    def _define(self, group: str, cls: type, further: Mapping[str, Hint]) -> str:
        if (group, cls) not in self._names:
            name = f"{group}.{stored_name(cls)}"
            while name in self.definitions:
                name += "_"
            self._names[group, cls], self.definitions[name] = name, {}
            secrets = cls.secrets if issubclass(cls, Event) else ()
            fields = {
                key: self.of(hint | None if key in secrets else hint)
                for key, hint in field_types(cls).items()
                if key[0] != "_"
            }
            words = {key: self.of(hint) for key, hint in further.items()}
            self.definitions[name] = _object({"type": {"const": stored_name(cls)}, **fields, **words})
        return self._names[group, cls]

    def view(self) -> Schema:
        """The schema of `view.to_dict()`."""
        cls = self.spec._rules.view_type
        fields = {
            name: {**self.of(property_type(cls, name)), "description": getattr(cls, name).__doc__ or name}
            for name in own_properties(cls)
        }
        prompts = [kind for kind in self.kinds(Task) if issubclass(kind, Decision)]
        being_set_up = {"type": "object", "maxProperties": 0}
        return _object(
            {
                "game": {"const": self.spec.name},
                "seat": self.of(int | None),
                "current_player": self.of(int | None),
                "is_over": self.of(bool),
                "outcome": self.of(Outcome | None),
                "prompt": _any_of([self.of(NoneType), self.records("prompt", prompts, text=str)]),
                "legal_moves": self.of(tuple[Move, ...]),
                "position": _any_of([_object(fields), being_set_up]),
            }
        )

    def static_facts(self) -> Schema:
        """The schema of `spec.to_dict()`. A card's own fields are those of the pack's schema."""
        card = {"name": str, "slug": str, "source": Source, "description": str}
        section = {"type": "array", "items": _object({key: self.of(hint) for key, hint in card.items()})}
        options = field_types(type(self.spec.options))
        return _object(
            {
                "game": {"const": self.spec.name},
                "fingerprint": self.of(str),
                "num_players": self.of(int),
                "seat_names": self.of(tuple[str, ...]),
                "teams": self.of(tuple[tuple[int, ...], ...]),
                "options": _object({name: self.of(options[name]) for name in self.spec._given()}),
                "max_steps": self.of(int),
                "cards": {"type": "object", "additionalProperties": section},
                "board": self.of(tuple[Spot, ...]),
            }
        )


def view_schema(spec: Spec[Any, Any]) -> Schema:
    """The schema of a view, with those of a `move`, an `event` and the `spec` among its definitions."""
    generator = _Generator(spec)
    view = generator.view()
    parts = {
        "move": generator.records(
            "move", dict.fromkeys(map(type, spec.moves)), text=str, label=str, elements=tuple[str, ...]
        ),
        "event": generator.records("event", generator.kinds(Event), text=str),
        "spec": generator.static_facts(),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A view of {spec.name}",
        **view,
        "$defs": parts | generator.definitions,
    }
