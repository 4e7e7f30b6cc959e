"""The reference is the one that the source gives, and covers all that a running program finds."""

import importlib
import os
import re
import subprocess
import sys

import pytest

import siegekit
from docs import names
from docs.sources import ROOT
from siegekit.kernel import Decision, Event
from siegekit.kernel.table.catalogue import classes_of_game
from tests.released import surface


def pages_in(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """The pages and the complaints. In this process, its syntax trees would slow every later collection."""
    folder = tmp_path_factory.mktemp("reference")
    command = [sys.executable, "-m", "docs.names", folder]
    complaints = subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(ROOT)}, text=True)
    return pages_in(folder), complaints


@pytest.fixture(scope="module")
def pages(written):
    return written[0]


def test_it_is_current(pages):
    kept = pages_in(names.FOLDER)
    stale = [name for name in kept | pages if kept.get(name) != pages.get(name)]
    assert stale == [], "Run: python -m docs.names"


def test_every_public_name_has_a_docstring(written):
    assert written[1].splitlines() == []


def test_every_exported_name_is_on_its_page(pages):
    for module in set(surface.public_modules()) - set(surface.NEEDS_AN_EXTRA):
        words = set(re.findall(r"\w+", pages[f"{names.page_of(module)}.md"]))
        assert set(importlib.import_module(module).__all__) - words == set(), module


@pytest.mark.parametrize("name", siegekit.GAMES)
def test_a_game_has_a_row_for_each_move_prompt_event_field_of_its_view_and_weight(name, pages):
    game, text = (
        siegekit.new_game(name, seed=1),
        pages[f"{name}.md"] + pages["kernel.md"] + pages["siegekit.md"],
    )
    kinds = [*classes_of_game(game.spec, Event).values(), *classes_of_game(game.spec, Decision).values()]
    kinds = [kind for kind in kinds if not any(kind in other.__mro__[1:] for other in kinds)]
    expected = {kind.__name__ for kind in (*kinds, *map(type, game.spec.moves))}
    expected |= {*game.view(0).to_dict()["position"]}
    expected |= {*getattr(getattr(siegekit, name).HeuristicPlayer(), "weights", ())}
    assert expected - set(re.findall(r"^\| `(\w+)", text, re.MULTILINE)) == set()


@pytest.mark.parametrize("name", siegekit.GAMES)
def test_every_event_can_be_imported(name):
    kinds = classes_of_game(siegekit.new_game(name).spec, Event).values()
    events = {kind for kind in kinds if not any(kind in other.__mro__[1:] for other in kinds)}
    faces = getattr(siegekit, name), siegekit.kernel
    exported = [getattr(face, each) for face in faces for each in face.__all__]
    assert [event for event in events if event not in exported] == []


def test_rows_give_signatures_defaults_secrets_and_meanings(pages):
    assert "| `view(seat: int) -> V` | What `seat` knows. |" in pages["siegekit.md"]
    assert "| `Deploy` | `ships: int`, `more: bool = False` | Add Ships" in pages["skirmish.md"]
    assert "only it sees. Secret: `action`. |" in pages["skirmish.md"]
    assert (
        "`play(game: Game[Any], players: Collection[Player | None], *, seed: int | None = None)"
        in pages["siegekit.md"]
    )
