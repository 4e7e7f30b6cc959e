"""A whole game as JSON data: its position, stream, counters, events and history."""

from contextlib import suppress
from typing import Annotated, Any

from siegekit.kernel.base.errors import SaveError
from siegekit.kernel.base.rng import checked_seed, progress, resumed
from siegekit.kernel.packs.content import Within
from siegekit.kernel.storage.codec import misfit, record
from siegekit.kernel.storage.positions import decode_position, encode_position
from siegekit.kernel.table.agenda import Seat
from siegekit.kernel.table.events import Chain, Event, chain_of
from siegekit.kernel.table.game import Game, resume
from siegekit.kernel.table.moves import Move
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.state import AnyState

GAME_KEYS = ("seed", "position", "events", "history")

_Count = Annotated[int, Within(0, 2**53)]


def encode_game(game: Game[Any]) -> dict[str, Any]:
    """All of a game but its spec."""
    origin = game._origin
    data = {"seed": str(game.seed), "position": snapshot(game), "events": None, "history": None}
    if origin is not None:
        data["events"] = _encode_events(game._state)
        data["history"] = {
            "moves": [[seat, str(move)] for seat, move in game.history],
            "start": snapshot(origin),
            "moves_before_start": len(origin.history),
            "events_before_start": origin._state.event_count,
        }
    return data


def snapshot(game: Game[Any]) -> dict[str, Any]:
    """All that decides a game's future."""
    key, drawn = progress(game._state.rng)
    return {
        "table": encode_position(game._state),
        "rng": {"key": key.hex(), "drawn": drawn},
        "moves_made": list(game._moves_made),
    }


def _encode_events(state: AnyState) -> dict[str, Any]:
    numbers: dict[Event, int] = {}
    logs = map(state._events_seen, range(state.spec.num_players + 2))
    seen = [[numbers.setdefault(event, len(numbers)) for event in log] for log in logs]
    return {"distinct": [state.spec._codec.encode(event) for event in numbers], "seen": seen}


def decode_game(spec: Spec, data: dict[str, Any]) -> Game[Any]:
    """The game that `encode_game` stored. It comes from the position; the history serves only to undo."""
    try:
        seed = checked_seed(int(spec._codec.decode(str, data["seed"], "seed")))
    except ValueError:
        raise misfit(data["seed"], "a whole number in quotes", "seed") from None
    game = _restore(spec, data["position"], seed, "position")
    if data["events"] is None and data["history"] is None:
        return game
    seen = _decode_events(spec, data["events"])
    history = record(
        data["history"], ["moves", "start", "moves_before_start", "events_before_start"], "history"
    )
    moves = spec._codec.decode(list[tuple[Seat, Move]], history["moves"], "history.moves")
    skipped_moves, skipped_events = (
        spec._codec.decode(Annotated[int, Within(0, most)], history[key], f"history.{key}")
        for key, most in (("moves_before_start", len(moves)), ("events_before_start", len(seen[0])))
    )
    # Rules may have been corrected since the save was made. Whatever stops the replay costs only undo.
    with suppress(Exception):
        origin = _restore(spec, history["start"], seed, "history.start")
        give_past(origin, [events[:skipped_events] for events in seen], chain_of(moves[:skipped_moves]))
        replayed = origin.clone()
        for seat, move in moves[skipped_moves:]:
            replayed.step(move, seat=seat)
        if snapshot(replayed) == snapshot(game) and replayed._state.event_count == len(seen[0]):
            give_past(game, seen, replayed._history)
            game._origin = origin
            return game
    give_past(game, seen, chain_of(moves))
    game._restart_undo()
    return game


def _restore(spec: Spec, data: Any, seed: int, where: str) -> Game[Any]:
    decode = spec._codec.decode
    data = record(data, ["table", "rng", "moves_made"], where)
    stream = record(data["rng"], ["key", "drawn"], f"{where}.rng")
    key = decode(str, stream["key"], f"{where}.rng.key")
    if len(key) != 32 or key.strip("0123456789abcdef"):
        raise misfit(key, "32 hexadecimal digits", f"{where}.rng.key")
    rng = resumed(bytes.fromhex(key), decode(_Count, stream["drawn"], f"{where}.rng.drawn"))
    game = resume(decode_position(spec, data["table"], rng, f"{where}.table"), seed)
    game._moves_made = decode(list[_Count], data["moves_made"], f"{where}.moves_made")
    game._steps_left -= sum(game._moves_made)
    if len(game._moves_made) != spec.num_players or game._steps_left < (0 if game.is_over else 1):
        raise misfit(game._moves_made, "one count a seat, within max_steps", f"{where}.moves_made")
    return game


def _decode_events(spec: Spec, data: Any) -> list[list[Event]]:
    data = record(data, ["distinct", "seen"], "events")
    distinct = spec._codec.decode(list[Event], data["distinct"], "events.distinct")
    seen = data["seen"]
    if not isinstance(seen, list) or len(seen) != spec.num_players + 2:
        raise misfit(seen, "a list for each seat, the onlooker and the referee", "events.seen")
    for numbers in seen:
        if not isinstance(numbers, list) or len(numbers) != len(seen[0]):
            raise SaveError("events.seen should hold lists of one length.")
        if not all(type(number) is int and 0 <= number < len(distinct) for number in numbers):
            raise SaveError("events.seen refers to an event that events.distinct lacks.")
    return [[distinct[number] for number in numbers] for numbers in seen]


def give_past(game: Game[Any], seen: list[list[Event]], history: Chain | None) -> None:
    """Set the events that each viewer has seen, and the history."""
    state, public = game._state, seen[game.spec.num_players]
    state.log, state.event_count = chain_of(public), len(public)
    state.glimpses = [chain_of(pair for pair in enumerate(log) if pair[1] != public[pair[0]]) for log in seen]
    game._history = history
