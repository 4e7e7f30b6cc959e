"""Random play in another copy of siegekit, such as the uncompiled one, timed in a process of its own."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# The loop of `ours.random_games`, on the public API alone, so that any release can run it.
_PLAYER = """
import itertools, random, sys, time, siegekit
seeds, choice = itertools.count(), random.Random(0).choice
for name, seconds in map(str.split, sys.stdin):
    new_game, choices, began = getattr(siegekit, name).new_game, 0, time.process_time()
    while time.process_time() - began < float(seconds):
        game = new_game(seed=next(seeds), log=False)
        while moves := game.legal_moves():
            choices += len(moves) > 1
            game.step(choice(moves))
    print(choices / (time.process_time() - began), flush=True)
"""


class Build:
    """A process that plays with one copy of the package."""

    def __init__(self, process: subprocess.Popen) -> None:
        self._process = process

    def rate(self, name: str, seconds: float) -> float:
        """Choices a CPU second."""
        print(name, seconds, file=self._process.stdin, flush=True)
        return float(self._process.stdout.readline())


@contextmanager
def build_in(folder: str) -> Iterator[Build]:
    """The siegekit that lies in `folder`."""
    environment = {**os.environ, "PYTHONPATH": os.path.abspath(folder)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-P", "-c", _PLAYER], env=environment, **pipes) as process:
        yield Build(process)
