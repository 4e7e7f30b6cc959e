"""The work that is timed in siegekit's games, all at their default options."""

import compileall
import random
import subprocess
import sys
import time
import tracemalloc
from functools import cache
from itertools import count, cycle, islice
from pathlib import Path

import siegekit
from benchmarks.timing import Work
from siegekit import Game, Move, Rng
from siegekit.kernel.table.backstage import view_of
from siegekit.kernel.table.events import chain_of
from siegekit.kernel.table.snapshot import give_past
from siegekit.learning import Batch
from siegekit.players import ISMCTSPlayer, RandomPlayer

BATCH = 64
POSITIONS = 10
REPEATS = 20
SIMULATIONS = 100
ROLLOUT_STEPS = 20


def random_games(name: str, *, log: bool) -> Work:
    """Set up and play one whole random game, and count the decisions that had two or more moves."""
    new_game, choice = getattr(siegekit, name).new_game, random.Random(0).choice
    seeds = count(int(log), 2)  # Other games when logging, or it would find every cache filled for it.

    def work() -> int:
        game, choices = new_game(seed=next(seeds), log=log), 0
        while moves := game.legal_moves():
            choices += len(moves) > 1
            game.step(choice(moves))
        return choices

    return work


@cache
def _finished_games(name: str) -> list[Game]:
    games = [siegekit.new_game(name, seed=seed) for seed in range(POSITIONS)]
    for game in games:
        game.rollout(Rng(game.seed))
    return games


@cache
def _halves(name: str) -> list[tuple[Game, list[Move]]]:
    """Random games stopped at the first real choice from half way on, each with the moves that followed."""
    halves = []
    for finished in _finished_games(name):
        game, moves = siegekit.new_game(name, seed=finished.seed), [move for _, move in finished.history]
        for made, move in enumerate(moves):
            if made >= len(moves) // 2 and len(game.legal_moves()) > 1:
                halves.append((game, moves[made:]))
                break
            game.step(move)
    return halves


def mid_games(name: str, *, log: bool = False) -> list[Game]:
    """Positions from the middle of random games."""
    return [game.clone(log=log) for game, _ in _halves(name)]


@cache
def aged_games(name: str, *, lengths: int) -> list[Game]:
    """The mid-game positions, behind each a history and event log as long as `lengths` whole games.

    The rules end most games long before ten times their usual length, so the past is borrowed from others.
    """
    past = list(islice(cycle(_finished_games(name)), lengths))
    history = chain_of(step for game in past for step in game.history)
    viewers = range(past[0].spec.num_players + 2)  # The seats, the onlooker and the referee.
    seen = [[event for game in past for event in view_of(game, viewer).events] for viewer in viewers]
    first, *others = games = mid_games(name, log=True)
    give_past(first, seen, history)
    for game in others:  # Sharing one past keeps the collections between timings short.
        game._history = history
        for part in ("log", "glimpses", "event_count"):
            setattr(game._state, part, getattr(first._state, part))
    return games


def clones(positions: list) -> Work:
    """Clone each position. OpenSpiel's states go through this very loop."""
    batch = positions * REPEATS

    def work() -> int:
        for position in batch:
            position.clone()
        return len(batch)

    return work


def views(games: list[Game]) -> Work:
    """Make the deciding seat's view."""
    batch = [(game, game.current_player) for game in games] * REPEATS

    def work() -> int:
        for game, seat in batch:
            game.view(seat)
        return len(batch)

    return work


def samples(games: list[Game]) -> Work:
    """Make the deciding seat's view, and sample a game from it."""
    batch, rng = [(game, game.current_player) for game in games] * REPEATS, Rng(0)

    def work() -> int:
        for game, seat in batch:
            game.view(seat).sample(rng, log=False)
        return len(batch)

    return work


def steps(name: str, games: list[Game]) -> Work:
    """Play the second half of each mid-game position's game, on a clone."""
    endings = [moves for _, moves in _halves(name)]

    def work() -> int:
        for game, moves in zip(games, endings, strict=True):
            step = game.clone().step
            for move in moves:
                step(move)
        return sum(map(len, endings))

    return work


def searches(name: str) -> Work:
    """Search the next of the mid-game positions, and count the simulations."""
    player, rng = ISMCTSPlayer(simulations=SIMULATIONS, rollout_limit=ROLLOUT_STEPS), Rng(0)
    positions = cycle([game.view(game.current_player) for game in mid_games(name)])

    def work() -> int:
        player.choose(next(positions), rng)
        return SIMULATIONS

    return work


def batch_steps(name: str) -> Work:
    """Make a random move in every game of a `Batch`."""
    batch, noise = Batch(name, size=BATCH), Rng(0).numpy()
    masks = batch.reset(seed=0).masks  # It is overwritten at each step.

    def work() -> int:
        batch.step((masks * (1 + noise.random(masks.shape, "float32"))).argmax(axis=1))
        return BATCH

    return work


def undos(name: str, part: float) -> Work:
    """Take back one move, on a clone of each random game as it stood that far through."""
    positions = []
    for finished in _finished_games(name):
        positions.append(game := siegekit.new_game(name, seed=finished.seed))
        for _, move in finished.history[: 1 + int(part * len(finished.history))]:
            game.step(move)

    def work() -> int:
        for position in positions:
            position.clone().undo()
        return len(positions)

    return work


def starts_from_file(name: str, folder: Path) -> Work:
    """Start a game with a pack that a file holds."""
    path = folder / f"{name}.toml"
    path.write_text('extends = "default"\n')
    return lambda: bool(siegekit.new_game(name, seed=0, content=path))


def loads(name: str) -> Work:
    """Load a mid-game save that has no log."""
    text = siegekit.dumps(mid_games(name)[0])
    return lambda: bool(siegekit.loads(text))


def clone_bytes(name: str) -> float:
    """The memory that one more held clone of a logged mid-game position takes."""
    batch = mid_games(name, log=True) * REPEATS
    tracemalloc.start()
    held = [game.clone() for game in batch]
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(held)


def start_up_seconds(name: str) -> float:
    """The CPU time of a new interpreter that imports siegekit and plays one random game."""
    compileall.compile_dir(siegekit.__path__[0], quiet=1)  # As an install would have done.
    code = (
        f"import time, siegekit; siegekit.new_game({name!r}, seed=1).rollout(siegekit.Rng(1));"
        " print(time.process_time())"
    )
    return float(subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout)


def arena_rate(name: str, games: int, workers: int) -> float:
    """Arena games between random players in a second of wall-clock time."""
    entrants = {"one": RandomPlayer(), "other": RandomPlayer()}
    began = time.perf_counter()
    siegekit.arena.run(name, entrants, games=games, seed=0, workers=workers)
    return games / (time.perf_counter() - began)
