"""A whole game as JSON data: its position, stream, counters, events and history."""

import copyreg
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated

from siegekit.kernel.base.converting import Json
from siegekit.kernel.base.errors import IllegalMoveError, SaveError
from siegekit.kernel.base.rng import checked_seed, progress, resumed
from siegekit.kernel.formats.stored import stored_writer
from siegekit.kernel.packs.content import Within
from siegekit.kernel.storage.codec import decoder, misfit, record
from siegekit.kernel.storage.positions import decode_position
from siegekit.kernel.table.agenda import Seat
from siegekit.kernel.table.backstage import first_step, origin_of, state_of
from siegekit.kernel.table.events import Event, chain_of
from siegekit.kernel.table.explicit import ExplicitGame, start_explicit
from siegekit.kernel.table.game import AnyGame, Game
from siegekit.kernel.table.moves import Move
from siegekit.kernel.table.snapshot import (
    as_explicit,
    chance_record,
    encode_true_position,
    events_seen,
    game_at,
    give_past,
    moves_made,
    replay_from,
    resting,
    undo_as,
    undo_from_here,
)
from siegekit.kernel.table.spec import Spec

GAME_KEYS = ("seed", "position", "events", "history")

_Count = Annotated[int, Within(0, 2**53)]


def encode_game(game: AnyGame) -> dict[str, Json]:
    """All of a game but its spec."""
    chance, game = chance_record(game, first_step(game)), resting(game)
    origin = origin_of(game)
    data: dict[str, Json] = {
        "seed": str(game.seed),
        "position": snapshot(game),
        "events": None,
        "history": None,
    }
    if origin is not None:
        data["events"] = _encode_events(game)
        data["history"] = {
            "moves": [[seat, str(move)] for seat, move in game.history],
            "start": snapshot(origin),
            "moves_before_start": len(origin.history),
            "events_before_start": state_of(origin).event_count,
        }
    return data if chance is None else {**data, "chance": chance}


def snapshot(game: AnyGame) -> dict[str, Json]:
    """All that decides a game's future."""
    key, drawn = progress(state_of(game).rng)
    return {
        "table": encode_true_position(state_of(game)),
        "rng": {"key": key.hex(), "drawn": drawn},
        "moves_made": moves_made(game),
    }


def _encode_events(game: AnyGame) -> Json:
    numbers: dict[Event, int] = {}
    seen = [[numbers.setdefault(event, len(numbers)) for event in log] for log in events_seen(game)]
    return {"distinct": stored_writer(game.spec.content).items(numbers), "seen": seen}


def decode_game(spec: Spec, data: Mapping[str, object]) -> AnyGame:
    """The game that `encode_game` stored. It comes from the position; the history serves only to undo."""
    decode = decoder(spec).decode
    try:
        seed = checked_seed(int(decode(str, data["seed"], "seed")))
    except ValueError:
        raise misfit(data["seed"], "a whole number in quotes", "seed") from None
    if "chance" not in data:
        return _decode_resting(spec, data, seed, None)
    chance = record(data["chance"], ["resolved", "due"], "chance")
    resolved = decode(list[list[str]], chance["resolved"], "chance.resolved")
    if chance["due"] is None:
        return _decode_resting(spec, data, seed, resolved)
    due = record(chance["due"], ["move", "resolved"], "chance.due")
    try:
        if due["move"] is None:
            game = start_explicit(spec, seed, data["events"] is not None)
        else:
            game = _decode_resting(spec, data, seed, resolved)
            game.step(decode(Move, due["move"], "chance.due.move"))
        for text in decode(list[str], due["resolved"], "chance.due.resolved"):
            game.resolve(text)
    except IllegalMoveError as error:
        raise SaveError(f"chance.due does not follow from the position. {error}") from None
    return game


def _decode_resting(
    spec: Spec, data: Mapping[str, object], seed: int, resolved: list[list[str]] | None
) -> AnyGame:
    """The game at its last decision. Under explicit chance, `resolved` has the outcomes of each step."""
    decode = decoder(spec).decode

    def restore(position: object, where: str) -> AnyGame:
        game = _restore(spec, position, seed, where)
        return game if resolved is None else as_explicit(game)

    game = restore(data["position"], "position")
    if data["events"] is None and data["history"] is None:
        return game
    seen = _decode_events(spec, data["events"])
    history = record(
        data["history"], ["moves", "start", "moves_before_start", "events_before_start"], "history"
    )
    moves = decode(list[tuple[Seat, Move]], history["moves"], "history.moves")
    skipped_moves, skipped_events = (
        decode(Annotated[int, Within(0, most)], history[key], f"history.{key}")
        for key, most in (("moves_before_start", len(moves)), ("events_before_start", len(seen[0])))
    )
    give_past(game, seen, chain_of(moves))
    # Rules may have been corrected since the save was made. Whatever stops the replay costs only undo.
    with suppress(Exception):
        origin = restore(history["start"], "history.start")
        give_past(origin, [events[:skipped_events] for events in seen], chain_of(moves[:skipped_moves]))
        replayed = replay_from(origin)
        for at, (seat, move) in enumerate(moves[skipped_moves:]):
            replayed.step(move, seat=seat)
            for text in () if resolved is None else resolved[at]:
                replayed.resolve(text)
        if (
            not replayed.chance
            and snapshot(replayed) == snapshot(game)
            and state_of(replayed).event_count == len(seen[0])
        ):
            undo_as(game, replayed)
            return game
    undo_from_here(game)
    return game


def _restore(spec: Spec, data: object, seed: int, where: str) -> AnyGame:
    decode = decoder(spec).decode
    data = record(data, ["table", "rng", "moves_made"], where)
    stream = record(data["rng"], ["key", "drawn"], f"{where}.rng")
    key = decode(str, stream["key"], f"{where}.rng.key")
    if len(key) != 32 or key.strip("0123456789abcdef"):
        raise misfit(key, "32 hexadecimal digits", f"{where}.rng.key")
    rng = resumed(bytes.fromhex(key), decode(_Count, stream["drawn"], f"{where}.rng.drawn"))
    state = decode_position(spec, data["table"], rng, f"{where}.table")
    made = decode(list[_Count], data["moves_made"], f"{where}.moves_made")
    if len(made) != spec.num_players or sum(made) + (state.outcome is None) > spec.max_steps:
        raise misfit(made, "one count a seat, within max_steps", f"{where}.moves_made")
    return game_at(state, seed, made)


def _decode_events(spec: Spec, data: object) -> list[list[Event]]:
    data = record(data, ["distinct", "seen"], "events")
    distinct = decoder(spec).decode(list[Event], data["distinct"], "events.distinct")
    seen = data["seen"]
    if not isinstance(seen, list) or len(seen) != spec.num_players + 2:
        raise misfit(seen, "a list for each seat, the onlooker and the referee", "events.seen")
    for numbers in seen:
        if not isinstance(numbers, list) or len(numbers) != len(seen[0]):
            raise SaveError("events.seen should hold lists of one length.")
        if not all(type(number) is int and 0 <= number < len(distinct) for number in numbers):
            raise SaveError("events.seen refers to an event that events.distinct lacks.")
    return [[distinct[number] for number in numbers] for numbers in seen]


for _kind in (Game, ExplicitGame):
    copyreg.pickle(_kind, lambda game: (decode_game, (game.spec, encode_game(game))))
