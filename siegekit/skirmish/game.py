"""Skirmish for Earth, assembled from its parts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar

from siegekit.kernel import Move, Rules
from siegekit.skirmish.content.keywords import FLAGS
from siegekit.skirmish.content.pack import Content
from siegekit.skirmish.faults import faults
from siegekit.skirmish.moves import Commit, Menu
from siegekit.skirmish.options import Options
from siegekit.skirmish.position import Position
from siegekit.skirmish.prospects import evaluate
from siegekit.skirmish.rules.language import SkirmishLanguage
from siegekit.skirmish.rules.scoring import scores
from siegekit.skirmish.rules.setup import set_up
from siegekit.skirmish.state import State
from siegekit.skirmish.view import View
from siegekit.skirmish.view.meanings import aim, meaning
from siegekit.skirmish.zones import Zones


class Skirmish(Rules[State, View]):
    """The rules of Skirmish for Earth."""

    name = "skirmish"
    version = 2
    max_steps: ClassVar[int] = 10_000
    options_type = Options
    content_type = Content
    layout_type = Zones
    menu_type = Menu
    card_plays = (Commit,)
    state_type = State
    view_type = View
    position_type = Position
    language = SkirmishLanguage()

    def seat_names(self, options: Options) -> Iterable[str]:
        return FLAGS[: options.players]

    def set_up(self, state: State) -> None:
        set_up(state)

    def scores(self, state: State) -> Iterable[int]:
        return scores(state)

    def turn_number(self, state: State) -> int:
        return state.round

    def _aim(self, view: View) -> str:
        return aim(view)

    def _meaning(self, view: View, move: Move) -> str:
        return meaning(view, move)

    def evaluate(self, state: State) -> Sequence[float]:
        return evaluate(state)

    def faults(self, state: State) -> Iterator[str]:
        return faults(state)

    @classmethod
    def migrate(cls, save: dict[str, Any]) -> dict[str, Any]:
        for position in _positions_in(save):
            position["agenda"] = [_with_its_card(task, position) for task in position["agenda"]]
        return save


def _positions_in(data: object) -> list[dict[str, Any]]:
    if not isinstance(data, dict):
        return []
    return [data] if "agenda" in data else [found for part in data.values() for found in _positions_in(part)]


def _with_its_card(task: dict[str, Any], position: dict[str, Any]) -> dict[str, Any]:
    """In version 1, the task of an effect named only its seat."""
    if task["$"] != "resolve":
        return task
    seat = task["seat"]
    card = next(iter(position["zones"].get(f"revealed {seat}", ())), None)
    use = {"$": "card-use", "owner": seat, "subject": seat, "chooser": seat, "card": card}
    return {"$": "carry-out", "effect": task["effect"], "use": use}
