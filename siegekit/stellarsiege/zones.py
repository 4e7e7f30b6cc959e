"""Where the aliens lie."""

from siegekit.kernel import Layout, deck_of
from siegekit.stellarsiege.content.keywords import PLANET_NUMBERS, SEATS
from siegekit.stellarsiege.content.pack import Content
from siegekit.stellarsiege.options import Options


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
        self.of_seat = [
            (self.draw_pile[seat], self.hand[seat], self.discards[seat], *self.forces[seat].values())
            for seat in SEATS
        ]
