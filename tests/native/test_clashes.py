"""A module's own names, against those that lowering adds."""

import sys
from pathlib import Path
from types import ModuleType

import pytest

from native import lowering
from native.unit import LoweringError

HEADING = '"""A module."""\nfrom siegekit.kernel.base import remembered\n'


@pytest.fixture
def lower(tmp_path, monkeypatch):
    monkeypatch.setattr(lowering, "_released", frozenset)
    monkeypatch.setattr(lowering, "_extensible", frozenset)
    monkeypatch.chdir(tmp_path)

    def lowered(source):
        Path("toy.py").write_text(HEADING + source)
        monkeypatch.setitem(sys.modules, "toy", module := ModuleType("toy"))
        exec(HEADING + source, vars(module))
        return lowering.lower(Path("toy.py"))[0]

    return lowered


@pytest.mark.parametrize(
    ("source", "line", "name"),
    [
        ("def _same(a, b): return a == b", 3, "_same"),
        ("ONE = 1\n_UNSET = object()", 4, "_UNSET"),
        ("class Final: pass", 3, "Final"),
        ("from operator import concat as _joined", 3, "_joined"),
        ("class A:\n    def f(self):\n        _alike = 1", 5, "_alike"),
        ("def f(cast): pass", 3, "cast"),
        ("@remembered\ndef plan(n: int) -> int: return n\ndef _make_plan(): pass", 5, "_make_plan"),
    ],
)
def test_a_name_that_the_build_needs_is_refused_with_its_place(lower, source, line, name):
    with pytest.raises(LoweringError, match=rf"^toy\.py:{line}: .* its own {name} to this module"):
        lower(source)


def test_the_same_import_and_a_member_of_a_class_do_not_clash(lower):
    text = lower("from typing import Any, cast\nclass A:\n    _joined = 1\n    def _same(self): return 2")
    assert "def _same(self)" in text and "_joined: ClassVar = 1" in text
