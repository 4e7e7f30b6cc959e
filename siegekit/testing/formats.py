"""Property 8: ids, texts and arrays, and that nothing returned ever changes."""

import json
from collections.abc import Callable

from attrs import evolve

from siegekit.kernel.table.backstage import decision_of, view_of
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.view import own_properties
from siegekit.testing.findings import expect


def check_move_names(spec: Spec) -> None:
    """Each move's text, id and equal copy lead back to it."""
    for number, move in enumerate(spec.moves):
        for form in (move, evolve(move), number, str(move), f" {str(move).upper().replace(' ', '  ')} "):
            expect(spec.move_id(form) == number, f"{form!r} names both {move!r} and another move")


def check_arrays(game: AnyGame) -> None:
    """Every view gives a sound array, mask and dict."""
    spec = game.spec
    size = max(part.stop for part in spec.array_layout.values())
    ids = [spec.move_id(move) for move in game.legal_moves()]
    for viewer in range(spec.num_players + 2):
        view = view_of(game, viewer)
        array, mask = view.to_array(), view.legal_mask()
        expect((array.shape, str(array.dtype)) == ((size,), "float32"), "an array has another shape or type")
        expect(array.min() >= 0 and array.max() <= 1, "an array leaves [0, 1]")
        expect(mask.nonzero()[0].tolist() == (ids if view.prompt else []), "a mask is wrong")
        expect(json.loads(json.dumps(view.to_dict())) == view.to_dict(), "to_dict() is not plain JSON")


def check_formats(game: AnyGame) -> Callable[[], None]:
    """Check each format now, and return a check for later that none of them has changed since."""
    spec = game.spec
    ids = [spec.move_id(move) for move in game.legal_moves()]
    expect(ids == sorted(set(ids)) and bool(ids) != game.is_over, "the legal moves are not ascending by id")
    check_arrays(game)
    views = [view_of(game, viewer) for viewer in range(spec.num_players + 2)]
    for view in views:
        for name in own_properties(type(view)):
            expect(not isinstance(getattr(view, name), list | dict | set), f"view.{name} can be changed")

    def readings() -> object:
        return [
            (view.to_dict(), str(view), view.to_array().tobytes(), view.key(), view.events) for view in views
        ]

    first = readings()
    return lambda: expect(readings() == first, "a view changed as the game went on")


def check_wording(game: AnyGame, described: set[type]) -> None:
    """The prompt reads as words. `described` collects the kinds that have been checked."""
    if not game.is_over and type(prompt := decision_of(game)) not in described:
        described.add(type(prompt))
        expect(str(prompt) != repr(prompt), f"{prompt!r} has no str() that asks its question")


def check_events(game: AnyGame) -> None:
    """Each event, whole or censored, reads as words and converts to JSON."""
    for event in dict.fromkeys(game.referee_view().events + game.public_view().events):
        expect(str(event) != repr(event), f"{event!r} has no str() that tells it")
        json.dumps(event.to_dict())
