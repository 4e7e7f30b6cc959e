"""The same results from one worker, several processes and a Dask cluster."""

import os
import subprocess
import sys
import traceback

import pytest

from siegekit import arena, stellarsiege
from siegekit.arena import workers
from siegekit.players import RandomPlayer
from tests.arena.test_results import untimed

joblib = pytest.importorskip("joblib")


def run(out=None, **settings):
    def local(view, rng):
        return rng.choice(view.legal_moves()[:2])

    entrants = {"heuristic": stellarsiege.HeuristicPlayer(), "local": local}
    return arena.run("stellarsiege", entrants, games=20, seed=5, out=out, **settings)


def assert_failures_come_back(**settings):
    class UnpicklableError(Exception):
        def __init__(self, first, second):
            super().__init__(f"in process {os.getpid()}.")

    def buggy(view, rng):
        raise UnpicklableError(1, 2)

    with pytest.raises(arena.PlayerError, match="game 0") as caught:
        arena.run("stellarsiege", {"buggy": buggy, "random": RandomPlayer()}, games=50, **settings)
    assert "in buggy" in "".join(traceback.format_exception(caught.value))
    assert f"in process {os.getpid()}." not in str(caught.value)


@pytest.mark.filterwarnings("error::UserWarning")
def test_two_processes_give_the_results_of_one(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_WINDOW", 4)
    assert run(tmp_path / "two", workers=2) == run(tmp_path / "one")
    assert untimed(tmp_path / "two") == untimed(tmp_path / "one")
    assert_failures_come_back(workers=2)


def test_threads_give_the_results_of_one():
    with joblib.parallel_config(backend="threading", n_jobs=3):
        threaded = run()
    assert threaded == run()


def test_a_dask_cluster_gives_the_results_of_one(tmp_path):
    distributed = pytest.importorskip("distributed")
    cluster = distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        worker_dashboard_address="127.0.0.1:0",
        local_directory=tmp_path,
    )
    with cluster, distributed.Client(cluster), joblib.parallel_config(backend="dask"):
        report = run(tmp_path / "dask")
        assert_failures_come_back()
        assert run(workers=-1) == report
    assert report == run(tmp_path / "one")
    assert untimed(tmp_path / "dask") == untimed(tmp_path / "one")


def test_players_defined_in_a_script_reach_the_workers():
    pytest.importorskip("tqdm")
    script = """
from siegekit import arena
class Last:
    def choose(self, view, rng):
        return view.legal_moves()[-1]
entrants = {"last": Last(), "any": lambda view, rng: rng.choice(view.legal_moves())}
one, two = (arena.run("stellarsiege", entrants, games=4, seed=0, workers=n, progress=True) for n in (1, 2))
print(one == two)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout == "True\n"
    assert "0/4" in done.stderr


def test_one_worker_needs_no_extra_and_the_rest_name_theirs(monkeypatch, tmp_path):
    for module in ("joblib", "cloudpickle", "psutil", "tqdm", "tqdm.auto", "matplotlib.pyplot"):
        monkeypatch.setitem(sys.modules, module, None)
    report = run(tmp_path / "r.jsonl")
    for extra, use in [
        ("arena", lambda: run(workers=2)),
        ("arena", lambda: run(progress=True)),
        ("arena", lambda: run(move_seconds=9)),
        ("plot", report.plot),
    ]:
        with pytest.raises(ImportError, match=f"'{extra}' extra"):
            use()
