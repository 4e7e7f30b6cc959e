"""The referee, views and `play`, as a caller meets them."""

import copy
import json
import pickle
import subprocess
import sys

import numpy as np
import pytest

import siegekit
from siegekit import IllegalMoveError, OptionError, Rng, stellarsiege
from siegekit.kernel.table.outcome import rewards_for
from siegekit.players import RandomPlayer


@pytest.fixture
def game():
    game = stellarsiege.new_game(seed=3)
    game.rollout(Rng(0), 20)
    return game


def test_a_move_may_be_an_object_an_id_or_a_text(game):
    move = game.legal_moves()[-1]
    number = game.spec.moves.index(move)
    for form in (
        move,
        pickle.loads(pickle.dumps(move)),
        number,
        np.int32(number),
        f"  {move} ".upper(),
        str(move).replace(" ", ""),
    ):
        twin = game.clone()
        twin.step(form, seat=game.current_player)
        assert twin.history[-1] == (game.current_player, move)


@pytest.mark.parametrize(
    "move",
    [
        None,
        True,
        1.0,
        -1,
        10**5000,
        b"pass",
        "",
        "deplo mover",
        "switch 1 2",
        stellarsiege.Choose([1]),
        np.zeros(2),
    ],
    ids=lambda move: type(move).__name__,
)
def test_a_bad_move_names_the_question_and_changes_nothing(game, move):
    before = siegekit.dumps(game)
    with pytest.raises(IllegalMoveError) as error:
        game.step(move)
    assert str(game.view(game.current_player).prompt) in str(error.value)
    assert all(str(legal) in str(error.value) for legal in game.legal_moves())
    assert siegekit.dumps(game) == before


def test_a_move_out_of_turn_is_refused_without_listing_moves(game):
    with pytest.raises(IllegalMoveError, match="not seat") as error:
        game.step(game.legal_moves()[-1], seat=1 - game.current_player)
    assert not any(str(move) in str(error.value) for move in game.legal_moves())


@pytest.mark.parametrize("seat", [None, -1, 2, True, "0", 0.0])
def test_only_real_seats_have_views(game, seat):
    with pytest.raises(OptionError, match="not a seat"):
        game.view(seat)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"endng": "round"}, "Did you mean 'ending'"),
        ({"ending": "rounds"}, "Did you mean 'round'"),
        ({"players": 3}, "'players' takes 2, not 3"),
        ({"first_player": True}, "first_player"),
        ({"planets": "abc"}, "eight letters"),
        ({"planets": ["Klio"]}, "Did you mean 'Clio'"),
        ({"planets": ["Clio", "Hyperion"]}, "both sides"),
        ({"planets": {"Clio": 1}}, "planets"),
        ({"seed": "7"}, "whole number"),
        ({"seed": np.array([1, 2])}, "whole number"),
        ({"tiebreak": "force"}, "Did you mean 'forces'"),
        ({"seed": 2**300}, "256 bits"),
        ({"max_steps": 0}, "max_steps"),
        ({"log": "no"}, "True or False"),
    ],
)
def test_bad_options_name_the_way_out(options, message):
    for new_game in (stellarsiege.new_game, lambda **given: siegekit.new_game("stellarsiege", **given)):
        with pytest.raises(OptionError, match=message):
            new_game(**options)


def test_an_unknown_game_gets_a_suggestion():
    with pytest.raises(OptionError, match="Did you mean 'skirmish'"):
        siegekit.new_game("skirmis")


def test_seeds_are_fresh_unless_given_and_zero_counts():
    fresh = stellarsiege.new_game()
    assert fresh.seed != stellarsiege.new_game().seed
    assert stellarsiege.new_game(seed=fresh.seed).referee_view() == fresh.referee_view()
    assert stellarsiege.new_game(seed=0).seed == 0


def test_equal_options_share_a_spec_and_others_change_the_fingerprint(game):
    spec = game.spec
    assert siegekit.new_game(spec.name, **spec.options).spec is spec is pickle.loads(pickle.dumps(spec))
    assert stellarsiege.new_game(ending="round").spec.fingerprint != spec.fingerprint
    assert stellarsiege.new_game(max_steps=9).spec.fingerprint == spec.fingerprint
    with pytest.raises(AttributeError):
        spec.name = "other"


def test_undo_goes_back_to_the_start_and_no_further():
    game, views = stellarsiege.new_game(seed=1), []
    for _ in range(15):
        views.append(game.referee_view())
        game.step(game.legal_moves()[-1])
    while game.can_undo:
        game.undo()
        assert game.referee_view() == views.pop()
    assert not views
    with pytest.raises(IllegalMoveError, match="no earlier position"):
        game.undo()


def test_dropping_the_log_changes_nothing_else(game):
    bare = game.clone(log=False)
    assert (bare.history, bare.view(0).events, bare.can_undo) == ((), (), False)
    assert bare.view(0).key() == game.view(0).key()
    with pytest.raises(IllegalMoveError, match="log=True"):
        bare.undo()
    logged = bare.clone(log=True)
    logged.rollout(Rng(0), 2)
    logged.undo()
    assert len(logged.history) == 1


def test_max_steps_truncates():
    game = stellarsiege.new_game(seed=0, max_steps=5)
    game.rollout(Rng(0))
    assert (len(game.history), game.outcome.truncated, game.outcome.rewards) == (5, True, (0, 0))
    assert siegekit.loads(siegekit.dumps(game)).outcome == game.outcome
    with pytest.raises(IllegalMoveError, match="game is over"):
        game.step("pass")


@pytest.mark.parametrize(
    ("winners", "teams", "rewards"),
    [
        ([1], ((0,), (1,), (2,)), (-0.5, 1, -0.5)),
        ([0, 1], ((0, 1), (2,)), (0.5, 0.5, -1)),
        ([2], ((0, 1), (2,)), (-0.5, -0.5, 1)),
        ([], ((0,), (1,)), (0, 0)),
        ([0, 1], ((0, 1),), (1, 1)),
        ([], ((0,),), (-1,)),
    ],
)
def test_rewards(winners, teams, rewards):
    assert rewards_for(tuple(winners), teams) == rewards


def test_a_waiting_seat_has_no_moves_and_no_prompt(game):
    for view in (game.view(1 - game.current_player), game.public_view(), game.referee_view()):
        assert (view.legal_moves(), view.prompt, view.legal_mask().any()) == ((), None, False)
        assert view.current_player == game.current_player


def test_a_view_is_an_immutable_value(game):
    view = game.view(0)
    assert len({view, game.view(0), copy.copy(view), pickle.loads(pickle.dumps(view)), game.view(1)}) == 2
    assert json.loads(json.dumps(view.to_dict()))["position"]["hand"] == [alien.name for alien in view.hand]
    assert [view.events_since(n) for n in (3, 10_000)] == [view.events[3:], ()]
    with pytest.raises(AttributeError):
        view.hand = ()


def test_a_sample_has_its_viewers_events_and_a_new_future(game):
    view, rng = game.view(0), Rng(1)
    first, second = view.sample(rng), view.sample(rng)
    assert (first.history, first.view(0).events) == ((), view.events)
    assert first.view(1).events == game.public_view().events
    assert first.referee_view().known_draw_piles != second.referee_view().known_draw_piles


def test_one_seed_fixes_a_match_even_across_a_save():
    players = [RandomPlayer(), lambda view, rng: str(rng.choice(view.legal_moves()))]
    whole, other = stellarsiege.new_game(seed=5), stellarsiege.new_game(seed=5)
    siegekit.play(whole, players)
    siegekit.play(other, players, seed=6)
    assert other.history != whole.history

    game = stellarsiege.new_game(seed=5)
    for _, move in whole.history[:31]:
        game.step(move)
    game = siegekit.loads(siegekit.dumps(game))
    assert siegekit.play(game, players) == whole.outcome
    assert game.history == whole.history


def test_play_stops_at_a_person_and_calls_the_hooks():
    class Polite(RandomPlayer):
        calls = ()

        def start(self, view):
            self.calls += ("start",)

        def finish(self, view):
            self.calls += (view.outcome,)

    game, bot = stellarsiege.new_game(seed=0), Polite()
    assert siegekit.play(game, [bot, None]) is None
    assert game.current_player == 1
    outcome = siegekit.play(game, [bot, RandomPlayer()])
    assert bot.calls == ("start", "start", outcome)


@pytest.mark.parametrize(
    ("players", "error", "message"),
    [
        ([RandomPlayer()], OptionError, "needs 2 players"),
        (RandomPlayer(), OptionError, "a list of 2"),
        ([RandomPlayer(), RandomPlayer], OptionError, "pass an instance"),
        ([RandomPlayer(), "random"], OptionError, "not a player"),
        ([lambda view, rng: None] * 2, IllegalMoveError, r"seat \d \(<lambda>\).*None is not a move"),
    ],
)
def test_bad_players_are_named(game, players, error, message):
    before = game.history
    with pytest.raises(error, match=message):
        siegekit.play(game, players)
    assert game.history == before


def test_importing_loads_no_game_and_no_numpy():
    code = "import siegekit, sys; print(*{'numpy', 'siegekit.stellarsiege'} & set(sys.modules), end='')"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout == b""
