from typing import Literal

import pytest
from attrs import frozen
from hypothesis import given, strategies as st

from siegekit import OptionError
from siegekit.adapters.parameters import default_parameters, to_options, to_parameters
from siegekit.kernel import GameOptions, Rules


@frozen(kw_only=True)
class Options(GameOptions):
    players: Literal[2, 3] = 2
    first: int | None = None
    hard: bool = False
    anything: int | str | bool | tuple[str | int | None, ...] | None = None


class Toy(Rules):
    options_type = Options
    max_steps = 50


def test_each_parameter_has_the_plainest_type_that_holds_its_option():
    assert default_parameters(Toy) == {
        "players": 2,
        "first": -1,
        "hard": False,
        "anything": "none",
        "max_steps": 50,
        "content": "none",
    }


scalars = (
    st.none() | st.booleans() | st.integers() | st.text(min_size=1) | st.sampled_from(["none", "12", "#1"])
)


@given(scalars | st.lists(scalars).map(tuple))
def test_any_value_survives_as_text_that_a_game_string_can_hold(value):
    text = to_parameters(Toy, {"anything": value})["anything"]
    assert not set(text) & set(",()=")
    assert text.strip("+-.0123456789")
    assert to_options({"anything": text}) == {"anything": list(value) if isinstance(value, tuple) else value}


@pytest.mark.parametrize("text", ["[a;b", "a;b", ""])
def test_a_broken_list_is_explained(text):
    with pytest.raises(OptionError, match=r"'anything' takes .* \[a;b\]"):
        to_options({"anything": text})
