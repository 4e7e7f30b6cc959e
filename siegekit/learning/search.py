"""Tree search led by a network, which rates many positions at a call."""

from collections.abc import Callable
from math import inf, sqrt
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from siegekit.adapters.policy import check_fingerprint
from siegekit.kernel import Move, Pass
from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.view import AnyView
from siegekit.players import settings
from siegekit.players.ismcts import MoveAnalysis

Network: TypeAlias = Callable[[NDArray[np.float32], NDArray[np.int8]], tuple[ArrayLike, ArrayLike]]
"""From rows of observations and masks to rows of priors over all moves and of values by seat from the viewer."""

_SECRET = 0
"""What the other seats see of a secret move."""


class _Choice:
    """One seat's decision, told apart by the moves that it has seen and by those that it may make."""

    __slots__ = ("moves", "optional", "priors", "seat", "secret", "started", "totals", "value", "visits")

    def __init__(self, view: AnyView, seat: int, moves: tuple[Move, ...]) -> None:
        prompt = view.prompt
        assert prompt is not None
        self.seat, self.moves = seat, moves
        self.optional, self.secret = prompt.optional, prompt.secret
        self.priors: list[float] = []
        self.value = 0.0
        self.started = [0] * len(moves)
        self.visits = [0] * len(moves)
        self.totals = [0.0] * len(moves)

    def select(self, exploration: float) -> int:
        """PUCT. A simulation that awaits the network counts as a try, which spreads a batch over the moves."""
        started, visits, totals = self.started, self.visits, self.totals
        usual = (self.value + sum(totals)) / (1 + sum(visits))
        daring = exploration * sqrt(1 + sum(started))
        best, top = 0, -inf
        for index, prior in enumerate(self.priors):
            bound = (usual + totals[index]) / (1 + visits[index]) + daring * prior / (1 + started[index])
            if bound > top:
                best, top = index, bound
        started[best] += 1
        return best


Path: TypeAlias = list[tuple[_Choice, int]]


class _Search:
    """The search for one decision."""

    def __init__(self, network: Network, view: AnyView, exploration: float) -> None:
        self._network, self._view, self._exploration = network, view, exploration
        self._seats = view.spec.num_players
        self._choices: dict[tuple[int, ...], _Choice] = {}
        self._pasts: dict[tuple[int, int, int], int] = {}
        self.root = _Choice(view, *settings.decision(view))
        self._waiting: list[tuple[Path, _Choice, AnyView]] = [([], self.root, view)]
        self.evaluate()

    def simulate(self, rng: Rng) -> None:
        """Play a sampled game down the tree, to its end or to a decision that the network has yet to rate."""
        game, choice = self._view.sample(rng, log=False), self.root
        path: Path = []
        pasts = [0] * self._seats
        while True:
            index = choice.select(self._exploration)
            path.append((choice, index))
            game.step(choice.moves[index])
            self._note(pasts, choice, choice.moves[index])
            while len(moves := game.legal_moves()) == 1:
                game.step(moves[0])
            if (outcome := game.outcome) is not None:
                for choice, index in path:
                    choice.visits[index] += 1
                    choice.totals[index] += outcome.rewards[choice.seat]
                return
            seat = game.current_player or 0
            # A spec builds each move once, and hashing one is slow.
            key = (seat, pasts[seat], *map(id, moves))
            known = self._choices.get(key)
            if known is None or not known.priors:
                view = game.view(seat)
                if known is None:
                    known = self._choices[key] = _Choice(view, seat, moves)
                self._waiting.append((path, known, view))
                return
            choice = known

    def _note(self, pasts: list[int], choice: _Choice, move: Move) -> None:
        """Add to each seat's past what it sees of a move: the move, only that one was made, or nothing."""
        unseen = choice.optional and isinstance(move, Pass)
        for seat, past in enumerate(pasts):
            if seat == choice.seat or not unseen:
                seen = _SECRET if choice.secret and seat != choice.seat else id(move)
                pasts[seat] = self._pasts.setdefault((past, choice.seat, seen), len(self._pasts) + 1)

    def evaluate(self) -> None:
        """Have the network rate the waiting decisions, and count its values on the way to each."""
        waiting, self._waiting = self._waiting, []
        if not waiting:
            return
        weights, values = _rated(self._network, [view for _, _, view in waiting])
        first = 0
        for (path, leaf, _), by_seat in zip(waiting, values, strict=True):
            own = weights[first : first + len(leaf.moves)]
            first += len(own)
            if not leaf.priors:
                total = sum(own)
                leaf.priors = [weight / total for weight in own]
                leaf.value = by_seat[0]
            for choice, index in path:
                choice.visits[index] += 1
                choice.totals[index] += by_seat[choice.seat - leaf.seat]


def _rated(network: Network, views: list[AnyView]) -> tuple[list[float], list[list[float]]]:
    """The network's priors for the legal moves of one view after another, and its values for each view."""
    masks = np.array([view.legal_mask() for view in views])
    legal = masks.astype(np.bool_)
    answer = network(np.array([view.to_array() for view in views]), masks)
    if not isinstance(answer, tuple | list) or len(answer) != 2:
        raise OptionError(f"A network returns a pair, (priors, values), not {brief(answer)}.")
    priors, values = np.asarray(answer[0]), np.asarray(answer[1])
    due = legal.shape, (len(views), views[0].spec.num_players)
    if (priors.shape, values.shape) != due:
        raise OptionError(
            f"The network must return priors of shape {due[0]} (positions by moves) and values of shape"
            f" {due[1]} (positions by seats), not {priors.shape} and {values.shape}."
        )
    weights = priors[legal]
    if not (weights.min() >= 0 and weights.max() < inf and np.isfinite(values).all()):
        raise OptionError("The network must return finite values, and priors from 0 up: not logits, nor NaN.")
    if not np.logical_and(priors, legal).any(axis=1).all():
        raise OptionError(
            "The network gave a prior of 0 to every legal move: apply the mask before the softmax."
        )
    return weights.tolist(), values.tolist()


class NetworkPlayer:
    """Searches games sampled from its view, with a network's priors and values in place of rollouts.

    Each position is shown to the network as the seat that decides there sees it. Inside the search, every seat
    plays for its own reward, and none can react to another's secret move or to its passing a window.

    Args:
        network: `network(observations, masks)` takes a row for each position and returns `(priors, values)`.
            A row of priors has a weight from 0 up for each of `spec.moves`; those of illegal moves are ignored,
            and those of legal ones must not all be 0.
            A row of values has each seat's expected reward, clockwise from the deciding seat's.
        simulations: How many games to sample for a decision.
        batch: The most positions in one call of the network.
        exploration: How much the priors count against the values found, in units of reward.
        fingerprint: The `fingerprint` or `layout_fingerprint` that the network was trained on. Others are refused.
    """

    def __init__(
        self,
        network: Network,
        *,
        simulations: int = 200,
        batch: int = 32,
        exploration: float = 1.0,
        fingerprint: str | None = None,
    ) -> None:
        if not callable(network):
            raise OptionError(f"A network is a function of observations and masks, not {brief(network)}.")
        self._network = network
        self._simulations = settings.count("simulations", simulations)
        self._batch = settings.count("batch", batch)
        self._exploration = settings.amount("exploration", exploration)
        self._fingerprint = fingerprint

    def choose(self, view: AnyView, rng: Rng) -> Move:
        """The move that the search visits most. A forced move is not searched."""
        moves = view.legal_moves()
        return moves[0] if len(moves) == 1 else self.analyse(view, rng)[0].move

    def analyse(self, view: AnyView, rng: Rng) -> list[MoveAnalysis]:
        """Search, and give the visits and value of every legal move, best first."""
        check_fingerprint(self._fingerprint, view.spec)
        search = _Search(self._network, view, self._exploration)
        for done in range(0, self._simulations, self._batch):
            for _ in range(min(self._batch, self._simulations - done)):
                search.simulate(rng)
            search.evaluate()
        root = search.root
        found = [
            MoveAnalysis(move, visits, total / visits if visits else None)
            for move, visits, total in zip(root.moves, root.visits, root.totals, strict=True)
        ]
        return sorted(found, key=lambda each: (each.visits, each.value or 0.0), reverse=True)

    def __repr__(self) -> str:
        return settings.written(
            self,
            {
                "network": getattr(self._network, "__name__", type(self._network).__name__),
                "simulations": self._simulations,
                "batch": self._batch,
                "exploration": self._exploration,
            },
        )
