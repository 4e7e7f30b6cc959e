"""Playing a results line again."""

import json
from collections.abc import Mapping
from typing import Any

from siegekit.arena.lines import Played
from siegekit.arena.results import Line, parsed
from siegekit.games import GameRef, RulesClass, rules_of
from siegekit.kernel import Game, Term
from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.errors import ContentError, IllegalMoveError, OptionError, SaveError
from siegekit.kernel.packs import load_pack


def replay(
    line: str | bytes | Mapping[str, object], *, game: GameRef | None = None, content: object = None
) -> Game[Any]:
    """The game of one results line, with its history and events, at its end or where it was forfeited.

    Pass `game` for one of your own. A line from `read_games` brings its file's pack; for any other, or a pack
    with effects of your own, pass `content` if the run did not use the default pack.
    """
    return replay_with(line, game, content, ())


def replay_with(
    line: str | bytes | Mapping[str, object],
    game: GameRef | None,
    content: object,
    effects: tuple[type[Term], ...],
) -> Game[Any]:
    """`replay`, with the `effects` of one's own that the file's pack needs."""
    played = parsed(Played, line, "This")
    rules = rules_of(played.game if game is None else game)
    stored = line.pack if isinstance(line, Line) and content is None else None
    pack = content if stored is None else _stored_pack(rules, stored, effects)
    settings: dict[str, Any] = {
        "seed": played.seed,
        "content": pack,
        "max_steps": played.max_steps,
        "log": True,
    }
    try:
        replayed = rules.new_game(**(played.options | settings))
    except OptionError as error:
        raise SaveError(f"This line's game cannot be set up. {error}") from None
    if replayed.spec.fingerprint == played.fingerprint:
        try:
            for move in played.moves:
                replayed.step(move)
        except IllegalMoveError as error:
            raise SaveError(f"This line's moves do not fit its seed. {error}") from None
        return replayed
    changed = f"This game was played under fingerprint {played.fingerprint}, not {replayed.spec.fingerprint}."
    if played.texts is None and rules.version > 1:
        raise SaveError(
            f"{changed} The rules of {rules.name} have changed since, and a line in format 1 holds only move ids,"
            " which mean nothing under other rules. Use the release of siegekit that played it."
        )
    if played.texts is None or (stored is None and played.rules == rules.version):
        raise SaveError(
            f"{changed} Pass the run's pack as content=, or use the release of siegekit that played it."
        )
    if departure := _departure(replayed, played):
        raise SaveError(
            f"{changed} Today {departure}. Read its 'texts', or use the release of siegekit that played it."
        )
    return replayed


@remembered(most=4)
def _stored_pack(rules: RulesClass, text: str, effects: tuple[type[Term], ...]) -> object:
    try:
        return load_pack(rules.content_type, json.loads(text), effects=effects)
    except ContentError as error:
        raise SaveError(f"The file's pack cannot be loaded: pass it as content=. {error}") from None


def _departure(game: Game[Any], played: Played) -> str | None:
    """Play the line's texts, and say where today's rules give another game."""
    for number, (seat, text) in enumerate(zip(played.movers or (), played.texts or (), strict=False), 1):
        try:
            game.step(text, seat=seat)
        except (IllegalMoveError, OptionError):
            return f"its move {number}, {text!r} by seat {seat}, cannot be played"
    if played.forfeit:
        return None
    end = game.outcome
    ours = end and (list(end.winners), list(end.scores), end.truncated)
    return (
        None
        if ours == (played.winners, played.scores, played.truncated)
        else "its moves lead to another result"
    )
