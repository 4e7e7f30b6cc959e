"""Conquest of Planet Earth, assembled from its parts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar

from siegekit.conquest.content.pack import Content
from siegekit.conquest.effects.language import ConquestLanguage
from siegekit.conquest.faults import faults
from siegekit.conquest.moves import Activate, Menu, PlayEvent, UsePower
from siegekit.conquest.options import Options
from siegekit.conquest.position import Position
from siegekit.conquest.prospects import evaluate
from siegekit.conquest.rules.scoring import scores
from siegekit.conquest.rules.setup import set_up
from siegekit.conquest.state import State
from siegekit.conquest.view.fields import View
from siegekit.conquest.view.meanings import aim, meaning
from siegekit.conquest.zones import Zones
from siegekit.kernel import Move, Rules


class Conquest(Rules[State, View]):
    """The rules of Conquest of Planet Earth and its Apocalypse expansion."""

    name = "conquest"
    version = 2
    max_steps: ClassVar[int] = 30_000
    options_type = Options
    content_type = Content
    layout_type = Zones
    menu_type = Menu
    card_plays = (
        PlayEvent,
        Activate,
        UsePower,
    )
    language = ConquestLanguage()
    position_type = Position
    state_type = State
    view_type = View

    @classmethod
    def migrate(cls, save: dict[str, Any]) -> dict[str, Any]:
        """Under version 1, no target was announced, and a counter that arrived in a battle did not join it."""
        for position in (save["position"], *([save["history"]["start"]] if save["history"] else [])):
            fields = position["table"]["fields"]
            fields["targets"] = [None] * len(fields.get("announced", ()))
            battle = fields.get("battle")
            if battle and battle["kind"] in ("location", "surprise"):
                space = dict(fields["spaces"])[battle["space"]]
                battle["waiting"] = space["counters"] + space["ships"]
        return save

    def seat_names(self, options: Options) -> Iterable[str]:
        return ["Solo"] if options.players == 1 else [f"Group {seat}" for seat in range(options.players)]

    def teams(self, options: Options) -> Iterable[Iterable[int]]:
        return [[0]] if options.players == 1 else options.sides

    def set_up(self, state: State) -> None:
        set_up(state)

    def scores(self, state: State) -> Iterable[int]:
        return scores(state)

    def turn_number(self, state: State) -> int:
        return state.round

    def _turn(self, state: State) -> tuple[int, ...]:
        return (state.round,) if state.active is None else (state.round, state.active)

    def _aim(self, view: View) -> str:
        return aim(view)

    def _meaning(self, view: View, move: Move) -> str:
        return meaning(view, move)

    def evaluate(self, state: State) -> Sequence[float]:
        return evaluate(state)

    def faults(self, state: State) -> Iterator[str]:
        return faults(state)
