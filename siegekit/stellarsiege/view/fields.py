"""What a player of Stellar Siege knows."""

from collections.abc import Iterator

from siegekit.kernel import Features, GameView
from siegekit.kernel.formats import Spot
from siegekit.stellarsiege.content.entries import Alien, Planet
from siegekit.stellarsiege.rules.scoring import force_values, scores
from siegekit.stellarsiege.state import Conditions, State
from siegekit.stellarsiege.view import array, legend, picture, text

Aliens = tuple[Alien, ...]


class View(GameView[State]):
    """One viewer's knowledge. Pairs are indexed by seat; rows of eight run from planet 1 to planet 8+."""

    __slots__ = ()
    _array_legend = legend.LEGEND
    _array_prompts = array.PROMPTS
    _array_terms = array.TERMS
    _text = text.table
    _picture = picture.draw

    @property
    def planets(self) -> tuple[Planet, ...]:
        """The face-up side of each planet."""
        return self._state.planets

    @property
    def forces(self) -> tuple[tuple[Aliens, ...], ...]:
        """`forces[seat][index]`: the aliens in a siege force."""
        return tuple(tuple(map(self._known, forces.values())) for forces in self._state.zones.forces)

    @property
    def force_values(self) -> tuple[tuple[int, ...], ...]:
        """`force_values[seat][index]`: how many aliens a siege force has."""
        return tuple(zip(*force_values(self._state), strict=True))

    @property
    def scores(self) -> tuple[int, ...]:
        """How many planets each seat would conquer now."""
        return tuple(scores(self._state))

    @property
    def hand(self) -> Aliens:
        """The viewer's own hand; empty for the onlooker and the referee."""
        return () if self.seat is None else self._known(self._state.zones.hand[self.seat])

    @property
    def known_hands(self) -> tuple[Aliens, ...]:
        """The aliens that the viewer knows each hand to hold, such as its own gifts."""
        return tuple(map(self._known, self._state.zones.hand))

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many aliens each hand holds."""
        return tuple(map(self._size, self._state.zones.hand))

    @property
    def draw_pile_sizes(self) -> tuple[int, ...]:
        """How many aliens each draw pile holds."""
        return tuple(map(self._size, self._state.zones.draw_pile))

    @property
    def known_draw_piles(self) -> tuple[Aliens, ...]:
        """The aliens known to be in each draw pile. The referee has them all, with the top one last."""
        return tuple(map(self._known, self._state.zones.draw_pile))

    @property
    def unseen(self) -> tuple[Aliens, ...]:
        """For each seat, the aliens that the unknown cards of its hand and draw pile are among."""
        return tuple(map(self._unseen, self._state.zones.draw_pile))

    @property
    def discards(self) -> tuple[Aliens, ...]:
        """Each discard pile."""
        return tuple(map(self._known, self._state.zones.discards))

    @property
    def announced(self) -> Alien | None:
        """The alien that has left a hand and waits for a choice before it joins a force."""
        return next(iter(self._known(self._state.zones.announced)), None)

    @property
    def first_player(self) -> int:
        """The seat that opens each round."""
        return self._state.first_player

    @property
    def active_player(self) -> int:
        """The seat whose turn it is. Its enemy may be deciding, over a discard."""
        return self._state.active

    @property
    def deployment_value(self) -> int:
        """The planet that the active player's hand and adjustments point to now."""
        return self._state.deployment_value(self._state.active)

    @property
    def round(self) -> int:
        """The current round, from 1."""
        return self._state.round

    @property
    def last_round(self) -> int | None:
        """The round that ends the game, once a draw pile has run out."""
        return self._state.last_round

    @property
    def this_turn(self) -> Conditions:
        """The planet effects that bear on this turn."""
        return self._state.this_turn

    @property
    def next_turn(self) -> tuple[Conditions, ...]:
        """The planet effects that wait for each seat's next turn."""
        return tuple(self._state.next_turn)

    def _features(self, out: Features) -> None:
        array.write(self, self._state, out)

    def _board(self) -> Iterator[Spot]:
        for place in range(len(self.planets)):
            yield Spot(str(place + 1), place, 0)
