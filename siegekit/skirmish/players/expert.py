"""The expert: it works through the bidding, and plays out what that cannot settle."""

import time
from math import inf

from siegekit.kernel import Game, Move
from siegekit.kernel.base import Rng
from siegekit.players import GuidedPlayer, MoveAnalysis, settings
from siegekit.players.sampling import Sampler
from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.moves import Commit
from siegekit.skirmish.players.foresight import Foresight
from siegekit.skirmish.players.heuristic import HeuristicPlayer
from siegekit.skirmish.players.reading import totals_of
from siegekit.skirmish.players.round import Round
from siegekit.skirmish.players.suspicion import Belief, beliefs_in, usual_readings
from siegekit.skirmish.prompts import Bid, PickAction
from siegekit.skirmish.view import View

_DEEPER = 3
_AN_EFFECTS_SHARE = 0.25


def _round(view: View) -> int:
    return view.round


class ExpertPlayer(GuidedPlayer):
    """Reads the rivals' cards from their bids, and works through the round for each card and bid of its own.

    In the last round, and at an effect's choices, it plays its candidates out in sampled games. It does so at every
    decision if it has a `sampler`, or if a subclass overrides `candidates` or `imagine`.

    Args:
        simulations: The lines of bidding to follow, or the most play-outs; 200 if `seconds` is not given either.
        seconds: Stop after this much time instead, or sooner. Its moves then do not repeat from a seed.
        sampler: Replaces `imagine`, to search the games that fit some belief.
    """

    _usual_simulations = 200

    def __init__(
        self, *, simulations: int | None = None, seconds: float | None = None, sampler: Sampler | None = None
    ) -> None:
        super().__init__(
            HeuristicPlayer(),
            simulations=simulations,
            seconds=seconds,
            sampler=sampler,
            width=5,
            margin=3.0,
            horizon=1,
            clock=_round,
            evidence=1.0,
            certainty=2.0,
        )
        self._read: tuple[View | None, list[Belief]] = None, []

    def choose(self, view: View, rng: Rng) -> Move:  # type: ignore[override]
        """The move with the best chance of winning."""
        moves = settings.decision(view)[1]
        if len(moves) > 1 and self._foresees(view):
            return self._foreseen(view)[0].move
        return super().choose(view, rng)

    def analyse(self, view: View, rng: Rng) -> list[MoveAnalysis]:  # type: ignore[override]
        """Every legal move with its value, and the move that `choose` makes first.

        Where the bidding is worked through, `visits` are the showdowns weighed for the whole decision, and a bid that
        matches no cost of the card has no value.
        """
        settings.decision(view)
        return self._foreseen(view) if self._foresees(view) else super().analyse(view, rng)

    def candidates(self, view: View, rng: Rng) -> list[Move]:
        """The cards, or the bids that match a cost, best first. For an effect's choices, the heuristic's favourites."""
        if not isinstance(view.prompt, PickAction | Bid):
            return super().candidates(view, rng)
        found = self._foreseen(view)
        return [each.move for each in found if each.visits] or [found[0].move]

    def imagine(self, view: View, rng: Rng) -> Game[View]:
        """A sample in which each rival's face-down Action is drawn by how well it explains that rival's bid."""
        read, beliefs = self._read
        if read is not view and any(view.face_down):
            now = Round(view)
            beliefs = beliefs_in(view, now, usual_readings(view, now))
            self._read = view, beliefs
        unseen, played = list(view.unseen), view.played
        suspected: dict[int, Action] = {}
        for rival, face_down in enumerate(view.face_down):
            if face_down and played[rival] is None:
                left = {
                    card: chance for card, chance in beliefs[rival] if card is not None and card in unseen
                }
                if left:
                    (suspected[rival],) = rng.choices(list(left), list(left.values()))
                    unseen.remove(suspected[rival])
        return view.sample_assuming(suspected, rng, log=False)

    def _effort(self, view: View) -> float:
        return 1.0 if isinstance(view.prompt, PickAction | Bid) else _AN_EFFECTS_SHARE

    def _foresees(self, view: View) -> bool:
        """Whether working through the bidding decides alone."""
        hooks = (type(self).candidates, type(self).imagine, self._sampler)
        return (
            isinstance(view.prompt, PickAction | Bid)
            and view.round < view.last_round
            and hooks == (ExpertPlayer.candidates, ExpertPlayer.imagine, None)
        )

    def _foreseen(self, view: View) -> list[MoveAnalysis]:
        """Against the clock, search ever deeper for as long as the next search should fit."""
        seconds = inf if self._seconds is None else self._seconds / (1 if self._foresees(view) else 2)
        deadline, foresight = time.perf_counter() + seconds, Foresight(view, view.seat or 0)
        budget = self._simulations if seconds == inf else 1
        while True:
            began = time.perf_counter()
            found = _analysed(view, foresight, budget)
            now = time.perf_counter()
            if foresight.is_whole or budget >= self._simulations or now + _DEEPER * (now - began) > deadline:
                return found
            budget = min(budget * _DEEPER, self._simulations)


def _analysed(view: View, foresight: Foresight, budget: float) -> list[MoveAnalysis]:
    seat, moves = settings.decision(view)
    if isinstance(view.prompt, Bid):
        totals, deployed = foresight.totals(view.played[seat], budget), view.deployed[seat]
        ends = {move: [totals[total] for total in totals_of(move, deployed, totals)] for move in moves}
        chances = {move: max(values) for move, values in ends.items() if values}
    else:
        cards = {move: move.action for move in moves if isinstance(move, Commit)}
        chances = dict(zip(cards, foresight.commitments(list(cards.values()), budget), strict=True))
    players = view.spec.num_players
    found = [
        MoveAnalysis(move, foresight.endings, (chances[move] * players - 1) / (players - 1))
        for move in sorted(chances, key=chances.__getitem__, reverse=True)
    ]
    return found + [MoveAnalysis(move, 0, None) for move in moves if move not in chances]
