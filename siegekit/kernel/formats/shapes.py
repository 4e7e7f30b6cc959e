"""What the parts of an array are: their shapes, their meanings and the names of their places."""

from collections.abc import Mapping, Sequence
from enum import Enum
from math import prod
from typing import Self, TypeAlias

from siegekit.kernel.formats.arrays import Write

Legend: TypeAlias = Mapping[str, str | tuple[str, tuple[int, ...]]]
"""By part: its meaning, and its shape too if that is not a row for each write. One size of a shape may be -1."""


class Shape(tuple[int, ...]):
    """The shape of one part of `view.to_array()`, to give to `reshape`.

    Attributes:
        meaning: What the part holds, in words.
        labels: What each place along the last axis stands for. Empty if they have no names.
    """

    meaning: str
    labels: tuple[str, ...]

    def __new__(cls, sizes: Sequence[int], meaning: str = "", labels: tuple[str, ...] = ()) -> Self:
        shape = super().__new__(cls, sizes)
        shape.meaning, shape.labels = meaning, labels
        return shape


def label_of(kind: object) -> str:
    """A name for what a place stands for. A card's says nothing of its numbers, which may be rebalanced."""
    if isinstance(kind, tuple):
        return " ".join(map(label_of, kind))
    if isinstance(kind, Enum):
        return kind.value if isinstance(kind.value, str) else kind.name.lower()
    if isinstance(kind, str | int | None):
        return str(kind)
    return str(getattr(kind, "name", type(kind).__name__))


def places_of(writes: Sequence[Write]) -> list[tuple[str, str]]:
    """The part and the label of each place of an array."""
    return [
        (name, label)
        for name, size, kinds in writes
        for label in ([""] * size if kinds is None else map(label_of, kinds))
    ]


def shapes_of(writes: Sequence[Write], legend: Legend) -> dict[str, Shape]:
    """Each part's shape. One that `legend` leaves out has its name for a meaning."""
    parts: dict[str, list[Write]] = {}
    for write in writes:
        parts.setdefault(write[0], []).append(write)
    return {
        name: _shape(part, legend.get(name, f"{name.replace('_', ' ')}.")) for name, part in parts.items()
    }


def _shape(writes: list[Write], entry: str | tuple[str, tuple[int, ...]]) -> Shape:
    meaning, sizes = (entry, ()) if isinstance(entry, str) else entry
    widths = [size for _, size, _ in writes]
    total = sum(widths)
    if not sizes:
        sizes = (len(widths), widths[0]) if len(widths) > 1 and len(set(widths)) == 1 else (total,)
    sizes = tuple(total // max(1, -prod(sizes)) if size == -1 else size for size in sizes)
    if prod(sizes) != total:
        raise TypeError(
            f"The array part {writes[0][0]!r} has {total} places, so its shape cannot be {sizes}."
        )
    rows = {
        () if kinds is None or isinstance(kinds, range) else (*map(label_of, kinds),) for *_, kinds in writes
    }
    labels = rows.pop() if len(rows) == 1 else ()
    return Shape(sizes, meaning, labels if len(labels) == sizes[-1] else ())
