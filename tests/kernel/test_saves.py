"""Saves as editors, crashes and other releases leave them."""

import json
import os
import pickle
import time

import pytest
from hypothesis import given, settings, strategies as st

import siegekit
from examples.new_game import Standoff
from siegekit import Rng, SaveError, stellarsiege
from siegekit.cli import saving
from siegekit.games import game_module
from tests.packs.strategies import junk, mangled

GAME = stellarsiege.new_game(seed=2**70, planets="bbbbbbbb")
GAME.rollout(Rng(0), 40)
TEXT = siegekit.dumps(GAME)


def edited(path, value):
    """The save with the value at a path of keys replaced, or passed through a function."""
    data = holder = json.loads(TEXT)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value(holder[path[-1]]) if callable(value) else value
    return json.dumps(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "layout", [{}, {"indent": 4, "sort_keys": True}, {"indent": "\t", "ensure_ascii": False}]
)
def test_a_save_survives_an_editor(tmp_path, encoding, layout):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(json.loads(TEXT), **layout), encoding=encoding, newline="\r\n")
    loaded = siegekit.load(path)
    assert (loaded.seed, loaded.history, loaded.can_undo) == (2**70, GAME.history, True)
    assert siegekit.dumps(loaded) == siegekit.dumps(siegekit.loads("\ufeff" + TEXT)) == TEXT


TABLE = ("position", "table")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXT[:-100], "cut short"),
        ("", "not JSON"),
        (b"\xff\xfe\x00", "not JSON"),
        ("[]", "not a siegekit save"),
        ('{"format": 1, "game": "stellarsiege", "rules": 1}', "lacks the key"),
        (None, "A save is text"),
        (edited(["format"], 2), "Upgrade siegekit"),
        (edited(["rules"], 99), "Upgrade siegekit"),
        (edited(["game"], "chess"), "game="),
        (edited(["seed"], "seven"), "seed"),
        (edited(["max_steps"], 10), "max_steps"),
        (edited(["options", "ending"], "never"), "ending"),
        (edited(["content", "aliens"], []), "too few"),
        (edited([*TABLE, "zones", "draw pile 0"], lambda pile: pile[1:]), "not conserved"),
        (edited([*TABLE, "zones", "hand 0"], ["aliens/Wizard"]), "Wizard"),
        (edited([*TABLE, "fields", "active"], 2), "from 0 to 1"),
        (edited([*TABLE, "fields", "round"], "3"), "round"),
        (edited([*TABLE, "fields", "planets"], lambda row: row[::-1]), "numbered"),
        (edited([*TABLE, "agenda"], []), "nobody has a decision"),
        (edited([*TABLE, "agenda", 0, "$"], "os.system"), "known task"),
        (edited([*TABLE, "memory"], {"hand 0": [[], ["aliens/Roamer"] * 3, []]}), "remembers"),
        (edited(["position", "rng", "key"], "zz"), "hexadecimal"),
        (edited(["position", "rng", "drawn"], 7), "changed after it was written"),
        (edited(["options"], {}), "changed after it was written"),
        (edited(["events", "seen", 0, 0], 9999), "events.seen"),
        (edited(["history", "moves", 0, 1], "resign"), "resign"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)
def test_a_bad_save_names_its_fault(text, message):
    with pytest.raises(SaveError, match=message):
        siegekit.loads(text)


@st.composite
def games(
    draw,
):
    """A game of any preset, some way in. It shrinks to the first preset's opening position."""
    module = game_module(draw(st.sampled_from(siegekit.GAMES)))
    options = draw(st.sampled_from(list(module.PRESETS.values())))
    game = module.new_game(seed=draw(st.integers(0, 2**70)), log=draw(st.booleans()), **options)
    game.rollout(Rng(draw(st.integers(0, 99))), draw(st.integers(0, 150)))
    return game


@settings(max_examples=15)
@given(games())
def test_any_game_comes_back_whole_with_the_same_future(game):
    text = siegekit.dumps(game)
    for twin in (siegekit.loads(text), pickle.loads(pickle.dumps(game))):
        assert (siegekit.dumps(twin), twin.can_undo) == (text, game.can_undo)
        original = game.clone()
        original.rollout(Rng(1), 30)
        twin.rollout(Rng(1), 30)
        assert (twin.referee_view(), twin.history) == (original.referee_view(), original.history)


@settings(max_examples=250)
@given(
    mangled(st.just(TEXT).map(json.loads), junk("$", "end-turn", "hand 0", "aliens/Roamer")), st.booleans()
)
def test_any_damage_is_refused_or_harmless(data, on_purpose):
    if on_purpose:
        data.pop("checksum", None)
    try:
        game = siegekit.loads(json.dumps(data))
    except SaveError:
        return
    game.rollout(Rng(1))
    assert game.is_over
    assert game.view(0).to_dict()["is_over"]


@pytest.mark.parametrize(
    ("text", "message"), [(" " * (33 << 20), "32 MB"), ("[" * 1_000_000, "nested")], ids=["huge", "deep"]
)
def test_absurd_files_are_refused_at_once(tmp_path, text, message):
    (tmp_path / "game.json").write_text(text)
    started = time.process_time()
    with pytest.raises(SaveError, match=message):
        siegekit.load(tmp_path / "game.json")
    assert time.process_time() - started < 1


def test_a_deliberate_edit_loads_without_its_checksum():
    data = json.loads(edited([*TABLE, "fields", "round"], 99))
    del data["checksum"]
    assert siegekit.loads(json.dumps(data)).view(0).round == 99


def test_a_finished_game_survives_javascripts_numbers_but_not_leftover_tasks():
    game = GAME.clone()
    game.rollout(Rng(0))
    data = json.loads(siegekit.dumps(game), parse_float=lambda text: int(float(text)))
    assert siegekit.loads(json.dumps(data)).outcome == game.outcome
    data["position"]["table"]["agenda"] = json.loads(TEXT)["position"]["table"]["agenda"]
    with pytest.raises(SaveError, match="tasks remain"):
        siegekit.loads(json.dumps(data))


@pytest.mark.parametrize(
    ("path", "value"), [(["start", "table", "fields", "last_round"], 9), (["events_before_start"], 10)]
)
def test_a_start_that_todays_rules_reject_costs_only_undo(path, value):
    game = siegekit.loads(edited(["history", *path], value))
    assert (game.can_undo, game.history, game.referee_view()) == (False, GAME.history, GAME.referee_view())


def test_a_history_that_misses_the_position_is_kept_but_not_undone():
    game = siegekit.loads(edited(["history", "moves"], lambda moves: moves[:-1]))
    assert (game.can_undo, game.history, game.referee_view()) == (
        False,
        GAME.history[:-1],
        GAME.referee_view(),
    )
    game.rollout(Rng(0), 1)
    game = siegekit.loads(siegekit.dumps(game))
    game.undo()
    assert (game.can_undo, game.referee_view()) == (False, GAME.referee_view())


def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    siegekit.save(GAME, path)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(SaveError, match="No space left"):
        siegekit.save(stellarsiege.new_game(), path)
    assert (path.read_text(), list(tmp_path.iterdir())) == (TEXT, [path])


@pytest.mark.parametrize("write", [siegekit.save, saving.write_replay])
def test_a_read_only_file_is_not_replaced(tmp_path, write):
    path = tmp_path / "keep"
    write(stellarsiege.new_game(seed=1), path)
    before = path.read_bytes()
    path.chmod(0o444)
    with pytest.raises(SaveError, match="it is read-only"):
        write(GAME, path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_a_sitting_resumed_from_a_read_only_file_saves_elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path, slot = tmp_path / "keep.json", saving.SaveSlot()
    siegekit.save(GAME, path)
    path.chmod(0o444)
    slot.adopt(path)
    assert siegekit.load(slot.write(stellarsiege.new_game(seed=5))).seed == 5
    assert path.read_text() == TEXT


def test_missing_places_are_save_errors(tmp_path):
    with pytest.raises(SaveError, match="Cannot read"):
        siegekit.load(tmp_path / "nothing.json")
    for path in (tmp_path, tmp_path / "no folder" / "game.json"):
        with pytest.raises(SaveError, match="Cannot write"):
            siegekit.save(GAME, path)


def test_a_sixth_game_loads_with_its_rules_and_migrates():
    class Renamed(Standoff):
        version = 2

        @classmethod
        def migrate(cls, save):
            for snapshot in (save["position"], save["history"]["start"]):
                fields = snapshot["table"]["fields"]
                fields["wins"] = fields.pop("tricks")
            return save

    game = Standoff.new_game(seed=1)
    game.rollout(Rng(0), 3)
    old = json.loads(siegekit.dumps(game).replace('"wins"', '"tricks"'))
    del old["checksum"]
    loaded = siegekit.loads(json.dumps(old), game=Renamed)
    assert (loaded.view(0).to_dict(), loaded.can_undo) == (game.view(0).to_dict(), True)
    with pytest.raises(SaveError, match="not of 'standoff'"):
        siegekit.loads(TEXT, game=Standoff)
