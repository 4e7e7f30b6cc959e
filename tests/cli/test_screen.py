"""Wiping a shared screen on Windows, against a stand-in for its console."""

import ctypes
import io
from types import SimpleNamespace

import pytest

from siegekit.players.terminal import screen


@pytest.mark.parametrize(("accepts", "wipe"), [(1, "\x1b[H\x1b[2J\x1b[3J"), (0, "\n" * 60)])
def test_escape_codes_are_turned_on_first_or_else_not_sent(accepts, wipe, monkeypatch):
    out, modes = io.StringIO(), []

    def get_mode(console, mode):
        mode.contents.value = 0x2
        return 1

    def set_mode(console, mode):
        modes.append((console.value, mode, out.getvalue()))
        return accepts

    kernel32 = SimpleNamespace(
        GetStdHandle=lambda number: {-11: 7}[number], GetConsoleMode=get_mode, SetConsoleMode=set_mode
    )
    terminal = SimpleNamespace(isatty=lambda: True)
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: kernel32, raising=False)
    monkeypatch.setattr(screen, "sys", SimpleNamespace(platform="win32", stdout=terminal))
    monkeypatch.setattr("sys.stdout", out)
    monkeypatch.delenv("TERM", raising=False)
    shared = screen.Screen()
    shared.seats, shared.holder = {0, 1}, 0
    shared.hide_secrets()
    assert (modes, out.getvalue()) == ([(7, 0x7, "")], wipe)
