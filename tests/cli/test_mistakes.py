"""A user's mistake gets one clear line and a non-zero exit."""

from pathlib import Path

import pytest

import siegekit

MISTAKES = [
    ("paly", 2, "Did you mean 'play'?"),
    ("skirmish", 2, "siegekit play skirmish"),
    ("play", 2, "required: GAME"),
    ("play skirmsh", 2, "Did you mean 'skirmish'?"),
    ("games chess", 2, "The games are"),
    ("play stellarsiege exprt", 2, "Did you mean 'expert'?"),
    ("play stellarsiege humna random", 2, "'human'"),
    ("play stellarsiege random random", 2, "3 players (human, random, random)"),
    ("play skirmish --players 9", 2, "'players'"),
    ("play skirmish --players 3 random random random", 2, "has 3 seats"),
    ("play skirmish --preset 6-players", 2, "Its presets are"),
    ("play stellarsiege --sed 1", 2, "Did you mean '--seed'?"),
    ("play stellarsiege --seed x", 2, "--seed"),
    ("play stellarsiege --ending round", 2, "-o NAME=VALUE"),
    ("play stellarsiege -o endin=round", 2, "Did you mean 'ending'?"),
    ("play stellarsiege -o ending", 2, "extra-round | round"),
    ("play stellarsiege -o ending=soon", 2, "'soon'"),
    ("play stellarsiege --content missing.toml", 1, "missing.toml"),
    ("play stellarsiege --save nowhere/game.json", 1, "no folder"),
    ("play missing.json", 1, "Cannot read 'missing.json'"),
    ("play game.json --seed 1", 2, "keeps its own"),
    ("play junk.txt", 1, "not JSON"),
    ("watch stellarsiege human", 2, "siegekit play"),
    ("watch stellarsiege --seat 2", 2, "seats 0 to 1"),
    ("watch stellarsiege --delay nan", 2, "seconds"),
    ("watch stellarsiege --html .", 1, "is a folder"),
    ("watch stellarsiege --save game.json", 1, "already exists"),
    ("watch stellarsiege missing.py:Bot", 2, "no file missing.py"),
    ("watch stellarsiege broken.py:Bot", 1, "SyntaxError"),
    ("watch stellarsiege bots.py:cheat", 1, "(bots.py:cheat) chose badly"),
    ("watch stellarsiege bots.py:shout", 1, r"line 4 with ValueError: \x1b[2J\nboo"),
    ("arena stellarsiege --games 0", 2, "from 1 up"),
    ("arena stellarsiege --out junk.txt", 1, "not a file of arena results"),
    ("replay game.json extra", 2, "one argument too many"),
    ("replay game.json --html x.html --seat 0", 2, "--seat cannot go with --html"),
    ("replay run.jsonl", 2, "--game 0"),
    ("replay \x1b[2J.json --game 0", 1, r"\x1b[2J.json"),
    ("cards stellarsiege zzz", 2, "Nothing in this pack"),
    ("check missing.toml", 1, "cannot be read"),
    ("check junk.txt", 1, "not valid TOML"),
    ("check empty.toml", 1, "does not name its game"),
]


@pytest.mark.parametrize(("line", "status", "says"), MISTAKES, ids=[line for line, _, _ in MISTAKES])
def test_a_mistake_gets_one_line(cli, line, status, says):
    siegekit.save(siegekit.new_game("stellarsiege", seed=0), "game.json")
    Path("junk.txt").write_text("junk junk\n")
    Path("empty.toml").touch()
    Path("broken.py").write_text("def (")
    Path("bots.py").write_text(
        "def cheat(view, rng):\n    return 'win'\ndef shout(view, rng):\n    raise ValueError('\\x1b[2J\\nboo')\n"
    )
    (message,) = cli(line, status=status).err.splitlines()
    assert message.startswith("siegekit: ") and says in message and message.isprintable()
