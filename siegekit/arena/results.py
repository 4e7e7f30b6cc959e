"""The results file: JSON Lines, with a header and then one line a game, in the order of the schedule."""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, TextIO, TypeAlias, TypeVar

from attrs import asdict
from cattrs import Converter, transform_error

from siegekit.arena.lines import FORMAT, KIND, Header, Played
from siegekit.arena.report import Report
from siegekit.arena.tally import Tally
from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.errors import OptionError, SaveError, brief

FilePath: TypeAlias = str | os.PathLike[str]
L = TypeVar("L", Header, Played)

_OPENING = json.dumps({"kind": KIND}, separators=(",", ":"))[:-1]
_LONGEST_HEADER = 1 << 26
_ADDED = ("movers", "texts", "sides", "rules", "cause")


@remembered
def _converter() -> Converter:
    converter = Converter()
    for kind in (int, str, bool):
        converter.register_structure_hook(kind, _exactly)
    return converter


def _exactly(value: object, kind: type) -> object:
    if type(value) is not kind:
        raise TypeError
    return value


class Line(dict[str, Any]):
    """A game's line as a dict. It also carries its file's pack, as JSON, for `replay`."""

    pack: str | None = None


def as_dict(line: Header | Played) -> dict[str, Any]:
    """A line as plain data, without the keys that its format lacks."""
    data = asdict(line, recurse=False)
    if data.get("forfeit"):
        data["forfeit"] = asdict(data["forfeit"])
    if line.format == 1:
        for part in (data, data.get("forfeit") or {}):
            for key in _ADDED:
                part.pop(key, None)
    return data


def lines_of(games: Iterable[Played], header: Header) -> Iterator[Line]:
    """Games as users get them."""
    pack = None if header.content is None else json.dumps(header.content)
    for game in games:
        line = Line(as_dict(game))
        line.pack = pack
        yield line


def parsed(kind: type[L], line: str | bytes | Mapping[str, object], where: str) -> L:
    """A line of that kind, or a `SaveError` that begins with `where`."""
    try:
        data = line if isinstance(line, Mapping) else json.loads(line)
    except (ValueError, TypeError, RecursionError) as error:
        raise SaveError(f"{where} is not a line of JSON: {error}.") from None
    if not isinstance(data, Mapping) or type(version := data.get("format")) is not int or version < 1:
        raise SaveError(f"{where} is not a line of arena results: those have a whole number as 'format'.")
    if version > FORMAT:
        raise SaveError(
            f"{where} is in format {version}, and this siegekit reads up to {FORMAT}: upgrade it."
        )
    try:
        return _converter().structure(data, kind)
    except Exception as error:
        faults = "; ".join(transform_error(error)[:3])
        raise SaveError(
            f"{where} is not a {'header' if kind is Header else 'game'} line: {faults}."
        ) from None


def _is_torn(line: str) -> bool:
    """Whether `line` was being written when a run was killed: it has no end, and its object is not closed."""
    if line.endswith(("\n", "\r")) or not line.startswith(("{", "\0")):
        return False
    try:
        json.JSONDecoder().raw_decode(line)
    except (ValueError, RecursionError):
        return True
    return False


class ResultsFile:
    """An open results file, as bytes and as text. Blank lines do not count, nor does a torn last line."""

    def __init__(self, file: BinaryIO, text: TextIO, name: str) -> None:
        self._file, self._text, self.name = file, text, name
        self._number = 0
        self._torn = ""
        self._ended = True
        self._lines = self._read_lines()
        self.header = self._read_header()

    def _read_lines(self) -> Iterator[str]:
        try:
            while line := self._text.readline(_LONGEST_HEADER):
                self._number += 1
                if len(line) < _LONGEST_HEADER and _is_torn(line):
                    self._torn = line
                    return
                self._ended = line.endswith(("\n", "\r"))
                if not line.isspace():
                    yield line
        except UnicodeDecodeError:
            raise SaveError(f"{self.name} is not a file of arena results: those are UTF-8 text.") from None
        except OSError as error:
            raise SaveError(f"Cannot read {self.name}: {error.strerror}.") from error

    @property
    def _where(self) -> str:
        return f"Line {self._number} of {self.name}"

    def _read_header(self) -> Header | None:
        line = next(self._lines, "")
        just_begun = self._number == bool(self._torn) and _OPENING.startswith(self._torn[: len(_OPENING)])
        if not line and just_begun:
            return None
        if KIND not in line:
            raise SaveError(
                f"{self.name} is not a file of arena results: it does not begin with their header."
            )
        header = parsed(Header, line, self._where)
        seats = sorted(seat for team in header.teams for seat in team)
        by_entrant = (header.players, header.code, header.data)
        if not (
            header.games_per_deal > 0
            and header.seed.removeprefix("-").isdecimal()
            and len(header.seed) < 100
            and header.teams
            and all(header.teams)
            and seats == list(range(len(header.seat_names)))
            and all(values is None or len(values) == len(header.entrants) for values in by_entrant)
        ):
            raise SaveError(f"{self._where} holds impossible settings.")
        return header

    def games(self) -> Iterator[Played]:
        """Every whole game line, checked against the header."""
        if self.header is None:
            return
        for index, line in enumerate(self._lines):
            if line.removeprefix("\ufeff").startswith(_OPENING):
                raise SaveError(
                    f"{self._where} begins another run. Keep each run in a file of its own: ratings take several."
                )
            game = parsed(Played, line, self._where)
            if game.index != index:
                raise SaveError(
                    f"{self._where} holds game {game.index}, not {index}: a line was added or removed."
                )
            if not all(-1 <= reward <= 1 for reward in game.rewards):
                raise SaveError(f"{self._where} holds a reward that is no number from -1 to 1.")
            if not _fits(game, self.header):
                raise SaveError(f"{self._where} does not belong to the run that line 1 describes.")
            yield game

    def resume(self, header: Header) -> None:
        """Make ready to append, once `games` has been read to its end."""
        if self._torn:
            with self._writing():
                self._file.truncate(self._file.seek(0, os.SEEK_END) - len(self._torn.encode()))
        if self.header is None:
            self.header = header
            self.append(header)

    def append(self, line: Header | Played) -> None:
        """Write one line through to the operating system, where a kill cannot lose it."""
        text = json.dumps(as_dict(line), separators=(",", ":"))
        rest = (f"{text}\n" if self._ended else f"\n{text}\n").encode()
        self._ended = True
        with self._writing():
            while rest:
                rest = rest[self._file.write(rest) :]

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise SaveError(
                f"Cannot write {self.name}: {error.strerror}. The games written so far are safe: mend that, and"
                " repeat the run to resume it."
            ) from error


def _fits(game: Played, header: Header) -> bool:
    seats = len(header.seat_names)
    by_seat = (game.entrants, game.rewards, game.decisions, game.seconds, game.cpu_seconds)
    return (
        game.fingerprint == header.fingerprint
        and all(len(values) == seats for values in by_seat)
        and all(name in header.entrants for name in (*game.entrants, *(game.sides or ())))
        and (game.sides is None or len(game.sides) == len(header.teams))
        and all(values is None or len(values) == len(game.moves) for values in (game.movers, game.texts))
        and all(0 <= seat < seats for seat in game.winners)
        and (game.forfeit is None or 0 <= game.forfeit.seat < seats)
    )


@contextmanager
def opened(path: FilePath, *, writing: bool = False) -> Iterator[ResultsFile]:
    """The results file at `path`. For `writing` it is created if need be, and closed to other runs."""
    if not isinstance(path, str | os.PathLike):
        raise OptionError(f"A results file is given by its path, not {brief(path)}.")
    name = os.fsdecode(path)
    try:
        if os.path.exists(name) and not os.path.isfile(name):
            raise OSError(0, "it is not a regular file")
        if writing:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
        file = open(name, "a+b" if writing else "rb", 0)  # noqa: SIM115 - the body's errors are not ours to word.
    except OSError as error:
        raise SaveError(f"Cannot open {name}: {error.strerror}.") from error
    with file:
        if writing:
            _lock(file.fileno(), name)
        file.seek(0)
        with open(file.fileno(), encoding="utf-8-sig", newline="", closefd=False) as text:
            yield ResultsFile(file, text, name)


def _lock(descriptor: int, name: str) -> None:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise SaveError(
                f"Another run is writing to {name}: wait for it, or pass another 'out'."
            ) from None
        except OSError:
            return  # Some network file systems have no locks. Reading still detects a game written twice.


def read_games(path: FilePath) -> Iterator[dict[str, Any]]:
    """Each game of a results file as a dict, one at a time."""
    with opened(path) as file:
        if file.header is not None:
            yield from lines_of(file.games(), file.header)


def read_report(path: FilePath) -> Report:
    """The report on a results file's whole deals. It needs neither the players nor the game."""
    with opened(path) as file:
        if file.header is None:
            raise SaveError(f"{file.name} holds no results yet.")
        tally = Tally(file.header)
        for game in file.games():
            tally.add(game)
    return tally.report()
