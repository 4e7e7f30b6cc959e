"""Where a compiled build could differ from the interpreted one. The suite runs on both, with these same results."""

import copy
import gc
import inspect
import os
import pickle
import subprocess
import sys
import traceback
import weakref
from pathlib import Path

import attrs
import numpy as np
import pytest
from attrs import Factory, define, frozen

import siegekit
from siegekit import GAMES, IllegalMoveError, OptionError, Rng, conquest, kernel, skirmish, stellarsiege
from siegekit.games import game_module

ONE, TWO = np.int64(1), np.int8(2)


def test_the_build_says_which_it_is():
    native = os.environ.get("SIEGEKIT_EXPECT_NATIVE") == "1"
    assert siegekit.NATIVE is native
    assert inspect.isfunction(kernel.Game.step) is not native
    done = subprocess.run([sys.executable, "-m", "siegekit", "--version"], capture_output=True, text=True)
    assert done.stdout == f"siegekit {siegekit.__version__} ({'native' if native else 'pure Python'})\n"


def test_a_game_takes_numpys_integers():
    ours, plain = (
        skirmish.new_game(seed=seed, players=players) for seed, players in ((ONE, np.int32(3)), (1, 3))
    )
    number = ours.spec.move_id(ours.legal_moves()[0])
    ours.step(np.int64(number), seat=np.int64(ours.current_player))
    plain.step(number)
    ours.rollout(Rng(TWO), np.int64(9))
    plain.rollout(Rng(2), 9)
    assert ours.view(ONE) == plain.view(1)
    assert siegekit.dumps(ours.view(ONE).sample(TWO)) == siegekit.dumps(plain.view(1).sample(2))


def test_a_stream_takes_numpys_integers_and_any_sequence():
    ours, plain = Rng(ONE), Rng(1)
    assert ours.randrange(TWO, np.int64(99)) == plain.randrange(2, 99)
    assert ours.choice(np.arange(9)) == plain.choice(range(9))
    assert ours.sample("abcdef", TWO) == plain.sample([*"abcdef"], 2)
    array, items = np.arange(9), [*range(9)]
    ours.shuffle(array), plain.shuffle(items)
    assert array.tolist() == items and ours.random() == plain.random()


@pytest.mark.parametrize("wrong", ["a", 1.5, None, [0], True])
def test_wrong_types_get_siegekits_own_errors(wrong):
    game = stellarsiege.new_game(seed=1)
    for call in (game.view, Rng, game.rollout, lambda wrong: game.clone(log=[wrong])):
        with pytest.raises(OptionError):
            call(wrong)
    for move in (wrong, stellarsiege.Deploy(wrong), stellarsiege.Choose(wrong)):
        with pytest.raises(IllegalMoveError):
            game.step(move)
    with pytest.raises(OptionError):
        game.step(game.legal_moves()[0], seat=[wrong])


def test_records_hold_what_they_are_given():
    move = skirmish.Deploy(TWO)
    assert (move, hash(move), str(move)) == (skirmish.Deploy(2), hash(skirmish.Deploy(2)), "deploy 2")
    assert type(skirmish.prompts.PickDiscard(ONE, TWO, 1).seat) is int
    assert skirmish.Action(name="Odd", costs=(0,), copies="many").copies == "many"
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        move.ships = 3
    with pytest.raises(TypeError, match=r"Deploy.__init__\(\) missing 1 required positional argument"):
        skirmish.Deploy()


def public_classes(name):
    modules = [module := game_module(name), module.effects, module.prompts]
    things = [getattr(module, export) for module in modules for export in module.__all__]
    return [thing for thing in things if isinstance(thing, type) and attrs.has(thing)]


@pytest.mark.parametrize("name", GAMES)
def test_every_public_record_can_be_subclassed(name):
    game, found = siegekit.new_game(name, seed=1), {}
    while not game.is_over:
        view = game.view(game.current_player)
        found |= {type(thing): thing for thing in (view.prompt, *view.legal_moves())}
        game.rollout(Rng(len(game.history)), 3)
    found |= {type(entry): entry for section in game.spec.content.sections().values() for entry in section}
    for cls in public_classes(name):
        note = attrs.field(default="mine", kw_only=True)
        mine = frozen(type("Mine", (cls,), {"__annotations__": {"note": str}, "note": note}))
        assert [field.name for field in attrs.fields(mine)] == [*attrs.fields_dict(cls), "note"]
        if cls in found:
            values = {field.alias: getattr(found[cls], field.name) for field in attrs.fields(cls)}
            thing = mine(**values)
            assert isinstance(thing, cls) and str(thing) == str(found[cls])
            assert thing == mine(**values) == copy.deepcopy(thing) != found[cls] == cls(**values)
            assert pickle.loads(pickle.dumps(found[cls])) == found[cls]
    del mine, thing
    gc.collect()


def test_a_subclass_need_not_have_slots():
    @frozen(slots=False)
    class Roomy(kernel.Decision):
        count: int

    assert attrs.astuple(Roomy(1, 2)) == (1, 2)


def test_a_prompt_keeps_both_its_bases():
    assert issubclass(conquest.prompts.ActForFree, kernel.Window)
    assert issubclass(conquest.prompts.ActForFree, conquest.prompts.Act)
    assert (conquest.prompts.Respond.optional, conquest.prompts.Act.optional) == (True, False)


def test_classes_keep_their_documentation_and_records_take_weak_references():
    assert "knows every secret" in kernel.Game.__doc__ and "Make a move" in kernel.Game.step.__doc__
    alien = stellarsiege.load_content().aliens[0]
    for thing in (alien, stellarsiege.Deploy(alien), stellarsiege.prompts.PickAlien(0)):
        assert weakref.ref(thing)() is thing
    assert kernel.Source.__doc__.startswith("Where an entry")


def test_nothing_that_only_the_build_needs_is_imported():
    program = "import sys, siegekit; [*map(siegekit.new_game, siegekit.GAMES)]; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout.split()
    assert "siegekit.conquest" in loaded and not {"mypy", "mypyc", "mypy_extensions", "librt", "native"} & {
        *loaded
    }


def test_a_traceback_names_the_line_of_the_source():
    with pytest.raises(IndexError) as caught:
        Rng(0).choice([])
    frame = traceback.extract_tb(caught.tb)[-1]
    source = Path(siegekit.__file__).parent / "kernel/base/rng.py"
    assert "raise IndexError" in source.read_text().splitlines()[frame.lineno - 1]


def test_long_games_are_freed_safely():
    """Each checkpoint holds the one before, so their tasks are freed at a great depth."""
    digests = set()
    for _ in range(2):
        game = conquest.new_game(seed=2, players=6, apocalypse=True)
        game.rollout(Rng(0))
        digests.add(game.referee_view().key())
    assert game.is_over and len(digests) == 1


# A game written as loosely as the interpreter lets one be.


@frozen
class Take(kernel.Move):
    card: int

    def __str__(self):
        return f"take {self.card}"


class Menu(kernel.MoveMenu):
    def __init__(self, options, content):
        super().__init__(options, content)
        self.take = self.family(Take, range(6))


class Zones(kernel.Layout):
    def __init__(self, options, content):
        super().__init__(options, content)
        cards = self.stock("cards", list(range(6)))
        self.deck, self.spent = cards.face_down("deck"), cards.face_up("spent", ordered=1)
        self.hands = [cards.private(f"hand {seat}", seen_by=np.array([seat])) for seat in range(2)]


@define
class State(kernel.GameState):
    points: list[int] = Factory(lambda: [0, 0])


@frozen
class Pick(kernel.Decision):
    skip_if_forced = 0

    def moves(self, state):
        hand = state.cards[state.zones.hands[self.seat]]
        return hand and state.menu.take.of(list(hand))

    def apply(self, state, move):
        state.move(np.int64(move.card).item(), state.zones.hands[self.seat], to=state.zones.spent, shown=1)
        state.points[self.seat] += move.card + sum(kernel.D6.roll_many(state, TWO))
        return "done"


@frozen
class Score(kernel.Step):
    def run(self, state):
        state.finish(np.flatnonzero(np.array(state.points) > min(state.points)).tolist(), "more points")
        return state.outcome


class Loose(kernel.Rules):
    name, layout_type, menu_type, state_type, view_type = "loose", Zones, Menu, State, kernel.GameView

    def seat_names(self, options):
        return "AB"

    def set_up(self, state):
        zones = state.zones
        state.cards[zones.deck] = list(range(6))
        state.shuffle(zones.deck)
        state.draw(TWO, zones.deck, to=zones.hands[0], shown=None)
        state.draw_recycling(ONE, zones.deck, zones.spent, to=zones.hands[1], shown=0)
        state.show(zones.hands[1], to=np.array([0]))
        state.push(*map(Pick, np.array([0, 1, 0, 1])), Score())

    def scores(self, state):
        return state.points


def test_a_loosely_written_game_plays_alike():
    game = Loose.new_game(seed=3)
    game.rollout(Rng(0), 1)
    game = pickle.loads(pickle.dumps(game.view(1).sample(0)))
    game.rollout(Rng(0))
    assert [str(move) for _, move in game.history][-1] == "pass"
    assert game.outcome.scores == (18, 6)  # As the first release, which was never compiled, has it.


def test_a_prompt_of_ones_own_may_have_two_bases():
    @frozen
    class TeamDecision(kernel.Decision):
        team: int

    @frozen
    class Answer(TeamDecision, kernel.Window):
        pass

    assert (Answer(1, 2).seat, Answer(1, 2).team, Answer(1, 2).optional) == (1, 2, True)
