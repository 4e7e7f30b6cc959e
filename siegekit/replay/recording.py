"""A whole game, as every seat and the referee saw it, packed for player.js.

Pictures share most of their panels, and panels nearly all their shapes. So each distinct shape is stored once, each
distinct part is a list of shape numbers, and a picture is a list of part numbers. Such lists are kept on *reels*, in
which deflate finds the repeated runs.
"""

import base64
import itertools
import json
import struct
import zlib
from collections import defaultdict
from collections.abc import Sequence

from siegekit.kernel import Move
from siegekit.kernel.table.backstage import first_step, picture_parts
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.view import AnyView
from siegekit.players.terminal import glossary
from siegekit.players.terminal.text import one_line, printable, seat_label
from siegekit.replay import timeline

_BETWEEN_SHAPES = "\n"
"""A picture has this before each card, tile or shape on a canvas."""


def _numbering() -> defaultdict[str, int]:
    """A table that gives each new key the next number."""
    return defaultdict(itertools.count().__next__)


def _words(numbers: Sequence[int]) -> bytes:
    """How many numbers there are and then each of them, as little-endian 32-bit words."""
    return struct.pack(f"<{len(numbers) + 1}I", len(numbers), *numbers)


class _Reel:
    """Lists of numbers, deflated as they come."""

    def __init__(self) -> None:
        self._deflater = zlib.compressobj()
        self._packed = bytearray()

    def add(self, numbers: Sequence[int]) -> None:
        self._packed += self._deflater.compress(_words(numbers))

    def finished(self) -> str:
        return base64.b64encode(self._packed + self._deflater.flush()).decode()


class _Parts:
    """Every distinct part of the pictures, as a reel of shape numbers."""

    def __init__(self) -> None:
        self.shapes, self.reel = _numbering(), _Reel()
        self._numbers: dict[str, int] = {}

    def number(self, part: str) -> int:
        """A part's place on the reel."""
        if part not in self._numbers:
            self._numbers[part] = len(self._numbers)
            self.reel.add([*map(self.shapes.__getitem__, part.split(_BETWEEN_SHAPES))])
        return self._numbers[part]


def _views(game: AnyGame) -> list[AnyView]:
    return [*map(game.view, range(game.spec.num_players)), game.referee_view()]


def _decision(views: list[AnyView], move: Move | None, texts: defaultdict[str, int]) -> dict[str, object]:
    seat = views[0].current_player
    if seat is None:
        return {"seat": None}
    # The page says who is asked, so the question need not.
    question = str(views[seat].prompt).removeprefix(f"{views[seat].spec.seat_names[seat]}: ")
    return {
        "seat": seat,
        "prompt": texts[question],
        "legal": [texts[str(each)] for each in views[seat].legal_moves()],
        "move": None if move is None else texts[str(move)],
    }


def record(game: AnyGame, names: Sequence[str] | None) -> dict[str, object]:
    """The packed `script` (all words and shapes), the reel of `parts`, and one for each seat and the referee."""
    spec = game.spec
    parts, texts = _Parts(), _numbering()
    reels = [_Reel() for _ in range(spec.num_players + 1)]
    steps, events = [], 0
    for position, move in timeline.positions(game):
        views = _views(position)
        for reel, view in zip(reels, views, strict=True):
            reel.add([*map(parts.number, picture_parts(view))])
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
        "shapes": printable(_BETWEEN_SHAPES.join(parts.shapes)),
    }
    packed = zlib.compress(json.dumps(script, separators=(",", ":")).encode())
    return {
        "script": base64.b64encode(packed).decode(),
        "parts": parts.reel.finished(),
        "reels": [reel.finished() for reel in reels],
    }
