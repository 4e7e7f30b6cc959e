"""The tree of an information-set search, with one path through it for each observer."""

from collections.abc import Callable
from math import inf, log, sqrt

from siegekit.kernel import Move, Pass
from siegekit.kernel.base.rng import Rng, below
from siegekit.kernel.table.agenda import Decision
from siegekit.kernel.table.backstage import decision_of
from siegekit.kernel.table.game import AnyGame

Shares = Callable[[AnyGame, int, int], list[float]]
"""Gives the priors of a seat's legal moves in a sampled game, from the seat and the number of moves."""

_PRIOR_WEIGHT = 2.0
_BLUFFING = 0.3
"""How often a secret move is random. Otherwise two seats' bounds fall into step, as if one could read the other."""

# What the other seats see of a move: the move, only that one was made, or nothing.
_NOT_YET_KNOWN, _OPEN, _SECRET, _UNSEEN = 0, 1, 2, 3


class Edge:
    """One seat's record of one move at one node."""

    __slots__ = ("offers", "prior", "prompt", "seat", "sight", "total", "visits")

    def __init__(self, seat: int, prior: float) -> None:
        self.seat = seat
        self.prior = prior
        self.offers = 0
        self.visits = 0
        self.total = 0.0
        self.prompt: Decision | None = None
        self.sight = _NOT_YET_KNOWN


class _Offer:
    """One seat's legal moves at one node, with their records. Other samples may offer other moves there.

    It keeps `moves` alive, so that their identity stays theirs.
    """

    __slots__ = ("edges", "moves")

    def __init__(self, moves: tuple[Move, ...], edges: list[Edge]) -> None:
        self.moves = moves
        self.edges = edges


class _Node:
    """A sequence of moves as some seat saw them."""

    __slots__ = ("children", "edges", "offers")

    def __init__(self) -> None:
        self.edges: dict[int, Edge] = {}
        self.offers: dict[int, _Offer] = {}
        self.children: dict[int, _Node] = {}

    def after(self, seen: int) -> "_Node":
        """The node that follows once `seen` is seen."""
        child = self.children.get(seen)
        if child is None:
            child = self.children[seen] = _Node()
        return child


class Tree:
    """One search. With `shares` it selects by PUCT, and otherwise by UCB1."""

    def __init__(self, seats: int, shares: Shares | None) -> None:
        self._root = _Node()
        self._seats = seats
        self._shares = shares

    def _key(self, seat: int, thing: object) -> int:
        """Names a seat's move or list of moves, by identity: a spec builds each once, and hashing one is slow."""
        return id(thing) * self._seats + seat

    def edge(self, seat: int, move: Move) -> Edge:
        """The record of a first move."""
        return self._root.edges[self._key(seat, move)]

    def descend(self, game: AnyGame, rng: Rng, daring: float) -> list[Edge]:
        """Play a sampled game down the tree, until a seat makes a choice that it has not tried there before."""
        nodes, path = [self._root] * self._seats, []
        while (seat := game.current_player) is not None:
            moves = game.legal_moves()
            edges = self._edges(nodes[seat], game, seat, moves)
            index = self._select(edges, daring, rng)
            move, edge = moves[index], edges[index]
            path.append(edge)
            if not edge.visits and len(moves) > 1:
                game.step(move)
                break
            if edge.sight == _NOT_YET_KNOWN:
                edge.sight = _sight(edge.prompt or _note_prompt(edges, game), move)
            game.step(move)
            own = nodes[seat].after(self._key(seat, move))
            if edge.sight != _UNSEEN:
                seen = self._key(seat, None if edge.sight == _SECRET else move)
                nodes = [node.after(seen) for node in nodes]
            nodes[seat] = own
        return path

    def _select(self, edges: list[Edge], daring: float, rng: Rng) -> int:
        if len(edges) == 1:
            index = 0
        elif self._shares is None:
            index = _by_confidence_bound(edges, daring, rng)
        else:
            index = _by_prior(edges, daring, rng)
        return (
            rng.randrange(len(edges)) if edges[index].sight == _SECRET and rng.random() < _BLUFFING else index
        )

    def _edges(self, node: _Node, game: AnyGame, seat: int, moves: tuple[Move, ...]) -> list[Edge]:
        offer = node.offers.get(self._key(seat, moves))
        if offer is None:
            offer = node.offers[self._key(seat, moves)] = _Offer(moves, [])
            shares: list[float] = []
            for index, move in enumerate(moves):
                edge = node.edges.get(self._key(seat, move))
                if edge is None:
                    if self._shares is not None and not shares:
                        shares = self._shares(game, seat, len(moves))
                    edge = node.edges[self._key(seat, move)] = Edge(seat, shares[index] if shares else 1.0)
                offer.edges.append(edge)
        return offer.edges


def back_up(path: list[Edge], values: list[float]) -> None:
    """Count one more result, with a value for each seat, on every edge that led to it."""
    for edge in path:
        edge.visits += 1
        edge.total += values[edge.seat]


def _note_prompt(edges: list[Edge], game: AnyGame) -> Decision:
    prompt = decision_of(game)
    for edge in edges:
        edge.prompt = prompt
    return prompt


def _sight(prompt: Decision, move: Move) -> int:
    if prompt.optional and isinstance(move, Pass):
        return _UNSEEN
    return _SECRET if prompt.secret else _OPEN


def _by_confidence_bound(edges: list[Edge], daring: float, rng: Rng) -> int:
    """UCB1, counting only the simulations in which a move was on offer. Untried moves come first."""
    best, top, untried = 0, -inf, []
    for index, edge in enumerate(edges):
        edge.offers += 1
        if not (visits := edge.visits):
            untried.append(index)
        elif (
            not untried
            and (bound := edge.total / visits + daring * sqrt(log(float(edge.offers)) / visits)) > top
        ):
            best, top = index, bound
    return untried[below(rng, len(untried))] if untried else best


def _by_prior(edges: list[Edge], daring: float, rng: Rng) -> int:
    """PUCT. An untried move is taken to be worth the mean of those tried."""
    visits = sum([edge.visits for edge in edges])
    usual = sum([edge.total for edge in edges], 0.0) / visits if visits else 0.0
    bounds = []
    for edge in edges:
        edge.offers += 1
        mean = edge.total / edge.visits if edge.visits else usual
        bounds.append(mean + _PRIOR_WEIGHT * daring * edge.prior * sqrt(edge.offers) / (1 + edge.visits))
    top = max(bounds)
    return rng.choice([index for index, bound in enumerate(bounds) if bound == top])
