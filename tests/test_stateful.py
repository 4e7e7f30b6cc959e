"""Hypothesis uses a game in any order, and shrinks a failure to the few calls that cause it."""

import hypothesis
import pytest
from hypothesis import settings, strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import siegekit
from siegekit import IllegalMoveError, Rng
from siegekit.kernel.table.backstage import view_of
from siegekit.testing.soundness import expect_possible
from tests.presets import COSTLY_PRESETS

SEEDS = st.integers(0, 2**64)
PICKS = st.integers(0, 2_000)
FORMS = st.sampled_from(["move", "id", "text"])


class Play(RuleBasedStateMachine):
    """`game` is copied, saved and taken back. `line` holds each position of a game that is only ever stepped."""

    def __init__(self, name, options):
        super().__init__()
        self.was_loaded = False
        self.deal = lambda seed: siegekit.new_game(name, seed=seed, **options)

    def advance(self, move, form):
        self.game.step(self.written(move, form))
        self.line.append(self.line[-1].clone())
        self.line[-1].step(move)

    def written(self, move, form):
        return {"move": move, "id": self.game.spec.move_id(move), "text": str(move)}[form]

    @initialize(seed=SEEDS, opening=st.integers(0, 300))
    def begin(self, seed, opening):
        self.game, self.line, rng = self.deal(seed), [self.deal(seed)], Rng(seed)
        while not self.game.is_over and len(self.line) <= opening:
            self.advance(rng.choice(self.game.legal_moves()), "move")

    @precondition(lambda self: not self.game.is_over)
    @rule(picks=st.lists(PICKS, min_size=1, max_size=5), form=FORMS)
    def step(self, picks, form):
        for pick in picks:
            if moves := self.game.legal_moves():
                self.advance(moves[pick % len(moves)], form)

    @rule(pick=PICKS, form=FORMS)
    def illegal_step(self, pick, form):
        others = [move for move in self.game.spec.moves if move not in self.game.legal_moves()]
        with pytest.raises(IllegalMoveError):
            self.game.step(self.written(others[pick % len(others)], form))

    @rule(keep_the_clone=st.booleans(), seed=SEEDS)
    def clone(self, keep_the_clone, seed):
        other = self.game.clone()
        if keep_the_clone:
            self.game, other = other, self.game
        other.rollout(Rng(seed), 10)

    @precondition(lambda self: len(self.line) > 1)
    @rule()
    def undo(self):
        self.game.undo()
        self.line.pop()

    @precondition(lambda self: not self.was_loaded)  # A load costs as much as all the rest.
    @rule()
    def save_and_load(self):
        self.game, self.was_loaded = siegekit.loads(siegekit.dumps(self.game)), True

    @rule(pick=PICKS, seed=SEEDS)
    def sample(self, pick, seed):
        viewer = pick % (self.game.spec.num_players + 2)
        view = view_of(self.game, viewer)
        world = view.sample(seed)
        assert view_of(world, viewer) == view
        world.rollout(Rng(seed), 10)
        expect_possible(world)

    @invariant()
    def is_the_game_that_was_only_stepped(self):
        game, plain = self.game, self.line[-1]
        assert (game.history, game.legal_moves()) == (plain.history, plain.legal_moves())
        assert game.can_undo == (len(self.line) > 1)
        for viewer in (game.current_player or 0, game.spec.num_players + 1):
            assert view_of(game, viewer) == view_of(plain, viewer)
        expect_possible(game)


@pytest.mark.parametrize(("name", "options"), COSTLY_PRESETS)
@pytest.mark.parametrize("examples", [3, pytest.param(60, marks=pytest.mark.slow)])
def test_a_game_can_be_used_in_any_order(name, options, examples):
    limits = settings(max_examples=examples, stateful_step_count=10)
    own_seed = hypothesis.seed(f"{name} {options}")
    run_state_machine_as_test(own_seed(lambda: Play(name, options)), settings=limits)
