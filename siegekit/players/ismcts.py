"""Information-set Monte Carlo tree search, with one path through the tree for each observer."""

import time
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from math import inf, log, sqrt
from typing import Any, TypeAlias, cast

from attrs import frozen

from siegekit.kernel import Decision, Move, Pass
from siegekit.kernel.base.errors import OptionError
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.player import Player, chooser_of
from siegekit.kernel.table.view import AnyView
from siegekit.players import settings
from siegekit.players.greedy import Evaluator, worth

Priors: TypeAlias = Callable[[Any], Sequence[float]]
"""Gives a weight from 0 up for each legal move of a view."""

_DEFAULT_SIMULATIONS = 200
_LEAST_SPREAD = 1e-3
_PRIOR_WEIGHT = 2.0
_BLUFFING = 0.3
"""How often a secret move is random. Otherwise two seats' bounds fall into step, as if one could read the other."""


@frozen
class MoveAnalysis:
    """What a search found for one move. `value` is the seat's mean reward, or `None` if it was never tried."""

    move: Move
    visits: int
    value: float | None


class _Sight(Enum):
    """What the other seats see of a move: the move, only that one was made, or nothing."""

    OPEN = auto()
    SECRET = auto()
    UNSEEN = auto()


_OPEN, _SECRET, _UNSEEN = _Sight


class _Edge:
    """One seat's record of one move at one node."""

    __slots__ = ("offers", "prior", "prompt", "seat", "sight", "total", "visits")

    def __init__(self, seat: int, prior: float) -> None:
        self.seat = seat
        self.prior = prior
        self.offers = self.visits = 0
        self.total = 0.0
        self.prompt: Decision | None = None
        self.sight: _Sight | None = None


class _Offer:
    """One seat's legal moves at one node, with their records. Other samples may offer other moves there."""

    __slots__ = ("edges", "moves")

    def __init__(self, moves: tuple[Move, ...], edges: list[_Edge]) -> None:
        self.moves = moves
        self.edges = edges

    def note(self, prompt: Decision) -> Decision:
        """Record what the seat was asked, which takes a whole view to find out."""
        for edge in self.edges:
            edge.prompt = prompt
        return prompt


class _Node(dict[object, "_Node"]):
    """A sequence of moves as some seat saw them. It maps what is seen next to the node that follows."""

    __slots__ = ("edges", "offers")

    def __init__(self) -> None:
        # By seat, then by the move's identity: a spec builds each move once, and hashing one is slow.
        self.edges: dict[int, dict[int, _Edge]] = {}
        self.offers: dict[tuple[int, int], _Offer] = {}

    def __missing__(self, seen: object) -> "_Node":
        child = self[seen] = _Node()
        return child


class ISMCTSPlayer:
    """Searches a tree of moves over games sampled from its view. Every seat plays for its own reward.

    Inside the search, no seat can react to another's secret move or to its passing a window.

    Args:
        simulations: How many games to sample for a decision; 200 if `seconds` is not given either.
        seconds: Stop after this much time instead, or sooner. Its moves then do not repeat from a seed.
        rollout_limit: Steps to play on from a new node before estimating, or `None` to play to the end.
        exploration: How much to favour rarely tried moves, as a share of the range of results seen.
        priors: Gives a weight for each legal move of a view, as `RatingPlayer.priors` does.
        rollout_policy: The player of every seat in rollouts. By default they are random.
        evaluator: Replaces `Game.evaluate`.
    """

    def __init__(
        self,
        *,
        simulations: int | None = None,
        seconds: float | None = None,
        rollout_limit: int | None = 20,
        exploration: float = 0.7,
        priors: Priors | None = None,
        rollout_policy: Player | None = None,
        evaluator: Evaluator | None = None,
    ) -> None:
        if simulations is None and seconds is None:
            simulations = _DEFAULT_SIMULATIONS
        self._simulations = None if simulations is None else settings.count("simulations", simulations)
        self._seconds = None if seconds is None else settings.amount("seconds", seconds)
        self._limit = None if rollout_limit is None else settings.count("rollout_limit", rollout_limit, 0)
        self._exploration = settings.amount("exploration", exploration)
        self._priors = settings.function("priors", priors)
        self._policy = None if rollout_policy is None else chooser_of(rollout_policy)
        self._evaluator = settings.function("evaluator", evaluator)

    def choose(self, view: AnyView, rng: Rng) -> Move:
        """The move that the search visits most. A forced move is not searched."""
        moves = view.legal_moves()
        return moves[0] if len(moves) == 1 else self.analyse(view, rng)[0].move

    def analyse(self, view: AnyView, rng: Rng) -> list[MoveAnalysis]:
        """Search, and give the visits and value of every legal move, best first."""
        seat, moves = settings.decision(view)
        root = _Node()
        worst, best, daring = inf, -inf, self._exploration * _LEAST_SPREAD
        for _ in self._budget():
            game = view.sample(rng, log=False)
            path = self._descend(root, game, rng, daring)
            self._roll_out(game, rng)
            values = worth(game, self._evaluator)
            for edge in path:
                edge.visits += 1
                edge.total += values[edge.seat]
            if not worst <= values[seat] <= best:
                worst, best = min(worst, values[seat]), max(best, values[seat])
                daring = self._exploration * max(best - worst, _LEAST_SPREAD)
        edges = [root.edges[seat][id(move)] for move in moves]
        found = [
            MoveAnalysis(move, edge.visits, edge.total / edge.visits if edge.visits else None)
            for move, edge in zip(moves, edges, strict=True)
        ]
        rng.shuffle(found)
        return sorted(found, key=lambda each: (each.visits, each.value or 0.0), reverse=True)

    def _budget(self) -> Iterator[int]:
        """Count simulations from 1, until they or the time run out."""
        deadline = None if self._seconds is None else time.perf_counter() + self._seconds
        done = 0
        while done != self._simulations:
            done += 1
            yield done
            if deadline is not None and time.perf_counter() >= deadline:
                return

    def _descend(self, root: _Node, game: AnyGame, rng: Rng, daring: float) -> list[_Edge]:
        """Play down the tree until a seat makes a choice that it has not tried there before."""
        nodes = [root] * game.spec.num_players
        path = []
        select = _by_confidence_bound if self._priors is None else _by_prior
        while (seat := game.current_player) is not None:
            moves = game.legal_moves()
            offer = nodes[seat].offers.get((seat, id(moves))) or self._offer(nodes[seat], game, seat, moves)
            edges = offer.edges
            index = select(edges, daring, rng) if len(moves) > 1 else 0
            if edges[index].sight is _SECRET and rng.random() < _BLUFFING:
                index = rng.randrange(len(moves))
            move, edge = moves[index], edges[index]
            path.append(edge)
            if not edge.visits and len(moves) > 1:
                game.step(move)
                break
            if edge.sight is None:
                edge.sight = _sight(edge.prompt or offer.note(cast(Decision, game.view(seat).prompt)), move)
            game.step(move)
            own = nodes[seat][seat, id(move)]
            if edge.sight is not _UNSEEN:
                seen = (seat, None if edge.sight is _SECRET else id(move))
                nodes = [node[seen] for node in nodes]
            nodes[seat] = own
        return path

    def _offer(self, node: _Node, game: AnyGame, seat: int, moves: tuple[Move, ...]) -> _Offer:
        """Note a new offer at a node. It keeps `moves` alive, so that their identity stays theirs."""
        known = node.edges.setdefault(seat, {})
        edges, shares = [], None
        for index, identity in enumerate(map(id, moves)):
            if identity not in known:
                shares = shares or self._shares(game, seat, len(moves))
                known[identity] = _Edge(seat, shares[index])
            edges.append(known[identity])
        offer = node.offers[seat, id(moves)] = _Offer(moves, edges)
        return offer

    def _shares(self, game: AnyGame, seat: int, count: int) -> list[float]:
        if self._priors is None or count == 1:
            return [1.0] * count
        weights = self._priors(game.view(seat))
        total = sum(weights)
        if len(weights) != count or min(weights) < 0 or not 0 < total < inf:
            raise OptionError(f"'priors' must give {count} weights from 0 up, one a legal move, not all 0.")
        return [weight / total for weight in weights]

    def _roll_out(self, game: AnyGame, rng: Rng) -> None:
        if self._policy is None:
            game.rollout(rng, self._limit)
            return
        steps = 0
        while steps != self._limit and (seat := game.current_player) is not None:
            moves = game.legal_moves()
            game.step(moves[0] if len(moves) == 1 else self._policy(game.view(seat), rng))
            steps += 1

    def __repr__(self) -> str:
        return settings.written(
            self,
            {
                "simulations": self._simulations,
                "seconds": self._seconds,
                "rollout_limit": self._limit,
                "exploration": self._exploration,
                "priors": self._priors,
                "rollout_policy": self._policy,
                "evaluator": self._evaluator,
            },
        )


def _sight(prompt: Decision, move: Move) -> _Sight:
    if prompt.optional and isinstance(move, Pass):
        return _UNSEEN
    return _SECRET if prompt.secret else _OPEN


def _by_confidence_bound(edges: list[_Edge], daring: float, rng: Rng) -> int:
    """UCB1, counting only the simulations in which a move was on offer. Untried moves come first."""
    best, top, untried = 0, -inf, []
    for index, edge in enumerate(edges):
        edge.offers += 1
        if not (visits := edge.visits):
            untried.append(index)
        elif not untried and (bound := edge.total / visits + daring * sqrt(log(edge.offers) / visits)) > top:
            best, top = index, bound
    return rng.choice(untried) if untried else best


def _by_prior(edges: list[_Edge], daring: float, rng: Rng) -> int:
    """PUCT. An untried move is taken to be worth the mean of those tried."""
    visits = sum([edge.visits for edge in edges])
    usual = sum([edge.total for edge in edges]) / visits if visits else 0.0
    bounds = []
    for edge in edges:
        edge.offers += 1
        mean = edge.total / edge.visits if edge.visits else usual
        bounds.append(mean + _PRIOR_WEIGHT * daring * edge.prior * sqrt(edge.offers) / (1 + edge.visits))
    top = max(bounds)
    return rng.choice([index for index, bound in enumerate(bounds) if bound == top])
