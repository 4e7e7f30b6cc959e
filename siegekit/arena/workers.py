"""Playing games in order, here or through joblib, with a progress bar."""

import importlib
import importlib.util
import pickle
import sys
import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager

from siegekit.arena.playing import Match, Result
from siegekit.kernel.base.arguments import whole_number
from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.base.extras import require

_WINDOW = 1_000
"""Games handed out at a time for each worker. It bounds the results that can wait in memory."""


def worker_count(workers: object) -> int:
    """How many games to play at once. `None` follows `joblib.parallel_config`, which defaults to one."""
    if workers is None:
        return int(sys.modules["joblib"].effective_n_jobs(None)) if sys.modules.get("joblib") else 1
    number = whole_number(workers)
    if number is None or not (number >= 1 or number == -1):
        raise OptionError(
            f"'workers' takes a whole number from 1 up, or -1 for all cores, not {brief(workers)}."
        )
    return 1 if number == 1 else int(require("joblib", "arena").effective_n_jobs(number))


def results_of(match: Match, indexes: range, workers: int) -> Generator[Result, None, None]:
    """Each game's result, in the order of `indexes` whichever finishes first."""
    if workers == 1 or not indexes:
        yield from map(match.play, indexes)
        return
    joblib = require("joblib", "arena")
    packed, task, window = _packed(match), joblib.delayed(_play_packed), _WINDOW * workers
    for first in range(0, len(indexes), window):
        parallel = joblib.Parallel(n_jobs=workers, return_as="generator")
        results = parallel(task(packed, index) for index in indexes[first : first + window])
        try:
            for result in results:  # noqa: UP028 - `yield from` would close it outside the filter below.
                yield result
        finally:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", UserWarning)  # joblib warns of the games that a stop cancels.
                results.close()


def _packed(match: Match) -> bytes:
    """The match pickled once, by value where a worker could not import a player's code."""
    module = "cloudpickle" if importlib.util.find_spec("cloudpickle") else "joblib.externals.cloudpickle"
    dumps: Callable[[object], bytes] = importlib.import_module(module).dumps
    for name, player in match.players.items():
        try:
            dumps(player)
        except Exception as error:
            raise OptionError(
                f"Entrant {name!r} cannot be sent to a worker: {error}. Use workers=1, or have the player open"
                " what cannot be pickled in its start(view)."
            ) from error
    return dumps(match)


@remembered(most=1)
def _unpacked(packed: bytes) -> Match:
    match: Match = pickle.loads(packed)
    return match


def _play_packed(packed: bytes, index: int) -> Result:
    return _unpacked(packed).play(index).portable()


@contextmanager
def progress_bar(wanted: bool | None, done: int, total: int) -> Iterator[Callable[[], object]]:
    """Gives a function to call after each game. `None` shows a bar if tqdm is there and someone is watching."""
    if wanted is None:
        watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
        wanted = watched and importlib.util.find_spec("tqdm") is not None
    if not wanted:
        yield lambda: None
        return
    with require("tqdm.auto", "arena").tqdm(initial=done, total=total, unit="game", leave=False) as bar:
        yield bar.update
