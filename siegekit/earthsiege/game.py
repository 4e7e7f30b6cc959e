"""Earth Siege: Arrival, assembled from its parts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from siegekit.earthsiege.content.checks import position_faults
from siegekit.earthsiege.content.keywords import ALIEN, DOMINATION_TOKENS, HUMAN, SIDE_OF, Side
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.moves import Menu
from siegekit.earthsiege.options import Options
from siegekit.earthsiege.prospects import alien_prospects
from siegekit.earthsiege.rules import setup
from siegekit.earthsiege.state import State
from siegekit.earthsiege.view.fields import View
from siegekit.earthsiege.zones import Zones
from siegekit.kernel import Rules


class EarthSiege(Rules[State, View]):
    """The rules of Earth Siege: Arrival."""

    name = "earthsiege"
    version = 1
    max_steps: ClassVar[int] = 10_000
    options_type = Options
    content_type = Content
    layout_type = Zones
    menu_type = Menu
    state_type = State
    view_type = View

    def seat_names(self, options: Options) -> Iterable[str]:
        return [(roles[0] if len(roles) == 1 else SIDE_OF[roles[0]]).label for roles in options.seating()]

    def teams(self, options: Options) -> Iterable[Iterable[int]]:
        sides = [SIDE_OF[roles[0]] for roles in options.seating()]
        return [[seat for seat, own in enumerate(sides) if own is side] for side in Side if side in sides]

    def set_up(self, state: State) -> None:
        setup.set_up(state)

    def scores(self, state: State) -> Iterable[int]:
        """The Alien scores the Domination placed, and the Human the tokens left on the track."""
        seats = state.zones.seats
        return [state.score] * len(seats[ALIEN]) + [DOMINATION_TOKENS - state.score] * len(seats[HUMAN])

    def evaluate(self, state: State) -> Sequence[float]:
        aliens, humans = len(state.zones.seats[ALIEN]), len(state.zones.seats[HUMAN])
        value = alien_prospects(state)
        if aliens and humans:
            return [value * min(1, humans / aliens)] * aliens + [-value * min(1, aliens / humans)] * humans
        return [value] * aliens + [-value] * humans

    def faults(self, state: State) -> Iterator[str]:
        return position_faults(state)
