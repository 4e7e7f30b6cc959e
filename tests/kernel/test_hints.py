"""Type hints, however they are spelled."""

from types import NoneType
from typing import Annotated, Literal, Optional

from attrs import field, frozen, make_class

from siegekit.kernel import Seat, Within
from siegekit.kernel.base.hints import arms_of, classes_held, field_types, shape_of


def test_a_hint_comes_apart():
    shape = shape_of(Annotated[tuple[int, ...], Within(1, 2), "note"])
    assert shape == (tuple[int, ...], tuple, (int, ...), (Within(1, 2), "note"))
    assert (shape.repeats, shape.mark(Within), shape.mark(float)) == (True, Within(1, 2), None)
    assert shape_of(int) == (int, int, (), ())
    assert not shape_of(tuple[int, int]).repeats


def test_unions_are_alike_however_written_and_keep_their_order():
    assert shape_of(Optional[int]).is_union  # noqa: UP045
    assert [arm.bare for arm in arms_of(int | str)] == [int, str]
    assert [arm.bare for arm in arms_of(str | int)] == [str, int]
    assert [arm.bare for arm in arms_of(Annotated[int | str, "note"] | None)] == [int, str, NoneType]
    assert classes_held(Literal["a", 1] | list[int] | None) == {str, int, list, NoneType}


def test_field_types_come_from_attrs_and_the_declaring_module():
    @frozen
    class Node:
        owner: "Seat"
        after: "Node | None"

    elsewhere = make_class("Elsewhere", {"size": field(type=int)}, bases=(Node,), frozen=True)
    elsewhere.__module__ = "json"
    assert field_types(elsewhere) == {"owner": int, "after": Node | None, "size": int}
    assert field_types(elsewhere, extras=True)["owner"] == Seat
