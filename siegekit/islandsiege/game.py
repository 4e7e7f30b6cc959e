"""Island Siege, assembled from its parts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from siegekit.islandsiege import faults
from siegekit.islandsiege.content.entries import Content
from siegekit.islandsiege.content.keywords import SEAT_NAMES
from siegekit.islandsiege.moves import Menu
from siegekit.islandsiege.options import Options
from siegekit.islandsiege.prospects import prospects
from siegekit.islandsiege.rules import turn
from siegekit.islandsiege.state import State, Zones
from siegekit.islandsiege.view.fields import View
from siegekit.kernel import Rules


class IslandSiege(Rules[State, View]):
    """The rules of Island Siege."""

    name = "islandsiege"
    version = 1
    max_steps: ClassVar[int] = 5_000
    options_type = Options
    content_type = Content
    layout_type = Zones
    menu_type = Menu
    state_type = State
    view_type = View

    def seat_names(self, options: Options) -> Iterable[str]:
        return SEAT_NAMES

    def set_up(self, state: State) -> None:
        turn.set_up(state)

    def scores(self, state: State) -> Iterable[int]:
        return state.coins

    def evaluate(self, state: State) -> Sequence[float]:
        value = prospects(state)
        return value, -value

    def faults(self, state: State) -> Iterator[str]:
        return faults.faults(state)
