"""Clocked players, each in a process of its own."""

import gc
import os
import pickle
import signal
import sys
import time
import traceback

import pytest

from siegekit import GAMES, Game, OptionError, Rng, arena, dumps, new_game
from siegekit.arena.relay import Receiver, Sender
from siegekit.players import RandomPlayer
from tests.arena.test_results import untimed
from tests.players.toys import Race, Says
from tests.presets import PRESETS

psutil = pytest.importorskip("psutil")
pytest.importorskip("cloudpickle")
slow = pytest.mark.slow
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps memory")


def failing(how):
    """A player that does `how` in seat 0, and wins in seat 1."""
    return lambda view, rng: "say 3" if view.seat else how()


def run(player, **settings):
    settings = {"games": 2, "seed": 0, "move_seconds": 30, "options": {"luck": 1}} | settings
    return arena.run(Race, {"mine": player, "other": Says(1)}, **settings)


def booths():
    children = psutil.Process().children(recursive=True)
    return [child for child in children if child.status() != "zombie" and "booth" in str(child.cmdline())]


@pytest.mark.parametrize(
    ("how", "settings", "cause"),
    [
        (lambda: time.sleep(10**6), {"move_seconds": 0.5}, "time"),
        pytest.param(lambda: sum(range(10**15)), {"move_seconds": 0.5}, "time", marks=slow),
        pytest.param(lambda: time.sleep(0.6) or "say 3", {"move_seconds": 0.5}, "time", marks=slow),
        pytest.param(lambda: os._exit(3), {}, "exit", marks=slow),
        pytest.param(lambda: sys.exit(3), {}, "exit", marks=slow),
        pytest.param(lambda: os.kill(os.getpid(), signal.SIGTERM), {}, "exit", marks=slow),
        pytest.param(lambda: b"x" * (200 << 20), {"memory_mb": 50}, "memory", marks=[slow, on_linux]),
    ],
)
def test_a_player_that_overruns_forfeits_that_game_and_the_run_goes_on(tmp_path, how, settings, cause):
    out = tmp_path / "r.jsonl"
    report = run(failing(how), out=out, **settings)
    first, second = arena.read_games(out)
    assert (first["forfeit"]["seat"], first["forfeit"]["cause"], first["winners"]) == (0, cause, [1])
    assert (second["forfeit"], second["winners"]) == (None, [1])
    assert booths() == []
    assert run(failing(how), out=out, **settings) == report
    with pytest.raises(OptionError, match="move_seconds"):
        run(failing(how), out=out, move_seconds=9)


@slow
@pytest.mark.parametrize("hook", ["start", "finish"])
def test_hooks_are_on_the_clock_too(hook):
    player = type("Hangs", (Says,), {hook: lambda self, view: time.sleep(10**6)})(3)
    assert run(player, move_seconds=0.1).standings["mine"].forfeits == 2


@slow
@pytest.mark.parametrize(
    ("how", "words"),
    [(lambda: 1 / 0, "ZeroDivisionError"), (lambda: "say 9", "Legal moves"), (lambda: None, "None is not a")],
)
def test_an_ordinary_failure_still_follows_on_error(how, words):
    with pytest.raises(arena.PlayerError, match=words) as caught:
        run(failing(how))
    assert "Traceback" in "".join(traceback.format_exception(caught.value))
    assert booths() == []


def test_a_clocked_player_is_a_fresh_copy_apart_that_is_sent_only_its_views(tmp_path):
    arena_process = os.getpid()

    class Looks:
        games = 0

        def start(self, view):
            self.games += 1

        def choose(self, view, rng):
            print("Printing does no harm.")
            assert (self.games, sys.stdin.read()) == (1, "")
            if os.getpid() != arena_process and not view.events_since(40):
                assert {each.seed for each in gc.get_objects() if isinstance(each, Game)} <= {0}
            return view.legal_moves()[(len(view.key()) + len(str(view.events))) % len(view.legal_moves())]

    class Apart(Looks):
        def finish(self, view):
            assert os.getpid() != arena_process

    settings = {"games": 2, "seed": 1, "options": {"max_steps": 24}}
    arena.run("stellarsiege", {"a": Apart()}, move_seconds=60, out=tmp_path / "apart", **settings)
    with pytest.MonkeyPatch.context() as patch, open(os.devnull) as nothing:
        patch.setattr(sys, "stdin", nothing)
        arena.run("stellarsiege", {"a": Looks()}, out=tmp_path / "here", **settings)
    assert untimed(tmp_path / "apart") == untimed(tmp_path / "here")


@pytest.mark.parametrize("name", GAMES)
def test_the_view_that_arrives_is_the_one_that_was_sent(name):
    game, sender, receiver, rng = new_game(name, seed=3), Sender(0), Receiver(), Rng(0)
    for steps in (0, 0, 1, 9, 30):
        game.rollout(rng, steps)
        sent = game.view(0)
        arrived = receiver.unpack(pickle.loads(pickle.dumps(sender.pack(sent))))
        assert arrived == sent
        assert dumps(arrived.sample(1)) == dumps(sent.sample(1))


class Reads:
    """Its moves depend on all of its view, and on the events in a sample of it."""

    def choose(self, view, rng):
        seen = view.key() + repr((view.events, view.sample(0).public_view().events)).encode()
        return view.legal_moves()[(sum(seen) + rng.randrange(9)) % len(view.legal_moves())]


@slow
@pytest.mark.parametrize(("name", "options"), list({each.values[0]: each for each in PRESETS}.values()))
def test_a_clock_changes_no_game(tmp_path, name, options):
    entrants, options = {"reads": Reads(), "random": RandomPlayer()}, {**options, "max_steps": 60}
    for out, seconds in (("apart", 60), ("here", None)):
        arena.run(name, entrants, options=options, games=2, seed=0, move_seconds=seconds, out=tmp_path / out)
    assert untimed(tmp_path / "apart") == untimed(tmp_path / "here")
