"""An argument parser whose complaints are one line long, and the kinds of value that commands share."""

import argparse
from collections.abc import Callable
from typing import NoReturn

from siegekit.kernel.base.errors import OptionError, brief, did_you_mean
from siegekit.kernel.base.words import capitalised


class Parser(argparse.ArgumentParser):
    """One command's arguments. Flags and plain words may come in any order."""

    def __init__(self, *, prog: str, description: str | None) -> None:
        super().__init__(
            prog=prog,
            description=description,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    def read(self, words: list[str]) -> argparse.Namespace:
        """The arguments, or an `OptionError`."""
        arguments, unknown = self.parse_known_intermixed_args(words)
        if unknown:
            self.error(self._objection(unknown[0].partition("=")[0]))
        return arguments

    def _objection(self, word: str) -> str:
        if not word.startswith("-"):
            return f"{brief(word)} is one argument too many"
        flags = [flag for flag in self._option_string_actions if flag.startswith("--")]
        hint = did_you_mean(word.strip("-"), flags)
        if "--option" in flags:
            hint += " A game's own options are given as -o NAME=VALUE"
        return f"there is no flag {brief(word)}.{hint}"

    def error(self, message: str) -> NoReturn:
        end = "" if message.endswith((".", "?")) else "."
        raise OptionError(f"{capitalised(message)}{end} See '{self.prog} --help'.")


def at_least(low: int) -> Callable[[str], int]:
    """Reads a whole number from `low` up."""

    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 19 and int(text) >= low):
            raise argparse.ArgumentTypeError(f"it takes a whole number from {low} up, not {brief(text)}")
        return int(text)

    return read


def seconds(text: str) -> float:
    """Reads a pause of up to an hour."""
    try:
        if 0 <= float(text) <= 3600:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"it takes a number of seconds from 0 to 3600, not {brief(text)}")
