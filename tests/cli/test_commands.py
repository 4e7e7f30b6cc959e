"""Every command but `play`."""

import json
import shlex
from pathlib import Path

import pytest

import siegekit
from siegekit.cli import options
from siegekit.cli.program import COMMANDS
from siegekit.games import game_module
from siegekit.players import RandomPlayer
from siegekit.replay import to_html
from tests.presets import GAMES, PRESETS
from tests.replay.games import played, with_broken_history

WATCH = "watch stellarsiege random --seed 5"
PACK = 'format = 1\ngame = "stellarsiege"\nextends = "default"\n[[aliens]]\nname = "Extra"\ncopies = {}\n'
PACK += 'effect = {{ type = "soldier", target = "you", action = "draw", numbers = [1, 2] }}\n'


def watched():
    game = siegekit.new_game("stellarsiege", seed=5)
    siegekit.play(game, [RandomPlayer(), RandomPlayer()])
    return game


def story(view):
    return " ".join(" ".join(map(str, (*view.events, view))).split())


@pytest.mark.parametrize("command", COMMANDS)
def test_help(cli, command):
    assert f"  {command} " in cli("").out
    assert cli(f"{command} -h").out == cli(f"help {command}").out
    assert cli(f"{command} --help").out.startswith(f"usage: siegekit {command}")


@pytest.mark.parametrize("name", GAMES)
def test_games_lists_every_preset_and_option(cli, name):
    names = [*game_module(name).PRESETS, *siegekit.new_game(name).spec.options]
    for result in (cli("games"), cli(f"games {name}")):
        assert all(each in result.out for each in names)
        assert max(map(len, result.out.splitlines())) <= 80


def test_games_explains_an_option(cli):
    assert "first_player = 0 | 1 | none (default: 0) The seat that opens" in cli("games stellarsiege").words


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_every_option_of_every_preset_reads_back_as_it_is_listed(name, preset):
    types = options.option_types(name)
    for key, value in siegekit.new_game(name, seed=0, **preset).spec.options.items():
        assert options.value_of(options.spelled(value), types[key]) == value


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (
            "stellarsiege -o Planets=ABABABAB -o first-player=none",
            {"planets": "abababab", "first_player": None},
        ),
        ("stellarsiege -o planets=siptou,", {"planets": ["Siptou"]}),
        ("skirmish --preset 5-players --players 4", {"players": 4}),
        ("conquest --preset solo -o apocalypse", {"mode": "cooperative", "players": 1, "apocalypse": True}),
    ],
)
def test_options_and_presets(cli, flags, expected):
    cli(f"watch {flags} random --max-steps 1 --save game.json")
    assert (
        siegekit.load("game.json").spec.options
        == siegekit.new_game(flags.split()[0], **expected).spec.options
    )


def test_watch_tells_the_game_that_the_seed_gives(cli):
    game = watched()
    assert story(game.referee_view()) in cli(f"{WATCH} --save game.json --html game.html").words
    assert Path("game.json").read_text() == siegekit.dumps(game)
    assert Path("game.html").read_text(encoding="utf-8") == to_html(game, names=["random", "random"])
    assert story(game.view(1)) in cli(f"{WATCH} --seat 1").words


def test_replay_tells_a_save_to_any_step_from_any_seat(cli):
    siegekit.save(played(steps=30), "game.json")
    assert story(played(steps=30).referee_view()) in cli("replay game.json").words
    assert story(played(steps=7).view(0)) in cli("replay game.json --step 7 --seat 0").words
    assert "steps 0 to 30" in cli("replay game.json --step 31", status=2).err
    assert cli("replay game.json --step 7 --tables").out.count("Stellar Siege, round") > 2


def test_a_seat_is_told_only_its_own_moves(cli):
    game = played(steps=30)
    siegekit.save(game, "game.json")
    for flags, seats in (("", (0, 1)), ("--seat 1", (1,))):
        told = [
            line for line in cli(f"replay game.json --moves {flags}").out.splitlines() if line[:5] == "Step "
        ]
        steps = enumerate(game.history, 1)
        assert told == [f"Step {step}, seat {seat}: {move}" for step, (seat, move) in steps if seat in seats]


@pytest.mark.parametrize("flags", ["", "--html game.html"])
def test_replay_says_what_it_cannot_show(cli, flags):
    siegekit.save(played(steps=9, log=False), "silent.json")
    siegekit.save(with_broken_history(played(steps=9)), "old.json")
    assert "kept no log" in cli(f"replay silent.json {flags}").words
    assert "first 9 moves cannot be replayed" in cli(f"replay old.json {flags}").words


def test_a_page_never_replaces_anything_but_a_replay(cli):
    siegekit.save(played(steps=1), "game.json")
    assert "is not a replay" in cli("replay game.json --html game.json", status=1).err
    assert len(siegekit.load("game.json").history) == 1


def test_arena_reports_and_any_of_its_games_can_be_replayed(cli):
    report = siegekit.arena.run(
        "stellarsiege", {"random": RandomPlayer(), "random #2": RandomPlayer()}, games=4, seed=1
    )
    result = cli("arena stellarsiege random random --games 4 --seed 1 --json --out run.jsonl")
    assert [row["win_rate"] for row in json.loads(result.out)] == [
        row["win_rate"] for row in report.to_records()
    ]
    line = list(siegekit.arena.read_games("run.jsonl"))[3]
    assert story(siegekit.arena.replay(line).referee_view()) in cli("replay run.jsonl --game 3").words
    assert "it holds 4 games" in cli("replay run.jsonl --game 4", status=2).err
    assert "heuristic" in cli("arena stellarsiege random --against heuristic --games 2").out


def test_a_failure_in_the_arena_comes_with_the_command_that_repeats_it(cli):
    Path("bot.py").write_text("def choose(view, rng):\n    raise ValueError(view.hand)\n")
    (line,) = cli("arena stellarsiege random bot.py:choose -o ending=round", status=1).err.splitlines()
    cause, _, command = line.partition(". To see that game: siegekit ")
    repeated = cli(shlex.split(command), status=1).err
    assert "Traceback" in repeated and cause.partition("game 0: ")[2] in repeated


def test_cards(cli):
    pack = siegekit.stellarsiege.load_content()
    everything, planets = cli("cards stellarsiege").words, cli("cards stellarsiege planets").words
    assert all(entry.description in everything for entry in (*pack.aliens, *pack.planets))
    assert pack.planets[0].name in planets and pack.aliens[0].name not in planets


def test_check_passes_a_sound_pack_and_names_a_fault(cli):
    Path("mine.toml").write_text(PACK.format(9))
    assert "mine.toml is a sound pack for stellarsiege" in cli("check mine.toml").out
    Path("mine.toml").write_text(PACK.format('"many"'))
    assert "mine.toml: aliens 'Extra', copies" in cli("check mine.toml", status=1).err
