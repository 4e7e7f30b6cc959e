"""Each lowering pass, before and after."""

import ast
import sys
from pathlib import Path
from textwrap import dedent
from types import ModuleType

import pytest

from native.passes import PASSES, classes, doors, records, speed
from native.unit import LoweringError, Unit

IMPORTS = """
from abc import abstractmethod
from functools import cached_property
from typing import ClassVar, TypeVar
from attrs import Factory, define, field, frozen
from siegekit.kernel import Decision, GameState, Moves, Step, Window, Zone
from siegekit.kernel.base import Recycled, remembered
"""

CASES = {
    classes.keep_declarations: (
        """
        @frozen
        class Gain:
            amount: int = 1
            @abstractmethod
            def resolve(self): ...
            def __str__(self): return 'gain'
        """,
        r"""
        class Gain:
            amount: int = 1
            def resolve(self): raise NotImplementedError
        _native.restore(Gain, "@frozen\nclass Gain(*bases):\n    amount: int = 1\n\n    @abstractmethod\n"
                              "    def resolve(self):\n        ...\n\n    def __str__(self):\n        return 'gain'")
        """,
    ),
    classes.keep_docstrings: (
        "class Full(Exception):\n    'No room.'",
        "class Full(Exception):\n    'No room.'\nsetattr(Full, '__doc__', 'No room.')",
    ),
    classes.one_base: (
        """
        class Play(Recycled): pass
        class Act(Decision): pass
        @frozen
        class Offer(Decision): pass
        class ActForFree(Act, Offer): pass
        """,
        """
        class Play: pass
        _native.was_recycled(Play)
        class Act(Decision): pass
        @frozen
        class Offer(Decision): pass
        class ActForFree(Act): pass
        _native.add_base(ActForFree, Offer)
        """,
    ),
    classes.open_to_subclasses: (
        """
        class Public: pass
        class Private: pass
        """,
        """
        @mypyc_attr(allow_interpreted_subclasses=True)
        class Public: pass
        @mypyc_attr(serializable=True)
        class Private: pass
        """,
    ),
    classes.class_variables: (
        """
        class Zones:
            __slots__ = ('deck',)
            size = 3
        """,
        """
        class Zones:
            pass
            size: ClassVar = 3
        """,
    ),
    classes.cached_properties: (
        """
        class Board:
            @cached_property
            def size(self) -> int: return 7
        """,
        """
        class Board:
            def _make_size(self) -> int: return 7
            _kept_size: 'int | None' = None
            @property
            def size(self) -> 'int':
                kept = self._kept_size
                if kept is None:
                    kept = self._kept_size = self._make_size()
                return kept
        """,
    ),
    doors.take_any_argument: (
        """
        class Public:
            def draw(self, count: int, source: Zone): pass
            def _draw(self, count: int): pass
        class Private:
            def draw(self, count: int): pass
        """,
        """
        class Public:
            def draw(self, count: Any, source: Zone): pass
            def _draw(self, count: int): pass
        class Private:
            def draw(self, count: int): pass
        """,
    ),
    doors.take_any_result: (
        """
        class Public:
            def moves(self) -> Moves: raise NotImplementedError
            def size(self) -> int: return 1
            def passed(self) -> None: pass
        """,
        """
        class Public:
            def moves(self) -> Any: raise NotImplementedError
            def size(self) -> int: return 1
            def passed(self) -> Any: pass
        """,
    ),
    records.write_constructors: (
        """
        @frozen
        class Play:
            seat: int
            cards: list = Factory(list)
        """,
        """
        @frozen
        class Play:
            seat: int
            cards: list = Factory(list)
            def __init__(self, seat: Any, cards: Any = _UNSET) -> None:
                self._seat_ = seat
                self._cards_ = list() if cards is _UNSET else cards
        """,
    ),
    records.write_equality: (
        """
        @frozen
        class Play:
            seat: int
        """,
        """
        @frozen
        class Play:
            seat: int
            def __eq__(self, other: object) -> Any:
                if type(other) is type(self) and isinstance(other, Play):
                    return _same(self._seat_, other._seat_)
                return NotImplemented
            def __hash__(self) -> int:
                return hash((type(self), self._seat_))
        """,
    ),
    records.declare_fields: (
        """
        @frozen
        class Play:
            seat: int = 0
        @define
        class Battle:
            round: int = 1
        """,
        """
        @frozen
        class Play:
            _seat_: Any
            @property
            def seat(self) -> int: return self._seat_
        @define
        class Battle:
            round: int
        """,
    ),
    records.name_matched_fields: (
        """
        def who(task):
            match task:
                case Window(seat): return seat
        """,
        """
        def who(task):
            match task:
                case Window(seat=seat): return seat
        """,
    ),
    speed.constants: (
        """
        LOW, HIGH = 1, 8
        ODDS = (0.5, 0.25)
        SIZES: dict = {}
        KIND = TypeVar('KIND')
        """,
        """
        LOW: Final = 1
        HIGH: Final = 8
        ODDS: Final[tuple[float, ...]] = (0.5, 0.25)
        SIZES: Final[dict] = {}
        KIND = TypeVar('KIND')
        """,
    ),
    speed.inline_caches: (
        """
        @remembered(most=8)
        def area(width: int, height: int) -> int: return width * height
        """,
        """
        def _make_area(width: int, height: int) -> int: return width * height
        _kept_area: Final[dict[object, Any]] = _native.new_cache()
        _recent_area: Final[list[Any]] = _native.new_table(3072)
        def area(width: int, height: int) -> int:
            _width: object = width
            _height: object = height
            at, recent = _scatter(_scatter(0, _width), _height) * 3, _recent_area
            if _alike(recent[at + 1], _width) and _alike(recent[at + 2], _height):
                return recent[at]
            key: object = (width, height)
            found = _kept_area.get(key, _UNSET)
            if found is _UNSET:
                if len(_kept_area) >= 8:
                    _kept_area.clear()
                found = _kept_area[key] = _make_area(width, height)
            recent[at + 0] = found
            recent[at + 1] = _width
            recent[at + 2] = _height
            return found
        """,
    ),
    speed.plain_loops: (
        "def f(menu, hand): return menu.of(c for c in hand), [*map(str, hand)], any(c for c in hand)",
        "def f(menu, hand): return menu.of([c for c in hand]), [*[str(_each1_54) for _each1_54 in hand]], "
        "any(c for c in hand)",
    ),
    records.read_own_numbers: (
        """
        @frozen
        class Bid(Recycled):
            seat: int
            card: str | None
            def moves(self, state): return self.seat, self.card
        """,
        """
        @frozen
        class Bid(Recycled):
            seat: int
            card: str | None
            def moves(self, state): return cast(int, self._seat_) if type(self) is Bid else self.seat, self.card
        """,
    ),
    speed.unboxed_moves: (
        "class Bid(Decision): pass",
        """
        class Bid(Decision):
            pass
            def _moves_(self, state: Any) -> int:
                if type(self) is Bid: return self.moves(state)
                return cast(Any, self).moves(state) or 0
        """,
    ),
    speed.join_in_place: (
        "def f(moves, kinds, more):\n    moves |= more\n    kinds |= more\n    moves &= more",
        "def f(moves, kinds, more):\n    moves = _joined(moves, more)\n    kinds |= more\n    moves &= more",
    ),
    speed.compiled_evolve: (
        "from attrs import evolve\ndef f(space): return evolve(space, marker=1)",
        "from attrs import evolve\ndef f(space): return _evolve(space, marker=1)",
    ),
    speed.splats: (
        "def copies(a): return [*a], (*a,), [*a, 1]",
        "def copies(a): return list(a), tuple(a), [*a, 1]",
    ),
    speed.flags_as_methods: (
        """
        class Pick(Decision):
            skip_if_forced = True
        """,
        """
        class Pick(Decision):
            pass
            @property
            def skip_if_forced(self) -> Any: return True
        """,
    ),
    speed.skip_unlogged_events: (
        """
        def run(state, seat):
            state.emit(Drew, seat, len(state.hand))
            state.emit(Rolled, D6.roll(state))
        """,
        """
        def run(state, seat):
            if state.log is not None:
                state.emit(Drew, seat, len(state.hand))
            state.emit(Rolled, D6.roll(state))
        """,
    ),
    speed.push_one_by_one: (
        """
        def run(state):
            state.push(Window(0), Step())
            state.push(Window(roll(state)), Window(roll(state)))
        """,
        """
        def run(state):
            state.agenda.append(Step())
            state.agenda.append(Window(0))
            _push_all(state.agenda, [Window(roll(state)), Window(roll(state))])
        """,
    ),
}


def lowered(rewrite, source, monkeypatch, path="siegekit/toy/rules.py"):
    module = ModuleType("toy")
    monkeypatch.setitem(sys.modules, "toy", module)
    exec(IMPORTS + dedent(source), vars(module))
    public = frozenset({getattr(module, "Public", None)})
    unit = Unit(path, ast.parse(dedent(source)), module, public, public)
    rewrite(unit)
    return ast.unparse(unit.tree)


@pytest.mark.parametrize("rewrite", CASES, ids=lambda rewrite: rewrite.__name__)
def test_before_and_after(rewrite, monkeypatch):
    before, after = CASES[rewrite]
    assert lowered(rewrite, before, monkeypatch) == ast.unparse(ast.parse(dedent(after)))


def test_every_pass_has_its_reason_and_a_test():
    assert set(PASSES) == {*CASES, records.write_clones, speed.swap_parts, speed.kernel_idioms}
    assert all(rewrite.__doc__ for rewrite in PASSES)


@pytest.mark.parametrize(
    ("module", "call"),
    [
        ("agenda", "state.menu._nth(moves, 0)"),
        ("game", "return menu.listed(self._legal)"),
        ("game", "move = menu._nth(legal, below(rng, legal.bit_count()))"),
        ("game", "not menu._offers(self._legal, move)"),
        ("state", "cards._move(card, source, to)"),
        ("state", "drawn = top_of(pile, count)\n        cards._move_top"),
        ("state", "cards._move_top(drawn, source, to)"),
        ("agenda", "decision._moves_(state)"),
        ("redaction", "cards[zone] = zone.stock._in_order(pile)"),
    ],
)
def test_what_the_kernel_spells_out_becomes_a_call(module, call):
    path = f"siegekit/kernel/table/{module}.py"
    tree = ast.parse((Path(__file__).parents[2] / path).read_bytes())
    assert call not in ast.unparse(tree)
    speed.kernel_idioms(Unit(path, tree, ModuleType(module)))
    assert call in ast.unparse(tree)


def test_a_clone_copies_what_is_mutable_and_shares_the_rest(monkeypatch):
    before = """
        @define
        class Battle:
            dice: list[int] = Factory(list)
        @define
        class State(GameState):
            round: int = 1
            battle: Battle | None = None
        """
    after = lowered(records.write_clones, before, monkeypatch)
    assert "twin = Battle(dice=self.dice.copy())" in after
    assert (
        "twin = State(round=self.round, battle=None if self.battle is None else self.battle._clone())"
        in after
    )
    assert "twin.agenda = self.agenda.copy()" in after and "twin.spec = self.spec\n" in after


def test_a_part_takes_the_place_of_its_namesake_in_its_own_module_alone(monkeypatch):
    before = """
        class Rng:
            def _word(self): return 'slow'
            def choice(self): return 'kept'
        """
    after = lowered(speed.swap_parts, before, monkeypatch, "siegekit/kernel/base/rng.py")
    assert "'kept'" in after and "'slow'" not in after and "def _word" in after
    assert "'slow'" in lowered(speed.swap_parts, before, monkeypatch, "siegekit/kernel/cards/rng.py")


@pytest.mark.parametrize(
    ("rewrite", "source", "line", "reason"),
    [
        (classes.class_variables, "class A:\n    x = 1\n    class B: pass", 3, "nested"),
        (classes.one_base, "class A:\n    def f(self): pass\nclass B(Step, A): pass", 3, "second base, A"),
        (classes.one_base, "from siegekit import Event\nclass A(Event): pass", 2, "stay interpreted"),
        (classes.keep_declarations, "same = lambda c: c\n@same\nclass A: pass", 3, "decorator"),
        (records.write_constructors, "@frozen\nclass A:\n    x: int = field(converter=int)", 2, "converter"),
        (records.write_constructors, "@frozen\nclass A:\n    x: float = 1 / 2", 3, "default of x"),
    ],
)
def test_what_cannot_be_lowered_is_refused_with_its_place(rewrite, source, line, reason, monkeypatch):
    with pytest.raises(LoweringError, match=rf"^siegekit/toy/rules\.py:{line}: .*{reason}"):
        lowered(rewrite, source, monkeypatch)
