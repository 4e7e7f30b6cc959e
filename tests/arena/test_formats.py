"""Results files as editors leave them, from earlier releases, and under changed rules."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import siegekit
from siegekit import OptionError, SaveError, arena
from tests.arena.test_results import FIXTURE, ROOT, run, untimed
from tests.players.toys import Bid, Menu, Race, Say, Says, Settle

EDITS = {
    "no last line end": lambda text: text.rstrip(),
    "blank lines": lambda text: b"\n" + text.replace(b"\n", b"\n \n"),
    "CR": lambda text: text.replace(b"\n", b"\r"),
    "CRLF": lambda text: text.replace(b"\n", b"\r\n"),
    "a byte order mark": lambda text: b"\xef\xbb\xbf" + text,
}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "results.jsonl"


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_a_file_saved_by_an_editor_reads_whole_and_resumes(out, edit):
    report = run(out)
    out.write_bytes(edited := edit(out.read_bytes()))
    assert arena.read_report(out) == report
    with pytest.raises(OptionError, match="seed 0"):
        run(out, seed=1)
    assert out.read_bytes() == edited
    assert run(out, games=14) == run(None, games=14) == arena.read_report(out)
    assert out.read_bytes().startswith(edited)


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace(b"\n", b" "),
        lambda text: text + b"my notes",
        lambda text: text.decode().encode("utf-16"),
    ],
)
def test_what_is_no_torn_line_is_never_cut_off(out, edit):
    run(out)
    out.write_bytes(edited := edit(out.read_bytes()))
    with pytest.raises(SaveError):
        run(out, games=20)
    assert out.read_bytes() == edited


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of a file")
def test_a_full_disk_gives_one_clear_error_and_the_run_resumes(out):
    script = """
import resource, sys
from tests.arena.test_results import SaveError, run
resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))
try:
    run(sys.argv[1])
except SaveError as error:
    print(error)
"""
    printed = subprocess.check_output([sys.executable, "-B", "-c", script, out], cwd=ROOT, text=True)
    assert printed.startswith(f"Cannot write {out}")
    assert 0 < len(untimed(out)) < 10
    assert run(out) == run(None)


def test_a_line_can_be_read_without_the_rules(out):
    run(out, {"one": Says(1), "two": Says(2)})
    line = next(arena.read_games(out))
    assert (line["movers"], line["texts"]) == ([0, 1], ["say 1", "say 2"])
    assert line == json.loads(out.read_text().splitlines()[1])


class ReversedMenu(Menu):
    def __init__(self, options, content):
        super(Menu, self).__init__(options, content)
        self.say = self.family(Say, (3, 2, 1, 0))


class Renumbered(Race):
    version = 2
    menu_type = ReversedMenu


class Reseated(Race):
    version = 2

    def set_up(self, state):
        super().set_up(state)
        state.agenda.clear()
        state.push(Bid(1), Bid(0), Settle())


class Longer(Race):
    version = 2

    def set_up(self, state):
        super().set_up(state)
        state.agenda.clear()
        state.push(Bid(0), Bid(1), Bid(0), Settle())


def test_under_new_rules_a_line_replays_by_its_texts_or_says_where_it_stops(out):
    run(out, {"one": Says(1), "three": Says(3)})
    line = next(arena.read_games(out))
    game = arena.replay(line, game=Renumbered)
    assert [game.spec.move_id(text) for text in line["texts"]] != line["moves"]
    assert (game.view(0).said, list(game.outcome.winners)) == ((1, 3), line["winners"])
    with pytest.raises(SaveError, match="move 1, 'say 1' by seat 0, cannot be played"):
        arena.replay(line, game=Reseated)
    with pytest.raises(SaveError, match="another result"):
        arena.replay(line, game=Longer)
    with pytest.raises(OptionError, match="version 1 of the rules, not 2"):
        arena.run(Renumbered, {"one": Says(1), "three": Says(3)}, out=out)


def test_format_1_lines_read_as_they_were_written_and_need_their_fingerprint():
    lines = [json.loads(line) for line in FIXTURE.read_text().splitlines()[1:]]
    assert list(arena.read_games(FIXTURE)) == lines
    with pytest.raises(SaveError, match="holds only move ids"):
        arena.replay(lines[0], game=Renumbered)


def test_format_2_still_opens_and_replays():
    path = FIXTURE.with_name("format2.jsonl")
    lines = list(arena.read_games(path))
    assert lines == [json.loads(line) for line in path.read_text().splitlines()[1:]]
    assert [list(arena.replay(line, game=Race).outcome.winners) for line in lines] == [[], [], [0, 1], [0, 1]]
    assert [row.wins for row in arena.read_report(path).standings.values()] == [0, 2]


@pytest.mark.parametrize("name", ["skirmish", "stellarsiege"])
def test_a_released_run_reads_whole_and_goes_on_while_its_fingerprint_holds(out, name):
    out.write_bytes(released := Path(__file__).with_name(f"format1-{name}.jsonl").read_bytes())
    lines = [json.loads(line) for line in released.splitlines()[1:]]
    entrants = {each: arena.player_named(each, name) for each in ("heuristic", "random")}
    assert list(arena.read_games(out)) == lines
    assert (arena.read_report(out).games, set(arena.ratings(out))) == (2, set(entrants))
    if siegekit.new_game(name).spec.fingerprint == lines[0]["fingerprint"]:
        assert [list(arena.replay(line).outcome.scores) for line in lines] == [
            line["scores"] for line in lines
        ]
        assert arena.run(name, entrants, games=4, out=out) == arena.read_report(out)
        assert len(untimed(out)) == 4
    else:
        with pytest.raises(SaveError, match="fingerprint"):
            arena.replay(lines[0])
        with pytest.raises(OptionError, match="fingerprint"):
            arena.run(name, entrants, games=4, out=out)
    assert out.read_bytes().startswith(released)
