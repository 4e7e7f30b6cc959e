"""The results file: JSON Lines, with a header and then one line a game, in the order of the schedule."""

import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, TypeAlias, TypeVar

from attrs import asdict
from cattrs import Converter, transform_error

from siegekit.arena.lines import FORMAT, KIND, Header, Played
from siegekit.arena.report import Report
from siegekit.arena.tally import Tally
from siegekit.games import GameRef, new_game
from siegekit.kernel import Game
from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.errors import IllegalMoveError, OptionError, SaveError, brief

FilePath: TypeAlias = str | os.PathLike[str]
L = TypeVar("L", Header, Played)

_OPENING = json.dumps({"kind": KIND}, separators=(",", ":"))[:-1].encode()
_LONGEST_HEADER = 1 << 20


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


def as_dict(line: Header | Played) -> dict[str, Any]:
    """A line as plain data."""
    data = asdict(line, recurse=False)
    if data.get("forfeit"):
        data["forfeit"] = asdict(data["forfeit"])
    return data


def _parsed(kind: type[L], line: str | bytes | Mapping[str, object], where: str) -> L:
    try:
        data = line if isinstance(line, Mapping) else json.loads(line)
    except (ValueError, TypeError, RecursionError) as error:
        raise SaveError(f"{where} is not a line of JSON: {error}.") from None
    if not isinstance(data, Mapping) or type(version := data.get("format")) is not int or version < 1:
        raise SaveError(f"{where} is not a line of arena results.")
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


class ResultsFile:
    """An open results file. A last line with no line end was torn by a kill, and does not count."""

    def __init__(self, file: BinaryIO, name: str) -> None:
        self._file, self.name = file, name
        self._end = 0
        self.header = self._read_header()

    def _read_header(self) -> Header | None:
        self._file.seek(0)
        line = self._file.readline(_LONGEST_HEADER)
        whole = line.endswith(b"\n")
        if not whole and len(line) < _LONGEST_HEADER and _OPENING.startswith(line[: len(_OPENING)]):
            return None
        if not whole or KIND.encode() not in line:
            raise SaveError(f"{self.name} is not a file of arena results.")
        header = _parsed(Header, line, f"Line 1 of {self.name}")
        seats = sorted(seat for team in header.teams for seat in team)
        if not (
            header.games_per_deal > 0
            and header.seed.removeprefix("-").isdecimal()
            and len(header.seed) < 100
            and all(header.teams)
            and seats == list(range(len(header.seat_names)))
        ):
            raise SaveError(f"Line 1 of {self.name} holds impossible settings.")
        self._end = len(line)
        return header

    def games(self) -> Iterator[Played]:
        """Every whole game line, checked against the header."""
        if self.header is None:
            return
        for index, line in enumerate(self._file):
            if not line.endswith(b"\n"):
                return
            where = f"Line {index + 2} of {self.name}"
            game = _parsed(Played, line, where)
            if game.index != index:
                raise SaveError(f"{where} holds game {game.index}, not {index}: a line was added or removed.")
            if not _fits(game, self.header):
                raise SaveError(f"{where} does not belong to the run that line 1 describes.")
            self._end += len(line)
            yield game

    def resume(self, header: Header) -> None:
        """Make ready to append, once `games` has been read to its end."""
        self._file.seek(self._end)
        self._file.truncate()
        if self.header is None:
            self.header = header
            self.append(header)

    def append(self, line: Header | Played) -> None:
        """Write one line through to the operating system, where a kill cannot lose it."""
        self._file.write(json.dumps(as_dict(line), separators=(",", ":")).encode() + b"\n")
        self._file.flush()


def _fits(game: Played, header: Header) -> bool:
    seats = len(header.seat_names)
    by_seat = (game.entrants, game.rewards, game.decisions, game.seconds, game.cpu_seconds)
    return (
        game.fingerprint == header.fingerprint
        and all(len(values) == seats for values in by_seat)
        and all(name in header.entrants for name in game.entrants)
        and all(0 <= seat < seats for seat in game.winners)
        and all(-1 <= reward <= 1 for reward in game.rewards)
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
        file = open(name, "a+b" if writing else "rb")  # noqa: SIM115 - errors of the body are not ours to word.
    except OSError as error:
        raise SaveError(f"Cannot open {name}: {error.strerror}.") from error
    with file:
        if writing:
            _lock(file.fileno(), name)
        yield ResultsFile(file, name)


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
        yield from map(as_dict, file.games())


def read_report(path: FilePath) -> Report:
    """The report on a results file's whole deals. It needs neither the players nor the game."""
    with opened(path) as file:
        if file.header is None:
            raise SaveError(f"{file.name} holds no results yet.")
        tally = Tally(file.header)
        for game in file.games():
            tally.add(game)
    return tally.report()


def replay(
    line: str | bytes | Mapping[str, object], *, game: GameRef | None = None, content: object = None
) -> Game[Any]:
    """The game of one results line, with its history and events, at its end or where it was forfeited.

    Pass `game` for one of your own, and `content` if the run did not use the default pack.
    """
    played = _parsed(Played, line, "This")
    settings = {"seed": played.seed, "content": content, "max_steps": played.max_steps, "log": True}
    replayed = new_game(played.game if game is None else game, **(played.options | settings))
    if replayed.spec.fingerprint != played.fingerprint:
        raise SaveError(
            f"This game was played under fingerprint {played.fingerprint}, not {replayed.spec.fingerprint}."
            " Pass the run's pack as content=, or use the release of siegekit that played it."
        )
    try:
        for move in played.moves:
            replayed.step(move)
    except IllegalMoveError as error:
        raise SaveError(f"This line's moves do not fit its seed. {error}") from None
    return replayed
