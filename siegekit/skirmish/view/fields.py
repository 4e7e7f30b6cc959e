"""What a player of Skirmish for Earth knows."""

from collections.abc import Mapping
from typing import Self

from siegekit.kernel import Features, Game, GameView
from siegekit.kernel.base import Rng
from siegekit.skirmish.content.entries import Action, Territory
from siegekit.skirmish.rules import scoring
from siegekit.skirmish.rules.scoring import Scorecard
from siegekit.skirmish.state import State
from siegekit.skirmish.view import array, assuming, legend, picture, text


class View(GameView[State]):
    """One viewer's knowledge. A field with a value for each player is indexed by seat."""

    __slots__ = ()
    _array_legend = legend.LEGEND
    _array_prompts = array.PROMPTS
    _array_terms = array.TERMS
    _text = text.table
    _picture = picture.draw

    @property
    def round(self) -> int:
        """The current round, from 1."""
        return self._state.round

    @property
    def last_round(self) -> int:
        """The round that ends the game: there is one for each Territory card."""
        return len(self._state.zones.all_territories)

    @property
    def target(self) -> Territory | None:
        """The Territory that this round is about; `None` after the last."""
        return self._state.target

    @property
    def initiative(self) -> int:
        """The seat that bids first this round."""
        return self._state.initiative

    @property
    def flagpole(self) -> tuple[int, ...]:
        """The seats from the highest Flag down."""
        return self._state.flagpole

    @property
    def reserves(self) -> tuple[int, ...]:
        """The Ships in each Reserve."""
        return tuple(self._state.reserves)

    @property
    def deployed(self) -> tuple[int, ...]:
        """The Ships on each seat's Action."""
        return tuple(self._state.deployed)

    @property
    def passed(self) -> tuple[bool, ...]:
        """Whether each seat has passed this round."""
        return tuple([seat in self._state.passed for seat in range(self.spec.num_players)])

    @property
    def last_deployer(self) -> int | None:
        """The seat that deployed most recently this round. Bidding ends when the turn comes back to it."""
        return self._state.last_deployer

    @property
    def captor(self) -> int | None:
        """The seat that has captured the Target, while effects are being resolved."""
        return self._state.captor

    @property
    def hand(self) -> tuple[Action, ...]:
        """The viewer's own hand; empty for the onlooker and the referee."""
        return () if self.seat is None else self._known(self._state.zones.hand[self.seat])

    @property
    def known_hands(self) -> tuple[tuple[Action, ...], ...]:
        """The Actions that the viewer knows each hand to hold. The referee knows them all."""
        return tuple(map(self._known, self._state.zones.hand))

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many Actions each hand holds."""
        return tuple(map(self._size, self._state.zones.hand))

    @property
    def face_down(self) -> tuple[bool, ...]:
        """Whether each seat has an Action face-down."""
        return tuple([self._size(zone) > 0 for zone in self._state.zones.committed])

    @property
    def played(self) -> tuple[Action | None, ...]:
        """Each seat's Action on the table, where the viewer knows it: its own, and all once revealed."""
        zones = self._state.zones
        piles = zip(map(self._known, zones.committed), map(self._known, zones.revealed), strict=True)
        return tuple([(*down, *up, None)[0] for down, up in piles])

    @property
    def discards(self) -> tuple[Action, ...]:
        """The discarded Actions."""
        return self._known(self._state.zones.discards)

    @property
    def deck_size(self) -> int:
        """How many Actions are left to draw before a reshuffle."""
        return self._size(self._state.zones.action_deck)

    @property
    def known_deck(self) -> tuple[Action, ...]:
        """The Actions known to be in the deck, as after a reshuffle. The referee has all, the top one last."""
        return self._known(self._state.zones.action_deck)

    @property
    def unseen(self) -> tuple[Action, ...]:
        """The Actions that the unknown cards in rivals' hands, face-down and in the deck are among."""
        return self._unseen(self._state.zones.action_deck)

    @property
    def territories(self) -> tuple[tuple[Territory, ...], ...]:
        """The Territories that each seat owns."""
        return tuple(map(self._known, self._state.zones.owned))

    @property
    def discarded_territories(self) -> tuple[Territory, ...]:
        """The Targets that nobody attacked."""
        return self._known(self._state.zones.abandoned)

    @property
    def territories_to_come(self) -> tuple[Territory, ...]:
        """The Territory deck in the order of the pack. The referee has its true order, the top one last."""
        deck = self._state.zones.territory_deck
        return self._known(deck) + self._unseen(deck)

    @property
    def scorecards(self) -> tuple[Scorecard, ...]:
        """Where each seat's points would come from if the game ended now."""
        return tuple([scoring.scorecard(self._state, seat) for seat in range(self.spec.num_players)])

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score if the game ended now, Reserve points included."""
        return tuple(scoring.scores(self._state))

    def sample_assuming(
        self, face_down: Mapping[int, Action], seed: int | Rng, *, log: bool = True
    ) -> Game[Self]:
        """Like `sample`, but these seats have played these Actions, which must be among the `unseen`.

        A plain sample takes no hint from the bids, so most of its face-down cards would fail their costs.
        """
        assuming.check(self, face_down)
        committed = self._state.zones.committed
        return self.sample(
            seed, log=log, assume={committed[seat]: [card] for seat, card in face_down.items()}
        )

    def _features(self, out: Features) -> None:
        array.write(self, self._state, out)
