"""Comparisons, partners and ratings from `siegekit arena`."""

import json

import pytest

from siegekit.cli import main


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(words, status=0):
        assert main(["arena", *words.split()]) == status
        return capsys.readouterr()

    return run


def test_compare_and_then_rate(command):
    compare = "stellarsiege heuristic random --compare --margin 0.3 --seed 0 --out a.jsonl"
    assert "heuristic is stronger than random" in command(compare).out
    assert json.loads(command(f"{compare} --json").out)["verdict"] == "stronger"
    command("stellarsiege greedy:samples=1 random --games 2 --out b.jsonl")
    rated = json.loads(command("--ratings a.jsonl b.jsonl --json").out)
    assert rated.keys() == {"heuristic", "random", "greedy:samples=1"}
    assert rated["heuristic"]["value"] > rated["random"]["value"]
    assert command("--ratings a.jsonl").out.splitlines()[1].startswith("heuristic")


def test_a_game_replays_with_the_pack_in_its_file(command, tmp_path):
    (pack := tmp_path / "mine.toml").write_text(
        'format = 1\ngame = "stellarsiege"\nextends = "default"\n[[aliens]]\nname = "Mover"\ncopies = 9\n'
        'source = "stand-in"\neffect = "pull-neighbour"\n'
    )
    command("stellarsiege random --games 1 --content mine.toml --out a.jsonl")
    pack.unlink()
    assert main(["replay", "a.jsonl", "--game", "0"]) == 0


def test_a_cooperative_game_takes_a_partner_and_warns_of_against(command):
    game = "conquest random --preset cooperative-2 --max-steps 5 --games 1"
    (warning,) = command(f"{game} --against heuristic").err.splitlines()
    assert warning.startswith("siegekit: warning: --against does") and "--partner 'heuristic'" in warning
    assert "4 games on 1 deal" in command(f"{game} --partner heuristic").out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "required: GAME"),
        ("stellarsiege random --compare", "two players"),
        ("stellarsiege --margin 0.1", "goes with --compare"),
        ("stellarsiege --move-seconds 0", "above 0"),
        ("stellarsiege --ratings a.jsonl", "only reads"),
    ],
)
def test_mistakes_get_one_line(command, words, message):
    (line,) = command(words, status=2).err.splitlines()
    assert message in line


@pytest.mark.parametrize(
    "flag",
    [
        "--games 2",
        "--against a",
        "--partner a",
        "--margin 0.1",
        "--move-seconds 1",
        "--memory-mb 9",
        "--workers 2",
        "--on-error forfeit",
    ],
)
def test_ratings_refuse_the_flags_of_play(command, flag):
    assert "only reads" in command(f"--ratings a.jsonl {flag}", status=2).err


def test_what_a_player_prints_stays_out_of_the_json(capfd, tmp_path):
    (bot := tmp_path / "chatty.py").write_text(
        "import os\nprint('loading')\ndef bot(view, rng):\n    print('thinking')\n    os.write(1, b'raw')\n"
        "    return view.legal_moves()[0]\n"
    )
    assert main(["arena", "stellarsiege", f"{bot}:bot", "random", "--games", "2", "--json"]) == 0
    out, err = capfd.readouterr()
    assert [row["played"] for row in json.loads(out)] == [2, 2]
    assert all(word in err for word in ("loading", "thinking", "raw"))


def test_the_replay_of_a_forfeit_says_so(command, capsys, tmp_path):
    (tmp_path / "bad.py").write_text("def bot(view, rng): raise KeyError(7)")
    command("stellarsiege bad.py:bot --games 1 --seed 0 --on-error forfeit --out a.jsonl")
    assert main(["replay", "a.jsonl", "--game", "0"]) == 0
    second = capsys.readouterr().out.splitlines()[1]
    assert second.startswith("It ends with a forfeit by bad.py:bot") and second.endswith("KeyError: 7")
