"""The table of Stellar Siege."""

from typing import Annotated, Any

from attrs import Factory, define, evolve, frozen

from siegekit.kernel import GameState, Layout, Seat, Within, deck_of
from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.values import Interned
from siegekit.stellarsiege.content.entries import PLANET_NUMBERS, Content, Planet
from siegekit.stellarsiege.moves import Menu
from siegekit.stellarsiege.options import Options

SEATS = (0, 1)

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
    """`conditions` with some fields replaced. There are so few that every result is kept."""
    return evolve(conditions, **changes)


UNHINDERED = Conditions()


class Zones(Layout):
    """Each seat's piles and forces. `forces[seat]` is keyed by planet number."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        self.deck = deck_of(content.aliens)
        aliens = self.stock("aliens", self.deck * 2)
        self.draw_pile = [aliens.face_down(f"draw pile {seat}", pool=str(seat)) for seat in SEATS]
        self.hand = [aliens.private(f"hand {seat}", seen_by=[seat], pool=str(seat)) for seat in SEATS]
        self.discards = [aliens.face_up(f"discards {seat}") for seat in SEATS]
        self.forces = [{n: aliens.face_up(f"force {seat} at {n}") for n in PLANET_NUMBERS} for seat in SEATS]
        self.announced = aliens.face_up("announced")
        self.planet_cards: list[dict[str, Planet]] = [
            {planet.side: planet for planet in content.planets if planet.number == number}
            for number in PLANET_NUMBERS
        ]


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

    def deployment_value(self, seat: int) -> int:
        """The planet that `seat` would deploy to now: its hand size, adjusted, within 1 to 8+."""
        value = len(self.cards[self.zones.hand[seat]]) + self.this_turn.adjustment
        return 1 if value < 1 else 8 if value > 8 else value
