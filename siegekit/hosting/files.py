"""Match files: a save, and what a match keeps beside its game."""

import json
import os
from collections.abc import Callable, Sequence
from typing import Any

from siegekit.hosting.standing import Standing
from siegekit.kernel.base.errors import SaveError, SiegekitError
from siegekit.kernel.storage.codec import misfit, record
from siegekit.kernel.storage.saves import dumps, parsed, read_bytes, write_text
from siegekit.kernel.table.backstage import askable, decision_of, rewound, steps_made
from siegekit.kernel.table.game import AnyGame

FORMAT = 1

_KEYS = ("format", "seats", "onlooker_behind", "save")
_SEAT_KEYS = ("name", "resigned", "chosen", "passing", "behind")


def write(path: str | os.PathLike[str], standing: Standing, names: Sequence[str]) -> None:
    """Write a match file. `behind` counts the steps that a viewer has yet to be shown."""
    behind = [steps_made(standing.game) - steps_made(position) for position in standing.shown]
    seats = [
        {
            "name": name,
            "resigned": seat in standing.resigned,
            "chosen": str(standing.chosen[seat]) if seat in standing.chosen else None,
            "passing": standing.passing.get(seat),
            "behind": behind[seat],
        }
        for seat, name in enumerate(names)
    ]
    head = json.dumps({"format": FORMAT, "seats": seats, "onlooker_behind": behind[-1]})
    write_text(path, f'{head[:-1]},\n"save": {dumps(standing.game)}}}\n')


def read(path: str | os.PathLike[str], loads: Callable[[str], AnyGame]) -> tuple[Standing, list[str]]:
    """The standing and the names in a match file. `loads` reads its save."""
    raw = read_bytes(path)
    try:
        return _read(parsed(raw), loads)
    except SiegekitError as error:
        raise SaveError(f"Cannot load the match {path}. {error}") from None


def _read(data: object, loads: Callable[[str], AnyGame]) -> tuple[Standing, list[str]]:
    if not (isinstance(data, dict) and "save" in data):
        raise SaveError("It is not a match file. If siegekit.save wrote it, use siegekit.load.")
    if type(data.get("format")) is not int or data["format"] < 1:
        raise misfit(data.get("format"), "a version number", "format")
    if data["format"] > FORMAT:
        raise SaveError(
            f"It has format {data['format']}, and this release reads up to {FORMAT}. Upgrade siegekit."
        )
    record(data, _KEYS, "The match")
    game = loads(json.dumps(data["save"]))
    count = game.spec.num_players
    if not isinstance(data["seats"], list) or len(data["seats"]) != count:
        raise misfit(data["seats"], f"a list of {count} seats", "seats")
    standing, names = Standing.at(game), []
    for seat, entry in enumerate(data["seats"]):
        names.append(_read_seat(standing, seat, record(entry, _SEAT_KEYS, f"seats[{seat}]")))
    standing.shown[count] = _earlier(game, data["onlooker_behind"], "onlooker_behind")
    return standing, names


def _read_seat(standing: Standing, seat: int, entry: dict[str, Any]) -> str:
    where, game = f"seats[{seat}]", standing.game
    name, resigned, chosen, passing, behind = (entry[key] for key in _SEAT_KEYS)
    if not isinstance(name, str):
        raise misfit(name, "a text", f"{where}.name")
    if not isinstance(resigned, bool):
        raise misfit(resigned, "true or false", f"{where}.resigned")
    if resigned:
        standing.resigned.add(seat)
    if passing is not None:
        if not isinstance(passing, list) or any(type(number) is not int for number in passing):
            raise misfit(passing, "null or a list of whole numbers", f"{where}.passing")
        standing.passing[seat] = tuple(passing)
    if chosen is not None:
        position = askable(game).get(seat)
        moves = position.legal_moves() if position and decision_of(position).secret else ()
        move = next((move for move in moves if str(move) == chosen), None)
        if move is None:
            raise misfit(chosen, "null or a face-down choice that the seat can make", f"{where}.chosen")
        standing.chosen[seat] = move
    standing.shown[seat] = _earlier(game, behind, f"{where}.behind")
    return name


def _earlier(game: AnyGame, behind: object, where: str) -> AnyGame:
    steps = len(game.history)
    if type(behind) is not int or not 0 <= behind <= steps:
        raise misfit(behind, f"a whole number from 0 to {steps}", where)
    return rewound(game, steps - behind) if behind else game.clone()
