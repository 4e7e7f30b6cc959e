"""Property 9: with explicit chance, all luck is listed, and games copy, undo and keep secrets as ever."""

import pickle
from collections.abc import Callable

from siegekit.games import loads
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.packs import terms_of
from siegekit.kernel.storage.records import snapshot
from siegekit.kernel.storage.saves import dumps
from siegekit.kernel.table.backstage import rules_in, state_of, view_of
from siegekit.kernel.table.explicit import shuffle_unsettled, start_explicit
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.snapshot import encode_true_position
from siegekit.kernel.table.spec import Spec
from siegekit.testing import formats, soundness
from siegekit.testing.findings import checking, expect


def check_explicit(spec: Spec, seed: int, probes: int | None) -> None:
    """Play one game at random, and try the costly properties at `probes` chance points and at its end."""
    rng = Rng(seed).spawn()
    with checking(9, spec, seed):
        game = start_explicit(spec, seed, True)
    points: list[AnyGame] = []
    while not game.is_over:
        with checking(9, game):
            twin = game.clone(log=False)
            if game.chance is None:
                soundness.expect_possible(game)
                shuffle_unsettled(state_of(twin), rng)
                move = rng.choice(game.legal_moves())
                game.step(move)
                twin.step(move)
            while game.chance:
                points.append(game.clone())
                _expect_sound(game, twin)
                texts, odds = zip(*game.chance.outcomes, strict=True)
                text = texts[_weighted([float(share) for share in odds], rng)]
                game.resolve(text)
                twin.resolve(text)
            expect(not twin.chance and _facts(twin) == _facts(game), _UNSEEN_ORDER)
    for point in [*(points if probes is None else rng.sample(points, min(probes, len(points)))), game]:
        with checking(9, point):
            _check_copies(point, rng)
            _check_views(point, rng)
    with checking(9, game):
        soundness.check_outcome(game)


_UNSEEN_ORDER = "the rules depend on the order of a face-down pile: read it with state.peek or state.draw"


def _weighted(odds: list[float], rng: Rng) -> int:
    left = rng.random()
    for at, share in enumerate(odds):
        if (left := left - share) < 0:
            return at
    return len(odds) - 1


def _facts(game: AnyGame) -> object:
    return encode_true_position(state_of(game)), game.legal_moves()


def _expect_sound(game: AnyGame, twin: AnyGame) -> None:
    expect(game.chance == twin.chance, _UNSEEN_ORDER)
    expect(game.chance and sum(share for _, share in game.chance.outcomes) == 1, "the odds do not sum to 1")
    expect(game.current_player is None and not game.legal_moves(), "a seat decides while chance is due")


def _check_copies(game: AnyGame, rng: Rng) -> None:
    spec = game.spec
    copiers: dict[str, Callable[[], AnyGame]] = {
        "clone": game.clone,
        "pickle": lambda: pickle.loads(pickle.dumps(game)),
        "save": lambda: loads(dumps(game), game=type(rules_in(spec)), effects=terms_of(spec.content)),
    }
    futures = []
    for kind, copier in copiers.items():
        twin = copier()
        expect((twin.chance, twin.history) == (game.chance, game.history), f"a {kind} is at another point")
        expect(twin.can_undo == game.can_undo, f"a {kind} cannot undo")
        twin.rollout(rng.clone(), 5)
        futures.append((snapshot(twin), twin.referee_view().events))
        expect(futures[-1] == futures[0], f"a {kind} goes on differently")
    if game.can_undo:
        earlier = game.clone()
        earlier.undo()
        expect(earlier.history == game.history[:-1], "undo does not take back one move")
        expect(game.history[-1][1] in earlier.legal_moves(), "the move that was undone is not legal again")


def _check_views(game: AnyGame, rng: Rng) -> None:
    formats.check_arrays(game)
    further = game.clone()
    if game.chance:
        further.resolve(game.chance.outcomes[-1][0])
    for viewer in range(game.spec.num_players + 2):
        view = view_of(game, viewer)
        str(view), view.to_svg()
        expect(pickle.loads(pickle.dumps(view)) == view, "a pickled view is another view")
        expect(not further.chance or view_of(further, viewer) == view, "a view shows half a step")
        if game.chance is None:
            sample = view.sample(rng, chance="explicit")
            expect(view_of(sample, viewer) == view, f"{view!r} and its sample's differ")
