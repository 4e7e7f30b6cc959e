"""Runs the passes over a module, and keeps track of the line that each lowered line came from."""

import ast
import importlib
import sys
from functools import cache
from pathlib import Path

import siegekit
from native import modules
from native.clashes import refuse_clashes
from native.passes import PASSES
from native.unit import Unit, code
from siegekit.games import rules_of
from siegekit.kernel.table import Stock

_PRELUDE = """
from typing import TYPE_CHECKING, Any, ClassVar, Final, cast
if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
from siegekit import _native
from siegekit._native_helpers import _UNSET, _alike, _evolve, _joined, _push_all, _scatter, _same
"""


@cache
def _released() -> frozenset[object]:
    """The classes that users can name or be handed, with their bases."""
    games = [f"{game}{room}" for game in siegekit.GAMES for room in ("", ".effects", ".prompts")]
    faces = [importlib.import_module(f"siegekit.{name}") for name in ("kernel", *games)]
    named = [getattr(module, name) for module in (siegekit, *faces) for name in module.__all__]
    return _with_bases([Stock, *(thing for thing in named if isinstance(thing, type))])


@cache
def _extensible() -> frozenset[object]:
    """Those, the parts of each game, and whatever the package's own interpreted classes extend."""
    released, games = _released(), list(map(rules_of, siegekit.GAMES))
    parts = [getattr(game, f"{part}_type") for game in games for part in ("layout", "menu", "state")]
    compiled = set(map(_module_name, modules.compiled(Path("siegekit"))))
    interpreted = [
        cls
        for name, module in sys.modules.items()
        if name.startswith("siegekit.") and name not in compiled
        for cls in vars(module).values()
        if isinstance(cls, type) and cls.__module__ == name
    ]
    return released | _with_bases(parts + interpreted)


def _module_name(path: Path) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def _with_bases(classes: list[type]) -> frozenset[object]:
    return frozenset(base for cls in classes for base in cls.__mro__)


def lower(path: Path) -> tuple[str, dict[int, int]]:
    """The lowered text of the module at a relative path, and the source's line for each of its lines."""
    module = importlib.import_module(_module_name(path))
    unit = Unit(path.as_posix(), ast.parse(path.read_bytes()), module, _released(), _extensible())
    for rewrite in PASSES:
        rewrite(unit)
    unit.tree.body[1:1] = code(_PRELUDE, unit.tree.body[0])
    refuse_clashes(unit, ast.parse(path.read_bytes()))
    text = ast.unparse(unit.tree)
    pairs = zip(_statements(ast.parse(text)), _statements(unit.tree), strict=True)
    return text, {new.lineno: old.lineno for new, old in pairs}


def _statements(tree: ast.Module) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
