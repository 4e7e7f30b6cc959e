"""Players in processes of their own, which are ended when they overrun.

These are plain subprocesses, because a Dask worker is a daemon, which may start no pool.
"""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from time import perf_counter
from typing import Any

from siegekit.arena.booth import request
from siegekit.arena.parcels import Parcel, StaleError
from siegekit.arena.relay import Sender
from siegekit.arena.seats import Choice, FaultError, Seat, WorkerError
from siegekit.kernel.base.errors import SiegekitError
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.view import AnyView

HOOK_MOVES = 10
"""How many moves' time `start` and `finish` each have."""

_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from siegekit.arena.booth import serve; serve()"
_LOADING_SECONDS = 300.0
_READING_SECONDS = 60.0
_REPLYING_SECONDS = 0.5
_IDLE_SECONDS = 5.0
_LONGEST_REPLY = 1 << 22


class _Booth:
    """The arena's end of one player's process."""

    def __init__(self, name: str) -> None:
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _PROGRAM, *map(str, sys.path)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
            )
        except OSError as error:
            raise SiegekitError(f"Cannot start a process for entrant {name!r}: {error}.") from error
        self.name = name
        self.hooks: list[str] | None = None
        self.closed = self._late = False

    def load(self, parcel: Parcel, memory_mb: int | None) -> None:
        reply = self.ask(pickle.dumps((os.getpid(), parcel, memory_mb)), _LOADING_SECONDS)
        if "hooks" not in reply:
            self.close()
            raise StaleError(reply.get("stale") or f"Entrant {self.name!r} did not load. {reply['error']}")
        self.hooks = reply["hooks"]

    def ask(self, message: bytes, seconds: float | None) -> dict[str, Any]:
        """Send `message`, and wait for one reply. If none comes, the process is ended and the reply says why."""
        assert self._process.stdin and self._process.stdout
        alarm = threading.Timer(threading.TIMEOUT_MAX / 2 if seconds is None else seconds, self._time_out)
        alarm.daemon = True
        alarm.start()
        reply = None
        try:
            with suppress(OSError, ValueError):
                self._process.stdin.write(message)
                self._process.stdin.flush()
                reply = json.loads(self._process.stdout.readline(_LONGEST_REPLY))
        finally:
            alarm.cancel()
            alarm.join()
            if self._late or not isinstance(reply, dict):
                self.close()
        if self._late:
            return {"cause": "time", "error": "It did not answer."}
        if not isinstance(reply, dict):
            status = self._process.returncode
            how = f"status {status}" if status >= 0 else f"signal {-status}"
            return {"cause": "exit", "error": f"Its process ended with {how}."}
        return reply

    def _time_out(self) -> None:
        self._late = True
        self._kill()

    def _kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._kill()
            with suppress(OSError):
                self._process.__exit__(None, None, None)
            self._process.wait()


class _BoothSeat(Seat):
    def __init__(
        self, seat: int, booth: _Booth, limit: float | None, moves: list[tuple[int, Choice]]
    ) -> None:
        super().__init__(seat, booth.name, moves)
        self._booth, self._limit, self._fresh = booth, limit, True
        self._sender = Sender(seat)

    def _choose(self, view: AnyView, rng: Rng) -> Choice:
        move: Choice = self._call("choose", view, rng, self._limit)["move"]
        return move

    def _hook(self, name: str, view: AnyView) -> None:
        if name in (self._booth.hooks or ()):
            self._call(name, view, None, self._limit and self._limit * HOOK_MOVES)

    def _call(self, method: str, view: AnyView, rng: Rng | None, limit: float | None) -> dict[str, Any]:
        message = request(view.spec, method, self._fresh, limit, self._sender.pack(view), rng)
        # The first reply says that the view has been read: only then does the player's time run.
        reply = self._booth.ask(message, _READING_SECONDS)
        if "unreadable" in reply:  # The game's fault, so nobody's forfeit.
            raise SiegekitError(f"A view could not be handed to {self.__name__!r}. {reply['unreadable']}")
        self._fresh, began = False, perf_counter()
        if "cause" not in reply:
            reply = self._booth.ask(b"", limit and limit + _REPLYING_SECONDS)
        if method == "choose":
            self.seconds += reply.get("seconds", perf_counter() - began)
            self.cpu_seconds += reply.get("cpu_seconds", 0.0)
        cause = reply.get("cause")
        if limit and (cause == "time" or (cause is None and reply["seconds"] > limit)):
            cause, reply = "time", {"error": f"It took over {limit:g} s in {method}."}
        if cause is None:
            return reply
        if cause == "memory":
            self._booth.close()
        raise FaultError(
            self.seat, WorkerError(reply.get("traceback") or reply["error"]), cause, reply["error"]
        )


class Booths:
    """A process for each seat. They serve game after game, and end once no game has needed them for a while."""

    def __init__(
        self, parcels: Mapping[str, Parcel], move_seconds: float | None, memory_mb: int | None
    ) -> None:
        self._parcels, self._move_seconds, self._memory_mb = parcels, move_seconds, memory_mb
        self._idle: defaultdict[str, list[_Booth]] = defaultdict(list)
        self._lock = threading.RLock()
        self._closing: threading.Timer | None = None

    @contextmanager
    def seated(self, names: Sequence[str], moves: list[tuple[int, Choice]]) -> Iterator[list[Seat]]:
        """These entrants, by seat, for one game."""
        booths: list[_Booth] = []
        try:
            with self._lock:
                self._stay_open()
                booths.extend(self._idle[name].pop() if self._idle[name] else _Booth(name) for name in names)
            for booth in booths:
                if booth.hooks is None:
                    booth.load(self._parcels[booth.name], self._memory_mb)
            yield [_BoothSeat(seat, booth, self._move_seconds, moves) for seat, booth in enumerate(booths)]
        except BaseException:
            for booth in booths:
                booth.close()
            raise
        finally:
            self._take_back(booths)

    def _take_back(self, booths: list[_Booth]) -> None:
        with self._lock:
            for booth in booths:
                if not booth.closed:
                    self._idle[booth.name].append(booth)
            # A worker is never told that a run is over.
            self._stay_open()
            self._closing = threading.Timer(_IDLE_SECONDS, self.close)
            self._closing.daemon = True
            self._closing.start()

    def _stay_open(self) -> None:
        if self._closing is not None:
            self._closing.cancel()

    def close(self) -> None:
        """End the processes that are in no game."""
        with self._lock:
            self._stay_open()
            for booths in self._idle.values():
                while booths:
                    booths.pop().close()
