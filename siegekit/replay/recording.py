"""A whole game, as every seat and the referee saw it, packed for player.js.

Successive pictures share nearly all their shapes. So each distinct shape is stored once, a picture is a list
of shape numbers, and one viewer's pictures make one *reel*, in which deflate finds the repeated runs.
"""

import base64
import itertools
import json
import struct
import zlib
from collections import defaultdict
from collections.abc import Sequence

from siegekit.kernel import Move
from siegekit.kernel.table.backstage import first_step
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.view import AnyView
from siegekit.players.terminal import glossary
from siegekit.players.terminal.text import one_line, printable, seat_label
from siegekit.replay import timeline

_BETWEEN_SHAPES = "><"


def _numbering() -> defaultdict[str, int]:
    """A table that gives each new key the next number."""
    return defaultdict(itertools.count().__next__)


class _Reel:
    """One viewer's pictures: for each, its number of shapes and then theirs, as little-endian 32-bit words."""

    def __init__(self, shapes: defaultdict[str, int]) -> None:
        self._number_of = shapes.__getitem__
        self._deflater = zlib.compressobj()
        self._packed = bytearray()

    def add(self, svg: str) -> None:
        shapes = svg.split(_BETWEEN_SHAPES)
        words = struct.pack(f"<{len(shapes) + 1}I", len(shapes), *map(self._number_of, shapes))
        self._packed += self._deflater.compress(words)

    def finished(self) -> str:
        return base64.b64encode(self._packed + self._deflater.flush()).decode()


def _views(game: AnyGame) -> list[AnyView]:
    return [*map(game.view, range(game.spec.num_players)), game.referee_view()]


def _decision(views: list[AnyView], move: Move | None, texts: defaultdict[str, int]) -> dict[str, object]:
    seat = views[0].current_player
    if seat is None:
        return {"seat": None}
    return {
        "seat": seat,
        "prompt": texts[str(views[seat].prompt)],
        "legal": [texts[str(each)] for each in views[seat].legal_moves()],
        "move": None if move is None else texts[str(move)],
    }


def record(game: AnyGame, names: Sequence[str] | None) -> dict[str, object]:
    """The packed `script` (all the words and shapes), and a reel for each seat and then the referee."""
    spec = game.spec
    shapes, texts = _numbering(), _numbering()
    reels = [_Reel(shapes) for _ in range(spec.num_players + 1)]
    steps, events = [], 0
    for position, move in timeline.positions(game):
        views = _views(position)
        for reel, view in zip(reels, views, strict=True):
            reel.add(view.to_svg())
        events += len(views[0].events_since(events))
        steps.append({"events": events, **_decision(views, move, texts)})
    labels = [seat_label(spec, seat) for seat in range(spec.num_players)]
    script = {
        "seats": [one_line(label) for label in labels],
        "names": None if names is None else [one_line(name) for name in names],
        "first": first_step(game),
        "gap": timeline.gap(game),
        "outcome": game.outcome and printable(game.outcome),
        "steps": steps,
        "events": [[texts[str(event)] for event in view.events] for view in _views(game)],
        "cards": [
            [glossary.heading(section), [[e.name, e.source, printable(e.description)] for e in entries]]
            for section, entries in glossary.described(spec.content).items()
        ],
        "texts": [printable(text) for text in texts],
        "shapes": printable(_BETWEEN_SHAPES.join(shapes)),
    }
    packed = zlib.compress(json.dumps(script, separators=(",", ":")).encode())
    return {"script": base64.b64encode(packed).decode(), "reels": [reel.finished() for reel in reels]}
