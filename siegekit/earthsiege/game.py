"""Earth Siege: Arrival, assembled from its parts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from siegekit.earthsiege import faults, prospects
from siegekit.earthsiege.content.keywords import SIDE_OF, Side
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.content.vocabulary import Effect
from siegekit.earthsiege.moves import (
    Invest,
    Menu,
    PlayAction,
    PlayFunding,
    PlayInstant,
    Research,
    UsePower,
    UseTableau,
)
from siegekit.earthsiege.options import Options
from siegekit.earthsiege.position import Position
from siegekit.earthsiege.rules import scoring, setup
from siegekit.earthsiege.rules.language import EarthSiegeLanguage
from siegekit.earthsiege.state import State
from siegekit.earthsiege.view import View
from siegekit.earthsiege.view.meanings import aim, meaning
from siegekit.earthsiege.zones import Zones
from siegekit.kernel import Move, Rules
from siegekit.kernel.cards import Gains, Scene


def _weigh(scene: Scene[State], effect: Effect) -> Gains:
    from siegekit.earthsiege.players.weighing import weigh  # On first use, as it brings all the players.

    return weigh(scene, effect)


class EarthSiege(Rules[State, View]):
    """The rules of Earth Siege: Arrival."""

    name = "earthsiege"
    version = 2
    max_steps: ClassVar[int] = 10_000
    options_type = Options
    content_type = Content
    layout_type = Zones
    menu_type = Menu
    card_plays = (
        PlayAction,
        PlayFunding,
        PlayInstant,
        UsePower,
        UseTableau,
        Invest,
        Research,
    )
    state_type = State
    view_type = View
    language = EarthSiegeLanguage(_weigh)
    position_type = Position

    def seat_names(self, options: Options) -> Iterable[str]:
        return [(roles[0] if len(roles) == 1 else SIDE_OF[roles[0]]).label for roles in options.seating()]

    def teams(self, options: Options) -> Iterable[Iterable[int]]:
        sides = [SIDE_OF[roles[0]] for roles in options.seating()]
        return [[seat for seat, own in enumerate(sides) if own is side] for side in Side if side in sides]

    def set_up(self, state: State) -> None:
        setup.set_up(state)

    def scores(self, state: State) -> Iterable[int]:
        return scoring.scores(state)

    def turn_number(self, state: State) -> int:
        return state.turns

    def _aim(self, view: View) -> str:
        return aim(view)

    def _meaning(self, view: View, move: Move) -> str:
        return meaning(view, move)

    def evaluate(self, state: State) -> Sequence[float]:
        return prospects.evaluate(state)

    def faults(self, state: State) -> Iterator[str]:
        return faults.faults(state)
