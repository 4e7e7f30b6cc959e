"""Scripted typing."""

import io

shown = {}
"""The `view` on which a person last had to decide."""


class Keyboard(io.TextIOBase):
    """Gives out lines, and then the end of input. A function among them is run, and gives its line."""

    def __init__(self, lines):
        self.lines = iter(lines)

    def readline(self):
        line = next(self.lines, None)
        return "" if line is None else f"{line() if callable(line) else line}\n"


def first_move():
    return str(shown["view"].legal_moves()[0]) if shown else ""
