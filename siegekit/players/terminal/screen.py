"""The one screen and keyboard that people share."""

import ctypes
import os
import sys

from siegekit.players.terminal.text import printable

_ERASE_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
_BLANK_PAGE = "\n" * 60
_STD_OUTPUT_HANDLE = -11
_PROCESSED_OUTPUT_AND_ESCAPE_CODES = 0x1 | 0x4


def _obeys_escape_codes() -> bool:
    """Whether standard output does. A Windows console must first be told to."""
    if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        kernel32, mode = ctypes.WinDLL("kernel32"), ctypes.c_ulong()
        kernel32.GetStdHandle.restype = ctypes.c_void_p
        console = ctypes.c_void_p(kernel32.GetStdHandle(_STD_OUTPUT_HANDLE))
        return bool(
            kernel32.GetConsoleMode(console, ctypes.pointer(mode))
            and kernel32.SetConsoleMode(console, mode.value | _PROCESSED_OUTPUT_AND_ESCAPE_CODES)
        )
    return True


class Screen:
    """Standard input and output, and whose secrets they may show."""

    def __init__(self) -> None:
        self.seats: set[int] = set()
        """The seats that people play here."""
        self.holder: int | None = None
        """The seat that has the keyboard."""

    @property
    def is_shared(self) -> bool:
        """Whether several people take turns at it."""
        return len(self.seats) > 1

    def say(self, text: object = "") -> None:
        """Show `text`, which cannot steer the terminal."""
        print(printable(text), flush=True)

    def ask(self, prompt: str) -> str:
        """The next line typed. Unlike `input`, it keeps no history in which a rival could find a move."""
        print(printable(prompt), end="", flush=True)
        line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            raise EOFError("The input ended while a person had to decide.")
        if not sys.stdin.isatty():
            print()
        return line.strip()

    def hide_secrets(self) -> None:
        """Wipe a shared screen. One that cannot be wiped is scrolled."""
        if self.is_shared and self.holder is not None:
            print(_ERASE_SCREEN_AND_SCROLLBACK if _obeys_escape_codes() else _BLANK_PAGE, end="", flush=True)

    def hand_to(self, seat: int, label: str) -> None:
        """Wait until `seat` alone is looking. The words are the same whatever it has to decide."""
        self.seats.add(seat)
        if self.is_shared and self.holder != seat:
            self.ask(f"{label}: take the keyboard, and press Enter when nobody else is looking. ")
        self.holder = seat

    def leave(self, seat: int) -> None:
        """Give up a seat. Once all have, the screen is ready for another game."""
        self.seats.discard(seat)
        if not self.seats:
            self.holder = None


SCREEN = Screen()
