"""`inspect` reads the constructors of recycled classes."""

import inspect

from attrs import frozen

import siegekit
from siegekit import skirmish


@frozen
class Rang(siegekit.Event):
    bell: str
    times: int = 1


def test_an_event_of_your_own_shows_its_fields_with_types_and_defaults():
    assert str(inspect.signature(Rang)) == "(bell: str, times: int = 1) -> None"


def test_a_games_events_and_prompts_show_their_fields():
    assert list(inspect.signature(skirmish.Deployed).parameters) == ["seat", "ships", "total"]
    if not siegekit.NATIVE:
        assert list(inspect.signature(skirmish.prompts.Bid).parameters) == ["seat", "continuing"]
