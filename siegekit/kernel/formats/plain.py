"""Values as plain JSON data for people and clients. Saves use the stricter `stored` form."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from attrs import fields

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.converting import Hook, Json, Test, Writer, below
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.packs.content import Entry

TEXT_HOOKS: list[tuple[Test, Hook]] = []
"""For the table's own classes, which are a text in every format. The table adds them as it is imported."""


class _PlainWriter(Writer):
    def __init__(self) -> None:
        collections = (below(tuple, list), self.items), (below(Mapping), self._mapping)
        super().__init__(*collections, (below(Entry), attrgetter("name")), *TEXT_HOOKS)

    def _mapping(self, mapping: Mapping[object, object]) -> Json:
        return dict(zip(map(str, self.items(mapping)), self.items(mapping.values()), strict=True))

    def outline(self, cls: type) -> tuple[dict[str, Json], list[str]]:
        return {"type": stored_name(cls)}, [field.name for field in fields(cls) if field.name[0] != "_"]

    def other(self, value: object) -> Json:
        if isinstance(value, int | float | str):
            return value
        raise TypeError(f"{value!r} has no form in JSON.")


_writer = remembered(_PlainWriter)


def plain(value: object) -> Any:
    """Cards and zones become names, moves texts, enums values, and records dicts with their `type`."""
    return _writer().write(value)
