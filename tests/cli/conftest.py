import io
import sys
from types import SimpleNamespace

import pytest

from siegekit.cli import main
from siegekit.players.terminal.screen import SCREEN


class Keyboard(io.TextIOBase):
    """Gives out lines, and then the end of input. A function among them is run, and gives its line."""

    def __init__(self, lines):
        self.lines = iter(lines)

    def readline(self):
        line = next(self.lines, None)
        return "" if line is None else f"{line() if callable(line) else line}\n"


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
