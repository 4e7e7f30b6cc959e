"""The process that one clocked player runs in. It reads pickled requests, and answers in lines of JSON."""

import copy
import faulthandler
import importlib
import json
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from typing import IO, Any

from siegekit.arena.parcels import StaleError
from siegekit.arena.relay import Receiver
from siegekit.arena.seats import summary, traced
from siegekit.kernel.base.extras import require
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.player import Player, chooser_of
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.view import AnyView
from siegekit.players.settings import call_hook

_ORPHAN_SECONDS = 5


def request(spec: Spec, *parts: object) -> bytes:
    """A request without the spec, which the booth has already."""

    class Pickler(pickle.Pickler):
        def persistent_id(self, each: object) -> str | None:
            return "spec" if each is spec else None

    Pickler(file := BytesIO()).dump(parts)
    return file.getvalue()


def end_with(parent: int, _run: object = None) -> None:
    """End this process soon after `parent` does, however that ends."""
    psutil = require("psutil", "arena")

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        _leave()

    threading.Thread(target=watch, daemon=True).start()


def _leave() -> None:
    """Exit at once. A booth leads a process group, and takes what its player started with it."""
    me = os.getpid()
    if sys.platform == "win32":
        os.kill(me, signal.SIGTERM)
    else:
        os.kill(-me if os.getpgrp() == me else me, signal.SIGKILL)


def serve() -> None:
    """Load a player, and answer for it until the arena hangs up."""
    with (
        open(os.dup(0), "rb") as requests,
        open(os.dup(1), "wb") as replies,
        open(os.devnull, "r+") as nothing,
    ):
        # What the player reads or prints must not touch the two pipes.
        os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr

        def reply(**fields: object) -> None:
            replies.write(json.dumps(fields).encode() + b"\n")
            replies.flush()

        with suppress(EOFError, BrokenPipeError):
            _answer(requests, reply, nothing)
        _leave()


def _answer(requests: IO[bytes], reply: Callable[..., None], nothing: IO[str]) -> None:
    parent, parcel, memory_mb = pickle.load(requests)
    end_with(parent)
    try:
        spec, players = parcel.open()
    except StaleError as error:
        reply(stale=str(error))
        return
    (original,) = players.values()
    importlib.import_module("numpy")  # Not on the player's time, nor out of its memory.
    _cap_memory(memory_mb)
    reply(hooks=[name for name in ("start", "finish") if callable(getattr(original, name, None))])

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, _: object) -> Spec:
            return spec  # type: ignore[no-any-return]

    player, receiver = original, Receiver()
    while True:
        try:
            method, fresh, limit, packet, rng = Unpickler(requests).load()
            if fresh:
                player, receiver = copy.deepcopy(original), Receiver()
            view = receiver.unpack(packet)
        except MemoryError as error:
            reply(**_failure(error))
            return
        except EOFError:
            return
        except Exception as error:
            reply(unreadable=summary(error))
            return
        reply()
        if limit is not None:
            # If the arena is killed meanwhile, this ends even a player that never lets another thread run.
            faulthandler.dump_traceback_later(limit + _ORPHAN_SECONDS, exit=True, file=nothing)
        answer = _timed(player, method, view, rng)
        faulthandler.cancel_dump_traceback_later()
        reply(**answer)


def _cap_memory(megabytes: int | None) -> None:
    if sys.platform == "linux" and megabytes is not None:
        import resource

        cap = require("psutil", "arena").Process().memory_info().data + (megabytes << 20)
        limits = [limit for limit in resource.getrlimit(resource.RLIMIT_DATA) if limit >= 0]
        resource.setrlimit(resource.RLIMIT_DATA, (min(cap, sys.maxsize, *limits),) * 2)


def _timed(player: Player, method: str, view: AnyView, rng: Rng) -> dict[str, Any]:
    answer: dict[str, Any] = {}
    cpu, wall = time.thread_time(), time.perf_counter()
    try:
        if method == "choose":
            move = chooser_of(player)(view, rng)
            answer["move"] = move if isinstance(move, str) else view.spec.move_id(move)  # type: ignore[arg-type]
        else:
            call_hook(player, method, view)
    except BaseException as error:
        answer = _failure(error)
    return answer | {"seconds": time.perf_counter() - wall, "cpu_seconds": time.thread_time() - cpu}


def _failure(error: BaseException) -> dict[str, Any]:
    if isinstance(error, MemoryError):  # There may be no room to format a traceback.
        return {"cause": "memory", "error": "MemoryError: it ran out of memory.", "traceback": ""}
    cause = "error" if isinstance(error, Exception) else "exit"
    return {"cause": cause, "error": summary(error), "traceback": traced(error)}
