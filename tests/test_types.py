"""A user can name every type that a game hands out. `make lint` checks typed_program.py, the static half."""

from typing import get_args, get_origin, get_type_hints

import attrs
import pytest

import siegekit
from siegekit import GAMES, kernel
from siegekit.games import game_module
from siegekit.kernel.base.hints import field_types
from siegekit.kernel.table.view import own_properties


def classes_in(hint):
    """The library's classes that a hint names."""
    head = get_origin(hint) or hint
    ours = isinstance(head, type) and head.__module__.startswith("siegekit.")
    return set([head] if ours else []).union(*map(classes_in, get_args(hint)))


@pytest.mark.parametrize("name", GAMES)
def test_every_type_that_a_views_field_holds_is_exported(name):
    module = game_module(name)
    spec, view = module.new_game().spec, module.View
    hints = [get_type_hints(getattr(view, field).fget)["return"] for field in own_properties(view)]
    held = set().union(*map(classes_in, hints))
    assert held
    records = [cls for cls in held if attrs.has(cls) and not issubclass(cls, kernel.Entry | kernel.Term)]
    held.update(*(classes_in(hint) for cls in records for hint in field_types(cls).values()))
    exports = [getattr(home, each) for home in (module, kernel, siegekit) for each in home.__all__]
    assert {cls for cls in (*held, type(spec.options), type(spec.content)) if cls not in exports} == set()
