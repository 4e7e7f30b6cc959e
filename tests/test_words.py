"""The references of card words are those that the code gives."""

import pytest

from docs import words
from siegekit import GAMES
from siegekit.games import rules_of


@pytest.mark.parametrize(
    "name", [words.SHARED, *(name for name in GAMES if hasattr(rules_of(name), "language"))]
)
def test_a_reference_is_current(name):
    text = words.page(name).read_text(encoding="utf-8")
    assert words.START in text
    assert text == words.current(name), f"Run: python -m docs.words {name}"


def test_a_reference_gives_keys_choices_defaults_and_meaning():
    row = (
        "| `territories` | `on`: any / target-continent (any) | The Territories that you own, anywhere or on"
    )
    assert row in words.reference("skirmish")
    assert "| `repeat` | `times`, `effects` |" in words.reference(words.SHARED)
    assert "`repeat`" not in words.reference("skirmish")
