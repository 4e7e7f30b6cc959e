"""Taking a game apart and putting it together again, for saves and for the keys of views."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.converting import Json, below
from siegekit.kernel.formats.plain import TEXT_HOOKS
from siegekit.kernel.formats.stored import stored_writer
from siegekit.kernel.table.events import Chain, Event, chain_of, items_of
from siegekit.kernel.table.explicit import ExplicitGame
from siegekit.kernel.table.game import AnyGame, resume
from siegekit.kernel.table.moves import Move
from siegekit.kernel.table.places import Place, Places, places_known_to
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.state import AnyState
from siegekit.kernel.table.zones import Zone, stocks_of, zones_of

TEXT_HOOKS.extend([(below(Zone), attrgetter("name")), (below(Move), str)])


@remembered(most=64)
def zones_by_name(spec: Spec) -> dict[str, Zone[Any]]:
    """Every zone, under the name that it is stored by."""
    zones = zones_of(spec._layout)
    named = {zone.name: zone for zone in zones}
    if len(named) != len(zones):
        raise TypeError(f"Two zones of {spec.name} share a name.")
    return named


def move_named(spec: Spec, text: str) -> Move | None:
    """The move with this text, if there is one."""
    number = spec._menu._find(text)
    return None if number is None else spec.moves[number]


def encode_position(state: AnyState) -> dict[str, Json]:
    """Everything in a state but its stream and events, as JSON data. A redacted state works too."""
    writer, zones = stored_writer(state.content), zones_by_name(state.spec).items()
    fields = writer.write(state)
    del fields["$"]
    return {
        "fields": fields,
        "zones": {name: writer.items(state.cards[zone]) for name, zone in zones},
        "memory": {name: writer.items(state.memory[zone]) for name, zone in zones if zone in state.memory},
        "mixed": {stock.name: state.mixed[stock.index] for stock in stocks_of(state.zones)},
        "agenda": writer.items(state.agenda),
        "outcome": writer.write(state.outcome),
    }


def encode_places(state: AnyState, places: Places) -> Json:
    """Known places as JSON data: `[height, card, knowers, lookers]` for each."""
    items = stored_writer(state.content).items
    return {name: items(places[zone]) for name, zone in zones_by_name(state.spec).items() if zone in places}


def encode_true_position(state: AnyState) -> dict[str, Json]:
    """`encode_position`, with the known places if there are any."""
    table, places = encode_position(state), places_known_to(state, state.spec.num_players + 1)
    return {**table, "places": encode_places(state, places)} if places else table


def give_places(state: AnyState, zone: Zone[Any], places: list[Place]) -> None:
    """Set the known places of one pile, as they were stored."""
    state._known_places = {**state._known_places, zone: tuple(places)}


def moves_made(game: AnyGame) -> list[int]:
    """How many moves each seat has made."""
    return list(game._moves_made)


def events_seen(game: AnyGame) -> list[list[Event]]:
    """The events as each seat, the onlooker and the referee saw them."""
    return [game._state._events_seen(viewer) for viewer in range(game.spec.num_players + 2)]


def game_at(state: AnyState, seed: int, made: Sequence[int]) -> AnyGame:
    """A game that rests at `state`, in which each seat has `made` so many moves."""
    game = resume(state, seed)
    game._moves_made = list(made)
    game._steps_left -= sum(made)
    return game


def give_past(game: AnyGame, seen: list[list[Event]], history: Chain | None) -> None:
    """Set the events that each viewer has seen, and the history."""
    state, public = game._state, seen[game.spec.num_players]
    state.log, state.event_count = chain_of(public), len(public)
    state.glimpses = [chain_of(pair for pair in enumerate(log) if pair[1] != public[pair[0]]) for log in seen]
    game._history = history


def resting(game: AnyGame) -> AnyGame:
    """`game`, or at a chance point the game as it was before the step."""
    return game if game.chance is None else ExplicitGame(game, None)


def chance_record(game: AnyGame, first: int) -> dict[str, Json] | None:
    """The outcomes of each step from the `first`, and the step under way; `None` if chance is seeded."""
    if not isinstance(game, ExplicitGame):
        return None
    due: Json = None
    if pending := game._pending:
        move = None if pending.move is None else str(pending.move)
        due = {"move": move, "resolved": [text for text, _ in pending.script]}
    steps = items_of(game._history or ())[first:]
    return {"resolved": [[text for text, _ in step[2]] for step in steps], "due": due}


def as_explicit(game: AnyGame) -> AnyGame:
    """A game that was stored with explicit chance, in that mode again. `game` is used up."""
    return ExplicitGame(game, None)


def replay_from(origin: AnyGame) -> AnyGame:
    """A copy of `origin` whose `undo` reaches back to it."""
    replay = origin.clone()
    replay._origin = origin
    return replay


def undo_as(game: AnyGame, replay: AnyGame) -> None:
    """Let `undo` reach as far back as it does in `replay`, which has come to this very position."""
    game._history, game._origin = replay._history, replay._origin


def undo_from_here(game: AnyGame) -> None:
    """Let `undo` reach back no further than this position."""
    game._restart_undo()
