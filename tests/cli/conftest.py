import sys
from types import SimpleNamespace

import pytest

from siegekit.cli import main
from siegekit.players import TerminalPlayer
from siegekit.players.terminal.screen import SCREEN
from tests.cli.keyboard import Keyboard, shown


@pytest.fixture(autouse=True)
def empty_room(tmp_path, monkeypatch):
    """An empty working folder, and nobody at the screen."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    for seat in list(SCREEN.seats):
        SCREEN.leave(seat)


@pytest.fixture
def typing(monkeypatch):
    def choose(self, view, rng):
        shown["view"] = view
        return real_choose(self, view, rng)

    real_choose = TerminalPlayer.choose
    monkeypatch.setattr(TerminalPlayer, "choose", choose)
    shown.clear()
    return lambda lines: monkeypatch.setattr(sys, "stdin", Keyboard(lines))


@pytest.fixture
def cli(capsys, typing):
    def run(line, keys=(), status=0):
        typing(keys)
        returned = main(line.split() if isinstance(line, str) else line)
        out, err = capsys.readouterr()
        assert returned == status, err
        return SimpleNamespace(out=out, err=err, words=" ".join(out.split()))

    return run
