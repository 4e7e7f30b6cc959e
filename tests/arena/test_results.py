"""The results file: resuming, refusing, reading and replaying."""

import json
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

import siegekit
from siegekit import OptionError, SaveError, arena, stellarsiege
from siegekit.players import ISMCTSPlayer, RandomPlayer
from tests.players.toys import Race, Says

ROOT = Path(__file__).parents[2]
FIXTURE = Path(__file__).with_name("format1.jsonl")
ENTRANTS = {"random": RandomPlayer(), "two": Says(2)}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "runs" / "results.jsonl"


def run(out, entrants=ENTRANTS, **settings):
    return arena.run(Race, entrants, out=out, **{"games": 10, "seed": 0, **settings})


def untimed(path):
    return [line | {"seconds": None, "cpu_seconds": None} for line in arena.read_games(path)]


def test_a_file_cut_anywhere_resumes_to_the_same_games(out):
    report, games, whole = run(out), untimed(out), out.read_bytes()
    ends = [at + 1 for at, byte in enumerate(whole) if byte == 10]
    for cut in sorted({*range(0, len(whole), 97), 1, *ends, *(end - 1 for end in ends)}):
        out.write_bytes(whole[:cut])
        assert run(out) == report
        assert untimed(out) == games
        assert out.read_bytes().startswith(whole[: max((end for end in ends if end <= cut), default=0)])


def test_a_killed_process_resumes_with_no_game_lost_or_repeated(out, tmp_path):
    script = "import sys; from tests.arena.test_results import run; run(sys.argv[1], games=10**9)"
    with subprocess.Popen([sys.executable, "-c", script, out], cwd=ROOT) as process:
        try:
            deadline = time.monotonic() + 120
            while not (out.exists() and out.stat().st_size > 20_000):
                assert process.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.005)
            if sys.platform != "win32":
                with pytest.raises(SaveError, match="Another run is writing"):
                    run(out, games=10**9)
        finally:
            process.kill()
    games = len(untimed(out)) + 20
    assert run(out, games=games) == run(tmp_path / "whole.jsonl", games=games)
    assert untimed(out) == untimed(tmp_path / "whole.jsonl")


def test_resuming_takes_the_files_seed_and_can_add_games(out):
    seed = run(out, seed=None).seed
    assert run(out, seed=None, games=20) == run(None, seed=seed, games=20) == arena.read_report(out)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"seed": 1}, "seed 0, not 1"),
        ({"options": {"luck": 2}}, "options"),
        ({"options": {"max_steps": 9}}, "max_steps"),
        ({"entrants": dict(reversed(ENTRANTS.items()))}, "entrants"),
        ({"entrants": ENTRANTS | {"two": Says(3)}}, r"Says\(number=2\)"),
        ({"against": "two"}, "against"),
        ({"games": 4}, "already holds 10 games"),
    ],
)
def test_other_settings_are_refused_and_leave_the_file_alone(out, settings, words):
    run(out)
    before = out.read_bytes() + b'{"torn'
    out.write_bytes(before)
    with pytest.raises(OptionError, match=words):
        run(out, **settings)
    assert out.read_bytes() == before


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"seed": 1}, "To go on with it, set seed to 0; or start afresh with another 'out'."),
        ({"options": {"luck": 2}}, ", not luck=2. To go on with it, set luck="),
        (
            {"entrants": ENTRANTS | {"two": Says(3)}},
            "To go on with it, enter Says(number=2) as 'two'",
        ),
        ({"against": "two"}, "leave against out"),
        ({"games": 4}, "ask for at least 10"),
    ],
)
def test_a_refusal_says_what_would_resume_the_run(out, settings, advice):
    run(out)
    with pytest.raises(OptionError) as refusal:
        run(out, **settings)
    assert advice in str(refusal.value)


def say(view, rng, number):
    return f"say {number}"


@pytest.mark.parametrize(
    "make",
    [
        lambda n: ISMCTSPlayer(simulations=2, exploration=n),
        lambda n: partial(say, number=n),
        lambda n: Says(n).choose,
    ],
)
def test_a_player_is_known_again_by_its_settings(out, make):
    assert run(out, {"a": make(1)}) == run(out, {"a": make(1)})
    with pytest.raises(OptionError, match="players"):
        run(out, {"a": make(2)})


def test_a_stopped_run_can_go_on_with_forfeits_but_not_the_reverse(out):
    entrants = {"picky": lambda view, rng: None if view.seat else "say 1", "two": Says(2)}
    with pytest.raises(arena.PlayerError):
        run(out, entrants)
    assert len(untimed(out)) == 1
    assert run(out, entrants, on_error="forfeit") == run(None, entrants, on_error="forfeit")
    with pytest.raises(OptionError, match="holds a forfeit"):
        run(out, entrants)


def test_another_pack_can_neither_resume_nor_replay(out):
    pack = {
        "format": 1,
        "game": "stellarsiege",
        "extends": "default",
        "aliens": [{"name": "Mover", "copies": 1}],
    }
    pack["aliens"][0] |= {"source": "stand-in", "effect": "pull-neighbour"}
    arena.run("stellarsiege", {"a": RandomPlayer()}, options={"content": pack}, games=1, out=out)
    with pytest.raises(OptionError, match="fingerprint"):
        arena.run("stellarsiege", {"a": RandomPlayer()}, games=2, out=out)
    (line,) = arena.read_games(out)
    with pytest.raises(SaveError, match="content="):
        arena.replay(json.dumps(line))
    with pytest.raises(SaveError, match="content="):
        arena.replay(line, content=stellarsiege.load_content())
    assert arena.replay(line, content=pack).is_over
    assert arena.replay(line).spec.content == stellarsiege.load_content(pack)


@pytest.mark.parametrize("text", [b"my notes", b"my notes\n", b'{"format": 1}\n', b"\xff\x00\n", b"\n"])
def test_a_file_of_another_kind_is_never_overwritten(tmp_path, text):
    (path := tmp_path / "notes").write_bytes(text)
    with pytest.raises(SaveError, match="not a file of arena results"):
        run(path)
    assert path.read_bytes() == text


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda lines: [*lines[:3], *lines[2:]], "Line 4 .* holds game 1, not 2"),
        (lambda lines: [*lines[:2], *lines[3:]], "Line 3 .* holds game 2, not 1"),
        (lambda lines: [*lines[:2], "{oops", *lines[3:]], "Line 3 .* not a line of JSON"),
        (lambda lines: [lines[0], lines[1].replace('"rewards"', '"r"')], "Line 2 .*rewards"),
        (lambda lines: [lines[0], lines[1].replace('"two"', '"who"')], "Line 2 .* does not belong"),
        (lambda lines: [lines[0].replace('"format":2', '"format":3')], "format 3.* upgrade"),
        (lambda lines: [lines[0].replace('_deal":2', '_deal":0')], "impossible settings"),
    ],
)
def test_damage_is_reported_by_line(out, damage, words):
    run(out)
    out.write_text("\n".join(damage(out.read_text().splitlines())) + "\n")
    for read in (arena.read_report, run):
        with pytest.raises(SaveError, match=words):
            read(out)


def test_a_missing_file_or_a_folder_is_a_save_error(tmp_path):
    for path in (tmp_path, tmp_path / "missing"):
        with pytest.raises(SaveError, match="Cannot open"):
            arena.read_report(path)


@pytest.mark.parametrize(("lines", "games"), [(1, 0), (2, 0), (4, 2)])
def test_a_report_on_an_unfinished_run_covers_its_whole_deals(out, lines, games):
    run(out)
    out.write_text("".join(out.read_text().splitlines(keepends=True)[:lines]))
    assert f"{games} games" in str(arena.read_report(out))


def test_any_line_replays_the_game_that_play_gives(out):
    entrants = {"heuristic": stellarsiege.HeuristicPlayer(), "random": RandomPlayer()}
    arena.run("stellarsiege", entrants, options={"ending": "round", "log": False}, games=4, out=out)
    for text in out.read_text().splitlines()[1:]:
        line = json.loads(text)
        game = stellarsiege.new_game(seed=line["seed"], ending="round")
        outcome = siegekit.play(game, [entrants[name] for name in line["entrants"]])
        assert arena.replay(text).referee_view() == game.referee_view()
        assert line["winners"] == list(outcome.winners)
    with pytest.raises(SaveError, match="not a game line"):
        arena.replay(out.read_text().splitlines()[0])


def fixture_run(out, games):
    entrants = {"three": Says(3), "two": Says(2), "nine": Says(9)}
    return run(out, entrants, against="two", options={"players": 3}, on_error="forfeit", games=games)


def test_format_1_still_opens_replays_and_resumes(tmp_path):
    lines = [json.loads(line) for line in FIXTURE.read_text().splitlines()[1:]]
    report = arena.read_report(FIXTURE)
    wins = sum(line["entrants"][seat] == "three" for line in lines for seat in line["winners"])
    assert (report.games, report.standings["three"].wins, report.standings["nine"].forfeits) == (12, wins, 6)
    assert list(arena.replay(lines[0], game=Race).outcome.winners) == lines[0]["winners"]
    (copy := tmp_path / "copy.jsonl").write_bytes(FIXTURE.read_bytes())
    assert fixture_run(copy, 24) == fixture_run(None, 24)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory from /proc")
@pytest.mark.parametrize("workers", [1, 2])
def test_memory_stays_flat_from_10_000_to_100_000_games(out, workers):
    if workers > 1:
        pytest.importorskip("joblib")
    script = (
        "import sys; from tests.arena.test_results import run;"
        f"run(sys.argv[1], games=int(sys.argv[2]), workers={workers});"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    few, many = (
        int(subprocess.check_output([sys.executable, "-c", script, out, games], cwd=ROOT))
        for games in ("10000", "100000")
    )
    print(f"Peak memory: {few} kB, then {many} kB")
    assert many - few < 3_000
