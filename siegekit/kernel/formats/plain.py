"""Values as plain JSON data for people and clients. Saves use the stricter `codec`."""

from collections.abc import Mapping
from enum import Enum
from typing import Any

from attrs import fields, has

from siegekit.kernel.base.names import stored_name
from siegekit.kernel.packs.content import Entry
from siegekit.kernel.table.moves import Move
from siegekit.kernel.table.zones import Zone


def plain(value: Any) -> Any:
    """Cards and zones become names, moves texts, enums values, and records dicts with their `type`."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, Entry | Zone):
        return value.name
    if isinstance(value, Move):
        return str(value)
    if isinstance(value, Mapping):
        return {str(plain(key)): plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if has(cls := type(value)):
        named = {f.name: plain(getattr(value, f.name)) for f in fields(cls) if not f.name.startswith("_")}
        return {"type": stored_name(cls), **named}
    raise TypeError(f"{value!r} has no form in JSON.")
