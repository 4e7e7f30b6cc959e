"""Writing values as JSON data. Packs, saves and clients each have a `Writer`, and differ in its hooks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from pathlib import Path
from types import NoneType
from typing import Any, TypeAlias

from attrs import has

Json: TypeAlias = "bool | int | float | str | Sequence[Json] | Mapping[str, Json] | None"
Hook: TypeAlias = Callable[[Any], Json]
"""Writes the values of the classes that it is registered for."""
Test: TypeAlias = Callable[[type], bool]

_SCALARS = frozenset({int, str, bool, float, NoneType})


def below(*bases: type) -> Test:
    """A test for `bases` and their subclasses."""
    return lambda cls: issubclass(cls, bases)


class Writer:
    """cattrs picks a hook for each class that it meets: the last of `hooks` that applies, or else a method."""

    def __init__(self, *hooks: tuple[Test, Hook]) -> None:
        from cattrs import BaseConverter  # On first use, since it adds an eighth to `import siegekit`.

        converter = BaseConverter()
        converter.register_unstructure_hook_func(below(object), self.other)
        converter.register_unstructure_hook_factory(has, self.record)
        for applies, hook in (*hooks, (below(Enum), self.member), (_SCALARS.__contains__, self._scalar)):
            converter.register_unstructure_hook_func(applies, hook)
        for cls in (str, bytes, Path):  # cattrs' own hooks for these would come before any test.
            converter.register_unstructure_hook(cls, self._scalar)
        self.write: Callable[[object], Any] = converter.unstructure

    def _scalar(self, value: Any) -> Json:
        if type(value) not in _SCALARS:
            value = self.member(value) if isinstance(value, Enum) else self.other(value)
        scalar: Json = value
        return scalar

    def items(self, values: Iterable[Any]) -> list[Json]:
        """Each of `values`, written."""
        write = self.write
        return [value if type(value) in _SCALARS else write(value) for value in values]

    def record(self, cls: type) -> Callable[[object], dict[str, Json]]:
        """The hook for an attrs class."""
        (heading, names), write = self.outline(cls), self.write

        def hook(instance: object) -> dict[str, Json]:
            data = heading.copy()
            for name in names:
                value = getattr(instance, name)
                data[name] = value if type(value) in _SCALARS else write(value)
            return data

        return hook

    def outline(self, cls: type) -> tuple[dict[str, Json], list[str]]:
        """What the data of an attrs class starts with, and the fields that follow."""
        raise NotImplementedError

    def member(self, member: Enum) -> Json:
        """An enum's member."""
        value: Json = member.value
        return value

    def other(self, value: Any) -> Json:
        """A value that has no hook."""
        raise NotImplementedError
