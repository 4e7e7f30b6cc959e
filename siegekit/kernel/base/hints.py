"""Reading type hints. Nothing else in the library takes one apart."""

from inspect import get_annotations
from typing import Any, get_type_hints

from attrs import fields

from siegekit.kernel.base.caching import remembered


@remembered
def field_types(cls: type, *, extras: bool = False) -> dict[str, Any]:
    """The resolved type of each attrs field of `cls`, with or without its `Annotated` extras."""
    # Resolved on a stand-in for each class, so that annotations which are not fields are left alone.
    types = {}
    for field in fields(cls):
        owner = next(base for base in cls.__mro__ if field.name in get_annotations(base))
        holder = type(
            "Holder", (), {"__annotations__": {field.name: field.type}, "__module__": owner.__module__}
        )
        types.update(get_type_hints(holder, include_extras=extras))
    return types
