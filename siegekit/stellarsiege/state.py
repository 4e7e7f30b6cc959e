"""The table of Stellar Siege."""

from typing import Annotated, Any

from attrs import Factory, define, evolve, frozen

from siegekit.kernel import GameState, Seat, Within
from siegekit.kernel.base import Interned, remembered
from siegekit.kernel.cards import SpentTrigger
from siegekit.stellarsiege.content.entries import Alien, Planet
from siegekit.stellarsiege.content.pack import Content
from siegekit.stellarsiege.moves import Menu
from siegekit.stellarsiege.options import Options
from siegekit.stellarsiege.zones import Zones

Round = Annotated[int, Within(1, 10_000)]


@frozen
class Conditions(Interned):
    """What earlier planet effects do to one turn."""

    random_alien: bool = False
    silenced: bool = False
    enemy_shielded: bool = False
    may_adjust: bool = False
    adjustment: int = 0


@remembered
def changed(conditions: Conditions, **changes: Any) -> Conditions:
    """`conditions` with some fields replaced."""
    return evolve(conditions, **changes)


UNHINDERED = Conditions()


@define
class State(GameState[Options, Content, Zones, Menu]):
    """The public facts that lie in no zone."""

    planets: tuple[Planet, ...] = ()
    first_player: Seat = 0
    active: Seat = 0
    round: Round = 1
    last_round: Round | None = None
    this_turn: Conditions = UNHINDERED
    next_turn: list[Conditions] = Factory(lambda: [UNHINDERED, UNHINDERED])
    deployed: Alien | None = None
    """The alien that last joined a force from a hand this turn."""
    spent: tuple[SpentTrigger, ...] = ()

    def hand(self, seat: int) -> tuple[Alien, ...]:
        """The aliens that `seat` holds."""
        return self.cards[self.zones.hand[seat]]

    def deployment_value(self, seat: int) -> int:
        """The planet that `seat` would deploy to now: its hand size, adjusted, within 1 to 8+."""
        value = len(self.cards[self.zones.hand[seat]]) + self.this_turn.adjustment
        return 1 if value < 1 else 8 if value > 8 else value
