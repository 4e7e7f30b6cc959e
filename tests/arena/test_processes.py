"""Workers that are out of date, that die, or whose run is ended."""

import os
import subprocess
import sys
import time

import pytest

from siegekit import arena
from tests.arena.test_clock import failing, run
from tests.arena.test_results import ROOT
from tests.players.toys import Race, Says

joblib = pytest.importorskip("joblib")
psutil = pytest.importorskip("psutil")
slow = pytest.mark.slow

NOTEBOOK = """
import contextlib, functools, importlib, pathlib, sys
import distributed, joblib
from siegekit import arena
from tests.players.toys import Race, Says

def check(player, wins, **settings):
    entrants = {"mine": player, "one": Says(1)}
    report = arena.run(Race, entrants, options={"luck": 1}, games=4, **SETTINGS)
    assert report.standings["mine"].wins == wins, report

def write(number):
    pathlib.Path("later/bot.py").write_text(
        "import functools\\nSHIFT = 0\\n@functools.cache\\ndef best(n):\\n    return n and best(n - 1) + 1\\n"
        f"def choose(view, rng):\\n    return f'say {{best({number}) + SHIFT}}'\\n"
    )

@functools.cache
def three():
    return "say 3"

if __name__ == "__main__":
    with contextlib.ExitStack() as stack:
        SETTINGS = eval(sys.argv[1])
        if not SETTINGS:
            stack.enter_context(distributed.Client(
                n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None,
                scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
                worker_dashboard_address="127.0.0.1:0", local_directory="dask",
            ))
            stack.enter_context(joblib.parallel_config(backend="dask"))
        check(lambda view, rng: three(), 4)
        pathlib.Path("later").mkdir()
        sys.path.append("later")
        write(0)
        import bot
        check(bot.choose, 0)
        write(3)
        check(bot.choose, 0)  # Edited, but not reloaded.
        importlib.reload(bot)
        check(bot.choose, 4)
        bot.SHIFT = -3
        check(bot.choose, 0)
"""


@slow
@pytest.mark.parametrize(
    "settings", [{"workers": 2}, {"move_seconds": 60}, {}], ids=["loky", "clock", "dask"]
)
def test_other_processes_play_a_bot_as_it_is_here(tmp_path, settings):
    pytest.importorskip("distributed")
    (tmp_path / "main.py").write_text(NOTEBOOK)
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONDONTWRITEBYTECODE": "1"}
    subprocess.run([sys.executable, "main.py", repr(settings)], cwd=tmp_path, env=environment, check=True)


def exits_apart(home=os.getpid()):  # noqa: B008
    return lambda: os._exit(3) if os.getpid() != home else "say 0"


@slow
@pytest.mark.parametrize("backend", ["loky", "multiprocessing"])
def test_a_player_that_takes_its_worker_down_is_found_out(backend):
    with joblib.parallel_config(backend=backend, n_jobs=2):
        mine = run(failing(exits_apart()), move_seconds=None, on_error="forfeit").standings["mine"]
        assert (mine.forfeits, mine.wins) == (1, 1)
        if backend == "loky":
            with pytest.raises(arena.PlayerError, match=r"'mine' failed in seat 0 .* ended with status 3"):
                run(failing(exits_apart()), move_seconds=None)


@slow
@pytest.mark.parametrize("workers", [1, 2])
def test_a_dask_cluster_plays_the_games_with_or_without_a_clock(tmp_path, workers):
    distributed = pytest.importorskip("distributed")
    client = distributed.Client(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0", "allowed_failures": 0},
        worker_dashboard_address="127.0.0.1:0",
        local_directory=tmp_path,
    )
    with client, joblib.parallel_config(backend="dask"):
        clocked = run(failing(lambda: time.sleep(10**6)), move_seconds=1)
        fatal = run(failing(exits_apart()), move_seconds=None, on_error="forfeit")
    assert clocked.standings["mine"].forfeits == fatal.standings["mine"].forfeits == 1


def test_a_comparison_stops_at_the_same_game_on_workers():
    with joblib.parallel_config(backend="threading", n_jobs=2):
        threaded = arena.compare(Race, Says(3), Says(1), seed=0)
    assert threaded == arena.compare(Race, Says(3), Says(1), seed=0)


def alive(processes):
    found = []
    for process in processes:
        try:
            found += [process] if process.is_running() and process.status() != "zombie" else []
        except psutil.NoSuchProcess:
            continue
    return found


@slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
@pytest.mark.parametrize(
    ("flags", "stop"),
    [
        ("--workers 2", "terminate"),
        ("--workers 2 --move-seconds 60", "kill"),
        ("--move-seconds 60", "terminate"),
    ],
)
def test_ending_a_run_ends_its_processes(tmp_path, flags, stop):
    out, deadline = tmp_path / "r.jsonl", time.monotonic() + 120
    command = [sys.executable, "-m", "siegekit", "arena", "stellarsiege", "--games=100000", f"--out={out}"]
    with subprocess.Popen([*command, *flags.split()], cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            while not (out.exists() and out.read_bytes().count(b"\n") > 2):
                assert process.poll() is None and time.monotonic() < deadline
                time.sleep(0.05)
            children = psutil.Process(process.pid).children(recursive=True)
        finally:
            getattr(process, stop)()
        while alive(children) and time.monotonic() < deadline:
            time.sleep(0.1)
        for child in (left := alive(children)):
            child.kill()
        assert children and not left
        if stop == "terminate":
            assert "to resume" in process.communicate()[0]
            assert process.returncode == 143
