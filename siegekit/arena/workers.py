"""Playing games in order, here or through joblib, with a progress bar."""

import importlib.util
import os
import pickle
import sys
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager
from functools import partial
from time import perf_counter
from typing import Any, TypeVar

from attrs import evolve

from siegekit.arena.booth import end_with
from siegekit.arena.clock import Booths
from siegekit.arena.parcels import Parcel, StaleError, parcel
from siegekit.arena.playing import Match, Result
from siegekit.kernel.base.arguments import whole_number
from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.errors import OptionError, SiegekitError, brief
from siegekit.kernel.base.extras import require
from siegekit.kernel.table.player import Player
from siegekit.kernel.table.spec import Spec

T = TypeVar("T")
Results = Generator[Result, None, None]

_WINDOW = 1_000
"""Games handed out at a time for each worker. It bounds the results that can wait in memory."""
_BATCHES, _BATCH_SECONDS = 8, 0.25
"""How many batches wait for each thread of a Dask cluster, and how long one should take."""
_SUSPECTS = 8
"""Games for each worker that are played apart after the first death of one. It doubles at each."""


def worker_count(workers: object) -> int | None:
    """How many games joblib is to play at once, or `None` to play here. By default `parallel_config` says."""
    number = None if workers is None else whole_number(workers)
    if workers is not None and (number is None or not (number >= 1 or number == -1)):
        raise OptionError(
            f"'workers' takes a whole number from 1 up, or -1 for all cores, not {brief(workers)}."
        )
    if number == 1 or (number is None and not sys.modules.get("joblib")):
        return None
    jobs = int(require("joblib", "arena").effective_n_jobs(number))
    return jobs if jobs > 1 or hasattr(_backend(), "client") else None


def _backend() -> Any:
    """joblib's back end. Dask's has a `client`."""
    return require("joblib", "arena").parallel.get_active_backend()[0]


def results_of(match: Match, indexes: range, workers: int | None) -> Results:
    """Each game's result, in the order of `indexes` whichever finishes first.

    A dead worker leaves no word of who killed it. So the next games are played with each player in a process
    of its own, where the one that does it again is known.
    """
    clocked = match.header.move_seconds is not None
    whole, suspects, stretch = False, 0, _SUSPECTS * (workers or 1)
    while indexes:
        apart = clocked or suspects > 0
        try:
            with closing(_played(match, indexes[: suspects or None], workers, apart, whole)) as results:
                for result in results:
                    indexes, suspects = indexes[1:], max(0, suspects - 1)
                    yield result
        except StaleError:
            if whole:
                raise
            whole = True
        except Exception as error:
            if not isinstance(error, BrokenExecutor) and type(error).__name__ != "KilledWorker":
                raise
            if apart:
                raise SiegekitError(
                    f"A worker died near game {indexes[0]}, and no player was running in it."
                    " If the machine is short of memory, use fewer workers."
                ) from error
            suspects, stretch = stretch, 2 * stretch


def _played(match: Match, indexes: range, workers: int | None, apart: bool, whole: bool) -> Results:
    parcels = None
    if apart:
        require("psutil", "arena")
        parcels = {
            name: parcel(match.spec, {name: each}, whole=whole) for name, each in match.players.items()
        }
    if workers is not None and not getattr(_backend(), "uses_threads", False):
        yield from _sent(match, parcels, indexes, workers, whole)
        return
    match = _with_booths(match, parcels)
    try:
        yield from map(match.play, indexes) if workers is None else _spread(match.play, (), indexes, workers)
    finally:
        if match.booths:
            match.booths.close()


def _with_booths(match: Match, parcels: dict[str, Parcel] | None) -> Match:
    header = match.header
    return evolve(match, booths=Booths(parcels, header.move_seconds, header.memory_mb)) if parcels else match


def _sent(
    match: Match, parcels: dict[str, Parcel] | None, indexes: range, workers: int, whole: bool
) -> Results:
    """Play in other processes."""
    contents = parcel(match.spec, {} if parcels else match.players, whole=whole)
    # Nothing that a worker has imported or cached of the user's code can be trusted in another run.
    run = os.urandom(8) if contents.own else None
    packed = pickle.dumps(
        (contents, parcels, match.log, match.schedule, evolve(match.header, content=None), run)
    )
    yield from _elsewhere(_play_packed, packed, run, indexes, workers)


def _elsewhere(
    play: Callable[[bytes, int], T], packed: bytes, run: bytes | None, indexes: range, workers: int
) -> Generator[T, None, None]:
    backend = _backend()
    if hasattr(backend, "client"):
        yield from _on_dask(backend.client, play, packed, indexes, workers)
        return
    settings = {}
    # A multiprocessing pool waits for ever on a dead worker, so loky stands in for it.
    if type(backend).__name__ in ("LokyBackend", "MultiprocessingBackend"):
        require("psutil", "arena")
        # joblib keeps its workers for as long as these arguments stay the same.
        marks = run, tuple(sys.path), os.getcwd()
        settings = {"initializer": end_with, "initargs": (os.getpid(), marks)}
        settings |= {} if backend.supports_return_generator else {"backend": "loky"}
    yield from _spread(play, (packed,), indexes, workers, **settings)


def _on_dask(
    client: Any, play: Callable[[bytes, int], T], packed: bytes, indexes: range, threads: int
) -> Generator[T, None, None]:
    """Play through the client itself. joblib would pass over a cluster of one thread, and wait on a dead worker."""
    held = client.submit(
        bytes, packed, pure=False
    )  # Unlike scattered data, it outlives the worker that has it.
    waiting: deque[Any] = deque()
    size = 1
    try:
        while indexes or waiting:
            while indexes and len(waiting) < _BATCHES * threads:
                share = min(size, 1 + len(indexes) // (_BATCHES * threads))
                waiting.append(client.submit(_play_batch, play, held, indexes[:share], pure=False))
                indexes = indexes[share:]
            results, seconds = waiting[0].result()
            waiting.popleft()
            size = max(1, min(2 * len(results), int(_BATCH_SECONDS * len(results) / max(seconds, 1e-6))))
            yield from results
    finally:
        client.cancel([held, *waiting])


def _play_batch(play: Callable[[bytes, int], T], packed: bytes, indexes: range) -> tuple[list[T], float]:
    began = perf_counter()
    return [play(packed, index) for index in indexes], perf_counter() - began


def _spread(
    play: Callable[..., T], arguments: tuple[object, ...], indexes: range, workers: int, **settings: Any
) -> Generator[T, None, None]:
    joblib = require("joblib", "arena")
    streams = "backend" in settings or _backend().supports_return_generator
    task, window = joblib.delayed(play), workers * (_WINDOW if streams else _SUSPECTS)
    for first in range(0, len(indexes), window):
        parallel = joblib.Parallel(n_jobs=workers, return_as="generator" if streams else "list", **settings)
        results = parallel(task(*arguments, index) for index in indexes[first : first + window])
        try:
            for result in results:  # noqa: UP028 - `yield from` would close it outside the filter below.
                yield result
        finally:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", UserWarning)  # joblib warns of the games that a stop cancels.
                if streams:
                    results.close()


@remembered(most=1)
def _unpacked(packed: bytes) -> Match:
    contents, parcels, log, schedule, header, _ = pickle.loads(packed)
    spec, players = contents.open()
    return _with_booths(Match(spec, log, players, schedule, header), parcels)


def _play_packed(packed: bytes, index: int) -> Result:
    return _unpacked(packed).play(index).portable()


def mapped(
    task: Callable[[Spec, Player, int], T], spec: Spec, player: Player, indexes: range, workers: int | None
) -> Generator[T, None, None]:
    """`task(spec, player, index)` for each index in order, on the workers that would play a run's games."""
    if workers is None or getattr(_backend(), "uses_threads", False):
        here = partial(task, spec, player)
        yield from map(here, indexes) if workers is None else _spread(here, (), indexes, workers)
        return
    for whole in (False, True):
        contents = parcel(spec, {"player": player}, whole=whole)
        run = os.urandom(8) if contents.own else None
        packed = pickle.dumps((task, contents, run))
        try:
            with closing(_elsewhere(_do_packed, packed, run, indexes, workers)) as results:
                for result in results:
                    indexes = indexes[1:]
                    yield result
            return
        except StaleError:
            if whole:
                raise


@remembered(most=1)
def _unpacked_task(packed: bytes) -> Callable[[int], Any]:
    task, contents, _ = pickle.loads(packed)
    spec, players = contents.open()
    return partial(task, spec, players["player"])


def _do_packed(packed: bytes, index: int) -> Any:
    return _unpacked_task(packed)(index)


@contextmanager
def progress_bar(wanted: bool | None, done: int, total: int | None) -> Iterator[Callable[[str], None]]:
    """Gives a function to call after each game, with a note to show.

    `None` shows a bar if tqdm is there and someone is watching.
    """
    if wanted is None:
        watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
        wanted = watched and importlib.util.find_spec("tqdm") is not None
    if not wanted:
        yield lambda note: None
        return
    with require("tqdm.auto", "arena").tqdm(initial=done, total=total, unit="game", leave=False) as bar:

        def advance(note: str) -> None:
            bar.set_postfix_str(note, refresh=False)
            bar.update()

        yield advance
