"""Writing saves and replays without destroying somebody's other files."""

import itertools
import os
import re
from collections.abc import Sequence
from pathlib import Path

import siegekit
from siegekit.cli.output import say
from siegekit.kernel.base.errors import SaveError
from siegekit.kernel.base.files import is_read_only, write_atomically
from siegekit.kernel.table.game import AnyGame
from siegekit.replay import to_html

_PICTURES_WORTH_A_WORD = 2_000
_PAGE_OPENING = re.compile(rb'<!doctype html>\s*<html [^>]*data-siegekit="(\w+)"')


def path_of(text: str) -> Path:
    """A file's name as typed, with `~` for the home folder."""
    return Path(os.path.expanduser(text))


def check_writable(path: Path) -> None:
    """Refuse now what could not be written later."""
    if os.path.isdir(path):
        raise SaveError(f"Cannot write {path}: it is a folder.")
    if not os.path.isdir(path.parent):
        raise SaveError(f"Cannot write {path}: there is no folder {path.parent}.")
    if not os.access(path.parent, os.W_OK):
        raise SaveError(f"Cannot write {path}: its folder is read-only.")
    if is_read_only(path):
        raise SaveError(f"Cannot write {path}: it is read-only.")


def contents(path: Path, limit: int = -1) -> bytes | None:
    """The first bytes of a file, or None if there is none to read."""
    try:
        if path.is_file():
            with path.open("rb") as file:
                return file.read(limit)
    except (OSError, ValueError):
        pass
    return None


class SaveSlot:
    """Where one sitting saves its game. It replaces only files that it resumed or wrote, if unchanged since."""

    def __init__(self) -> None:
        self.path: Path | None = None
        self._own: dict[str, bytes | None] = {}

    def adopt(self, path: Path) -> None:
        """Save to `path` from now on: what it holds is this game."""
        self.path = path
        self._own[os.path.realpath(path)] = contents(path)

    def aim_at(self, path: Path) -> None:
        """Save to `path` from now on, unless it holds something else."""
        self._check(path)
        self.path = path

    def write(self, game: AnyGame, path: Path | None = None) -> Path:
        """Save to `path`, or else to the present file, or else to a new one in the working folder."""
        if path is not None:
            self._check(path)
        elif self.path is not None and self._is_free(self.path) and os.access(self.path.parent, os.W_OK):
            path = self.path
        else:
            path = _new_path(game.spec.name)
        siegekit.save(game, path)
        self.adopt(path)
        return path

    def _check(self, path: Path) -> None:
        check_writable(path)
        if not self._is_free(path):
            raise SaveError(f"{path} already exists, and is left alone. Choose another name, or delete it.")

    def _is_free(self, path: Path) -> bool:
        if not os.path.lexists(path):
            return True
        own = self._own.get(os.path.realpath(path))
        return own is not None and not is_read_only(path) and own == contents(path, len(own) + 1)


def _new_path(name: str) -> Path:
    paths = (
        Path(f"{name}.json" if number == 1 else f"{name}-{number}.json") for number in itertools.count(1)
    )
    return next(path for path in paths if not os.path.lexists(path))


def check_page_path(path: Path, kind: str = "replay", noun: str = "a replay") -> None:
    """A web page may replace an empty file or another page of its kind, and nothing else."""
    check_writable(path)
    opening = contents(path, 200)
    page = _PAGE_OPENING.match(opening or b"")
    if os.path.lexists(path) and opening != b"" and not (page and page[1] == kind.encode()):
        raise SaveError(f"{path} exists and is not {noun}, so it is left alone. Choose another name.")


def write_file(path: Path, text: str) -> None:
    """Write a file whole, or leave it as it was."""
    try:
        write_atomically(path, text.encode())
    except OSError as error:
        raise SaveError(f"Cannot write {path}: {error.strerror or error}.") from None


def write_replay(game: AnyGame, path: Path, names: Sequence[str] | None = None) -> None:
    """Write the game as a web page."""
    check_page_path(path)
    if (pictures := len(game.history) * (game.spec.num_players + 1)) > _PICTURES_WORTH_A_WORD:
        say(f"Drawing {pictures:,} pictures...")
    write_file(path, to_html(game, names=names))
    say(f"Wrote {path}: open it in a browser.")
