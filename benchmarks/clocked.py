"""What the arena's clock adds to a move."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial

import siegekit
from siegekit.arena.clock import Booths
from siegekit.arena.parcels import parcel
from siegekit.players import RandomPlayer

_GAMES = 2


@contextmanager
def clock_cost(name: str, *, log: bool) -> Iterator[partial[float]]:
    """Gives a measurement: the wall-clock seconds that a clock adds to each move of whole random games."""
    spec = siegekit.new_game(name).spec
    parcels = {"random": parcel(spec, {"random": RandomPlayer()}, whole=False)}
    with closing(Booths(parcels, move_seconds=60, memory_mb=None)) as booths:
        yield partial(_added_seconds, name, log, booths)


def _added_seconds(name: str, log: bool, booths: Booths) -> float:
    def seconds(players: list, seed: int) -> float:
        game, began = siegekit.new_game(name, seed=seed, log=log), time.perf_counter()
        siegekit.play(game, players)
        return time.perf_counter() - began

    def seconds_apart(seed: int) -> float:
        with booths.seated(["random"] * seats, moves) as apart:
            return seconds(apart, seed)

    seats, moves = siegekit.new_game(name).spec.num_players, []
    seconds_apart(_GAMES)  # Fills the new processes' caches.
    moves.clear()
    added = sum(seconds_apart(seed) - seconds([RandomPlayer()] * seats, seed) for seed in range(_GAMES))
    return added / len(moves)
