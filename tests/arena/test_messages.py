"""What the arena tells a bot's author about forfeits and mistakes."""

import json
import sys

import pytest

from siegekit import OptionError, SaveError, arena, conquest
from siegekit.players import RandomPlayer

RANDOM = RandomPlayer()
COOPERATIVE = {**conquest.PRESETS["cooperative-2"], "max_steps": 60}


def raises(view, rng):
    raise RuntimeError("no\nweights")


def exits(view, rng):
    sys.exit(3)


def test_a_report_says_who_forfeited_and_why(tmp_path):
    entrants, out = {"bad": raises, "random": RANDOM}, tmp_path / "a.jsonl"
    report = arena.run("stellarsiege", entrants, games=4, seed=0, on_error="forfeit", out=out)
    note = "bad forfeited 4 games by an error, first in game 0: RuntimeError: no weights"
    assert report.notes == arena.read_report(out).notes == (note,)
    assert str(report).endswith(note)
    assert arena.run("stellarsiege", {"random": RANDOM}, games=1, seed=0).notes == ()


def test_a_report_names_the_clock_and_the_cause():
    pytest.importorskip("psutil")
    report = arena.run("stellarsiege", {"bad": exits, "random": RANDOM}, games=2, seed=0, move_seconds=60)
    assert report.notes == (
        "The clock allowed 60 s a move.",
        "bad forfeited 2 games by exiting, first in game 0: SystemExit: 3",
    )


def test_a_partners_forfeit_is_laid_at_its_door():
    entrants = {"mine": RANDOM, "bad": raises}
    report = arena.run(
        "conquest", entrants, options=COOPERATIVE, partner="bad", games=1, seed=0, on_error="forfeit"
    )
    assert [note.partition(", first")[0] for note in report.notes] == [
        "Each entrant played beside bad.",
        "bad, as the partner of mine, forfeited 2 games by an error",
        "bad forfeited 2 games by an error",
    ]


def test_ratings_warn_of_different_partners(tmp_path):
    files = {partner: tmp_path / f"{partner}.jsonl" for partner in "ab"}
    for partner, out in files.items():
        arena.run(
            "conquest",
            {"a": RANDOM, "b": RANDOM},
            options=COOPERATIVE,
            partner=partner,
            games=1,
            seed=0,
            out=out,
        )
    with pytest.warns(UserWarning, match="same partner"):
        arena.ratings(*files.values())


def test_joined_files_and_a_forfeit_by_no_seat_are_refused(tmp_path):
    arena.run(
        "stellarsiege",
        {"bad": raises},
        games=1,
        seed=0,
        on_error="forfeit",
        out=(out := tmp_path / "a.jsonl"),
    )
    header, line = out.read_text().splitlines()
    out.write_text("\n".join([header, line, header, line]))
    with pytest.raises(SaveError, match=r"Line 3 .* begins another run"):
        arena.read_report(out)
    game = json.loads(line)
    game["forfeit"]["seat"] = 2
    out.write_text(f"{header}\n{json.dumps(game)}")
    with pytest.raises(SaveError, match="does not belong"):
        arena.read_report(out)


@pytest.mark.parametrize(
    ("entrant", "settings", "message"),
    [
        ("heuristic", {}, r"player_named\('heuristic', game\)"),
        (RANDOM, {"against": RANDOM}, "The entrants are: a, b"),
        (RANDOM, {"move_seconds": float("inf")}, "up to 1,000,000"),
    ],
)
def test_a_mistake_in_a_run_says_what_to_do(entrant, settings, message):
    with pytest.raises(OptionError, match=message):
        arena.run("stellarsiege", {"a": entrant, "b": RANDOM}, **settings)


def test_settings_that_run_together_are_not_taken_for_text(tmp_path):
    (file := tmp_path / "bot.py").write_text("def bot(view, rng, depth=1, style=''): ...")
    for separator in ":; ":
        with pytest.raises(OptionError, match="comma between settings"):
            arena.player_named(f"{file}:bot:depth=2{separator}style=bold", "stellarsiege")
    with pytest.raises(OptionError, match="follow a colon"):
        arena.player_named(f"{file}:bot(depth=2)", "stellarsiege")
    for written, text in {"'a:b=c'": "a:b=c", "C:/runs/lr=1/w.npz": "C:/runs/lr=1/w.npz"}.items():
        assert arena.player_named(f"{file}:bot:style={written}", "stellarsiege").keywords == {"style": text}
