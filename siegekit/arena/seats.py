"""A player at one seat of one game: timed, and answerable for its own faults."""

import copy
import traceback
from collections.abc import Callable
from time import perf_counter, thread_time
from typing import SupportsIndex, TypeAlias, TypeVar

from siegekit.kernel import Move
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.player import Player, chooser_of
from siegekit.kernel.table.view import AnyView
from siegekit.players.settings import call_hook

T = TypeVar("T")
Choice: TypeAlias = Move | str | SupportsIndex

_LONGEST_ERROR = 1_000


class WorkerError(Exception):
    """Stands for an exception in another process, and shows its traceback."""


class FaultError(Exception):
    """A seat's player failed. `cause` is as in a results line."""

    def __init__(
        self, seat: int, error: BaseException, cause: str = "error", text: str | None = None
    ) -> None:
        self.seat, self.error, self.cause = seat, error, cause
        self.text = summary(error) if text is None else text


def summary(error: BaseException) -> str:
    """An exception's type and message."""
    return "".join(traceback.format_exception_only(error)).strip()[:_LONGEST_ERROR]


def traced(error: BaseException) -> str:
    """An exception's traceback, for a `WorkerError`."""
    return str(error) if isinstance(error, WorkerError) else "\n" + "".join(traceback.format_exception(error))


class Seat:
    """What `play` asks. Each choice is added to `moves`, with its seat."""

    def __init__(self, seat: int, name: str, moves: list[tuple[int, Choice]]) -> None:
        self.seat, self.__name__, self._moves = seat, name, moves
        self.decisions = 0
        self.seconds = self.cpu_seconds = 0.0

    def choose(self, view: AnyView, rng: Rng) -> Choice:
        self.decisions += 1
        move = self._choose(view, rng)
        self._moves.append((self.seat, move))
        return move

    def start(self, view: AnyView) -> None:
        self._hook("start", view)

    def finish(self, view: AnyView) -> None:
        self._hook("finish", view)

    def _choose(self, view: AnyView, rng: Rng) -> Choice:
        raise NotImplementedError

    def _hook(self, name: str, view: AnyView) -> None:
        raise NotImplementedError


class LocalSeat(Seat):
    """A fresh copy of a player, in this process."""

    def __init__(self, seat: int, player: Player, moves: list[tuple[int, Choice]]) -> None:
        super().__init__(seat, getattr(player, "__name__", type(player).__name__), moves)
        self._player = copy.deepcopy(player)
        self._chooser = chooser_of(self._player)

    def _choose(self, view: AnyView, rng: Rng) -> Choice:
        cpu, wall = thread_time(), perf_counter()
        try:
            return self._call(self._chooser, view, rng)
        finally:
            self.seconds += perf_counter() - wall
            self.cpu_seconds += thread_time() - cpu

    def _hook(self, name: str, view: AnyView) -> None:
        self._call(call_hook, self._player, name, view)

    def _call(self, function: Callable[..., T], *arguments: object) -> T:
        try:
            return function(*arguments)
        except (Exception, SystemExit) as error:
            raise FaultError(self.seat, error) from None
