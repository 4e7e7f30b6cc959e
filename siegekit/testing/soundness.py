"""Properties 2, 3 and 7: copies, legal and illegal moves, and endings."""

import copy
import pickle
from collections.abc import Sequence
from math import isclose
from typing import Any

from siegekit.games import loads
from siegekit.kernel import Move
from siegekit.kernel.base.errors import IllegalMoveError
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.packs import terms_of
from siegekit.kernel.storage.positions import faults_in
from siegekit.kernel.storage.records import snapshot
from siegekit.kernel.storage.saves import dumps
from siegekit.kernel.table.agenda import moves_on_offer
from siegekit.kernel.table.backstage import rules_in, state_of, stop_after
from siegekit.kernel.table.game import AnyGame, start
from siegekit.kernel.table.spec import Spec
from siegekit.testing.findings import expect

_MOVES_TRIED = 25
_SAMPLE_STEPS = 20
_STUBBORN_STEPS = 3_000


def expect_possible(game: AnyGame) -> None:
    """The position passes the kernel's checks and the game's own."""
    for fault in faults_in(state_of(game)):
        raise AssertionError(fault)


def check_copies(game: AnyGame, rest: Sequence[Move], end: AnyGame) -> None:
    """Every kind of copy, given the `rest` of the moves, reaches `end` and leaves `game` alone."""
    before, spec = snapshot(game), game.spec
    copies = {
        "clone": game.clone(),
        "clone without a log": game.clone(log=False),
        "deepcopy": copy.deepcopy(game),
        "pickle": pickle.loads(pickle.dumps(game)),
        "save": loads(dumps(game), game=type(rules_in(spec)), effects=terms_of(spec.content)),
    }
    expect(copies["save"].can_undo == game.can_undo, "a loaded save's history misses its position")
    if game.can_undo:
        copies["undo and redo"] = redone = game.clone()
        redone.undo()
        redone.step(game.history[-1][1])
    finish, seen = snapshot(end), end.referee_view().events
    for kind, twin in copies.items():
        expect(snapshot(twin) == before, f"a {kind} is another position")
        for move in rest:
            twin.step(move)
        expect(snapshot(twin) == finish, f"a {kind} ends differently")
        if state_of(twin).log is not None:
            expect(
                (twin.history, twin.referee_view().events) == (end.history, seen),
                f"a {kind} has another past",
            )
        expect(snapshot(game) == before, f"playing a {kind} changed the original")


def _try_moves(game: AnyGame, rng: Rng, most: int) -> None:
    legal = game.legal_moves()
    for move in rng.sample(legal, min(most, len(legal))):
        twin = game.clone()
        twin.step(move)
        expect_possible(twin)


def check_moves(game: AnyGame, rng: Rng) -> None:
    """Offered moves apply, here and in samples; others are refused and change nothing."""
    before, spec = snapshot(game), game.spec
    state, legal = state_of(game), game.legal_moves()
    expect(state.menu.listed(moves_on_offer(state)) == legal, "the legal moves differ when worked out again")
    _try_moves(game, rng, _MOVES_TRIED)
    for view in [game.public_view(), *map(game.view, range(spec.num_players))]:
        sample = view.sample(rng)
        expect_possible(sample)
        _try_moves(sample, rng, 3)
        sample.rollout(rng, _SAMPLE_STEPS)
        expect_possible(sample)
    others = sorted({*spec.moves} - {*legal}, key=spec.move_id)
    rubbish: list[Any] = [None, True, -1, 0.0, len(spec.moves), "", "no such move", [0]]
    for move in [*rng.sample(others, min(5, len(others))), *rubbish]:
        try:
            game.step(move)
        except IllegalMoveError:
            continue
        expect(False, f"{move!r} was accepted")
    expect(snapshot(game) == before, "listing or refusing moves changed the game")


def check_outcome(game: AnyGame) -> None:
    """A finished game offers nothing, and its rewards follow from its winners."""
    outcome, spec = game.outcome, game.spec
    if outcome is None:
        raise AssertionError("the game stopped without an outcome")
    expect(game.current_player is None and not game.legal_moves(), "a finished game still offers moves")
    expect(game.evaluate() == outcome.rewards, "evaluate() is not the rewards")
    expect(len(outcome.scores) == len(outcome.rewards) == spec.num_players, "scores or rewards miss a seat")
    expect(all(-1 <= reward <= 1 for reward in outcome.rewards), "a reward lies outside [-1, 1]")
    for team in spec.teams:
        expect(len({seat in outcome.winners for seat in team}) == 1, "partners do not share their result")
    if len(spec.teams) > 1:
        expect(isclose(sum(outcome.rewards), 0, abs_tol=1e-9), "the rewards do not sum to 0")
    rewarded = tuple(seat for seat, reward in enumerate(outcome.rewards) if reward > 0)
    expect(rewarded == outcome.winners, "the winners are not the seats with a positive reward")


def check_estimate(game: AnyGame) -> None:
    """`evaluate` gives one number a seat, in range."""
    values = game.evaluate()
    expect(
        len(values) == game.spec.num_players and all(-1 <= v <= 1 for v in values),
        f"evaluate() gave {values}",
    )


def check_stubborn_players(spec: Spec, seed: int) -> None:
    """Always making the first move, or the last, ends the game or is truncated."""
    for which in (0, -1):
        game = start(spec, seed, False)
        stop_after(game, _STUBBORN_STEPS)
        while moves := game.legal_moves():
            game.step(moves[which])
        check_outcome(game)
