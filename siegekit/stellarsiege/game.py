"""Stellar Siege, assembled from its parts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from siegekit.kernel import Move, Rules
from siegekit.stellarsiege.content.keywords import SEAT_NAMES
from siegekit.stellarsiege.content.pack import Content
from siegekit.stellarsiege.faults import faults
from siegekit.stellarsiege.moves import Activate, Deploy, Menu
from siegekit.stellarsiege.options import Options
from siegekit.stellarsiege.position import Position
from siegekit.stellarsiege.prospects import evaluate
from siegekit.stellarsiege.rules.language import StellarLanguage
from siegekit.stellarsiege.rules.scoring import scores
from siegekit.stellarsiege.rules.setup import set_up
from siegekit.stellarsiege.state import State
from siegekit.stellarsiege.view import View
from siegekit.stellarsiege.view.meanings import aim, meaning
from siegekit.stellarsiege.zones import Zones


class StellarSiege(Rules[State, View]):
    """The rules of Stellar Siege."""

    name = "stellarsiege"
    version = 2
    max_steps: ClassVar[int] = 2_000
    options_type = Options
    content_type = Content
    layout_type = Zones
    menu_type = Menu
    card_plays = (
        Deploy,
        Activate,
    )
    state_type = State
    view_type = View
    position_type = Position
    language = StellarLanguage()

    def seat_names(self, options: Options) -> Iterable[str]:
        return SEAT_NAMES

    def set_up(self, state: State) -> None:
        set_up(state)

    def scores(self, state: State) -> Iterable[int]:
        return scores(state)

    def turn_number(self, state: State) -> int:
        return state.round

    def _turn(self, state: State) -> tuple[int, ...]:
        return state.round, state.active

    def _aim(self, view: View) -> str:
        return aim(view)

    def _meaning(self, view: View, move: Move) -> str:
        return meaning(view, move)

    def evaluate(self, state: State) -> Sequence[float]:
        return evaluate(state)

    def faults(self, state: State) -> Iterator[str]:
        return faults(state)
