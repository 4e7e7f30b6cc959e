"""Players of Skirmish for Earth."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

from siegekit.kernel import Game, Move
from siegekit.kernel.rng import Rng
from siegekit.players import GuidedPlayer, RatingPlayer
from siegekit.skirmish import effects
from siegekit.skirmish.abilities import value_of
from siegekit.skirmish.appraisal import Option, appraisal_of
from siegekit.skirmish.content import Action
from siegekit.skirmish.moves import ChooseRival, Commit, Deploy, Discard
from siegekit.skirmish.prompts import Bid, PickAction, PickRival
from siegekit.skirmish.view import View

_KEEPING = 0.12
_BLUFF = 0.01
_CONVINCING_BID = 4
_HELPFUL = (effects.GainShips, effects.DrawActions, effects.DiscardFreely, effects.RaiseFlag)


class _Round:
    """One seat's reading of the round: what is at stake, and what its rivals' bids suggest."""

    def __init__(self, view: View) -> None:
        seat, target = view.seat, view.target
        assert seat is not None and target is not None
        self.appraisal = appraisal = appraisal_of(view.spec.content, view.spec.num_players)
        reserves, deployed, passed, flagpole = view.reserves, view.deployed, view.passed, view.flagpole
        prizes = appraisal.prizes(target, view.territories, view.territories_to_come)
        self.stake = appraisal.stake(prizes, seat)
        self.rounds_left = view.last_round - view.round
        self.deployed = deployed[seat]
        self.means = reserves[seat] + deployed[seat]
        self.unspent = self.means + target.salvage
        self.bids = {
            rival: (
                round(prizes[rival]),
                min(reserves[rival] + ships, appraisal.dearest),
                ships,
                passed[rival],
            )
            for rival, ships in enumerate(deployed)
            if rival != seat
        }
        below = flagpole[flagpole.index(seat) :]
        self._chances = [appraisal.chances(*bid, rival in below) for rival, bid in self.bids.items()]

    def worth(self, option: Option) -> float:
        """The points to expect from ending the bidding on `option`."""
        ships, attack, if_won, if_lost = option
        won = 1.0
        for chances in self._chances:
            won *= chances[attack]
        reserve = self.appraisal.reserve
        losing = reserve(self.unspent + if_lost, self.rounds_left)
        winning = losing if if_won == if_lost else reserve(self.unspent + if_won, self.rounds_left)
        bluff = _BLUFF * min(ships, _CONVINCING_BID) if if_lost >= 0 else 0
        return won * (self.stake + winning) + (1 - won) * losing + bluff

    def failure(self, ships: int) -> float:
        """The points to expect from ending on a number of Ships that matches no cost."""
        return self.appraisal.reserve(self.unspent - ships, self.rounds_left) - 0.01 * ships


class HeuristicPlayer(RatingPlayer):
    """Weighs the Target against the Ships it would cost, reading each rival's bid for the Attack behind it.

    It saves its best cards for rich Targets, and bluffs whenever its Ships would come back.
    """

    def rate(self, view: View) -> Sequence[float]:
        """Each move's worth in points."""
        prompt = view.prompt
        if isinstance(prompt, PickAction):
            return _rate_actions(view)
        if isinstance(prompt, Bid):
            return _rate_bids(view)
        if isinstance(prompt, PickRival):
            return _rate_rivals(view, prompt)
        return _rate_discards(view)


def _rate_actions(view: View) -> list[float]:
    now = _Round(view)
    appraisal, keeping = now.appraisal, _KEEPING * min(1, now.rounds_left / 4)

    def rating(action: Action) -> float:
        best = max([now.worth(option) for option in appraisal.options[action] if option.ships <= now.means])
        return best - keeping * appraisal.card[action]

    return [rating(move.action) if isinstance(move, Commit) else 0 for move in view.legal_moves()]


def _rate_bids(view: View) -> list[float]:
    now, action = _Round(view), view.played[view.seat or 0]
    options = now.appraisal.options[action] if action else ()
    worths = {each.ships: now.worth(each) for each in options if now.deployed <= each.ships <= now.means}
    ratings = []
    for move in view.legal_moves():
        total = now.deployed + (move.ships if isinstance(move, Deploy) else 0)
        if isinstance(move, Deploy) and move.more:
            ratings.append(max([now.failure(total + 1), *(worths[n] for n in worths if n > total)]))
        else:
            ratings.append(worths[total] if total in worths else now.failure(total))
    return ratings


def _rate_rivals(view: View, prompt: PickRival) -> list[float]:
    """Harm the leader among those with something to lose, and help whoever trails."""
    scores, reserves, effect = view.scores, view.reserves, prompt.effect
    sign = -1 if isinstance(effect, _HELPFUL) else 1
    at_risk = 0
    if isinstance(effect, effects.LoseShips | effects.StealShips):
        at_risk = value_of(effect.amount, view.deployed[prompt.seat])
    seats = [move.seat for move in view.legal_moves() if isinstance(move, ChooseRival)]
    return [
        min(reserves[seat], at_risk) / 2 + sign * (scores[seat] + reserves[seat] / 5) / 20 for seat in seats
    ]


def _rate_discards(view: View) -> list[float]:
    """Be rid of what is worse than a fresh card."""
    appraisal = appraisal_of(view.spec.content, view.spec.num_players)
    return [
        appraisal.usual_card - appraisal.card[move.action] if isinstance(move, Discard) else 0
        for move in view.legal_moves()
    ]


def _round(view: View) -> int:
    return view.round


class ExpertPlayer(GuidedPlayer):
    """Plays the heuristic's best few moves out to the end of the round, against cards that fit the bids."""

    def __init__(self, *, simulations: int = 800) -> None:
        super().__init__(
            HeuristicPlayer(),
            simulations=simulations,
            width=7,
            margin=3.0,
            horizon=1,
            clock=_round,
            evidence=0.7,
        )

    def candidates(self, view: View, rng: Rng) -> list[Move]:
        """The heuristic's favourites, without bids that overshoot every cost of the card."""
        moves = super().candidates(view, rng)
        action = view.played[view.seat or 0]
        if action is None or not isinstance(view.prompt, Bid):
            return moves
        room = action.deployments[-1] - view.deployed[view.prompt.seat]
        return moves[:1] + [move for move in moves[1:] if not isinstance(move, Deploy) or move.ships <= room]

    def imagine(self, view: View, rng: Rng) -> Game[View]:
        """A sample in which each rival's face-down Action is drawn by how well it explains that rival's bid."""
        now, unseen, played, face_down = _Round(view), list(view.unseen), view.played, view.face_down
        suspected = {}
        for rival, bid in now.bids.items():
            if face_down[rival] and not played[rival]:
                odds = list(accumulate(map(now.appraisal.likelihoods(*bid).__getitem__, unseen)))
                suspected[rival] = unseen.pop(bisect(odds, rng.random() * odds[-1], hi=len(odds) - 1))
        return view.sample_assuming(suspected, rng, log=False)
