"""Island Siege, assembled from its parts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from siegekit.islandsiege import faults, prospects
from siegekit.islandsiege.content.keywords import SEAT_NAMES
from siegekit.islandsiege.content.pack import Content
from siegekit.islandsiege.moves import Build, Menu, Use
from siegekit.islandsiege.options import Options
from siegekit.islandsiege.position import Position
from siegekit.islandsiege.rules import scoring, setup
from siegekit.islandsiege.rules.language import IslandLanguage
from siegekit.islandsiege.state import State
from siegekit.islandsiege.view import View
from siegekit.islandsiege.view.meanings import aim, meaning
from siegekit.islandsiege.zones import Zones
from siegekit.kernel import Move, Rules


class IslandSiege(Rules[State, View]):
    """The rules of Island Siege."""

    name = "islandsiege"
    version = 2
    max_steps: ClassVar[int] = 5_000
    options_type = Options
    content_type = Content
    layout_type = Zones
    menu_type = Menu
    card_plays = (
        Build,
        Use,
    )
    language = IslandLanguage()
    position_type = Position
    state_type = State
    view_type = View

    def seat_names(self, options: Options) -> Iterable[str]:
        return SEAT_NAMES

    def set_up(self, state: State) -> None:
        setup.set_up(state)

    def scores(self, state: State) -> Iterable[int]:
        return scoring.scores(state)

    def turn_number(self, state: State) -> int:
        return state.turn

    def _aim(self, view: View) -> str:
        return aim(view)

    def _meaning(self, view: View, move: Move) -> str:
        return meaning(view, move)

    def evaluate(self, state: State) -> Sequence[float]:
        return prospects.evaluate(state)

    def faults(self, state: State) -> Iterator[str]:
        return faults.faults(state)
