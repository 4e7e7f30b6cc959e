"""The rules of the house that no linter checks. See docs/architecture.md."""

import ast
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
NAMEDTUPLE = {"_asdict", "_field_defaults", "_fields", "_make", "_replace"}


@pytest.fixture(scope="module")
def sources():
    paths = sorted((ROOT / "siegekit").rglob("*.py"))
    return parsed({path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in paths})


def parsed(texts):
    return {path: list(ast.walk(ast.parse(text))) for path, text in texts.items()}


def folder_of(path):
    return path.rpartition("/")[0]


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in NAMEDTUPLE


def is_own(node):
    return ast.unparse(node) in ("self", "cls", "super()")


def defined_by(node):
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.Name(id=name, ctx=ast.Store()):
            return name
        case ast.Attribute(attr=name, ctx=ast.Store()) if is_own(node.value):
            return name
    return None


def trespasses(sources):
    """Each use of an underscore name from another folder."""
    defined = defaultdict(set)
    for path, nodes in sources.items():
        defined[folder_of(path)].update(map(defined_by, nodes))
    return [
        f"{path}:{node.lineno}: {name}"
        for path, nodes in sources.items()
        for node in nodes
        for name in borrowed_by(node)
        if is_private(name)
        and (name not in defined[folder_of(path)] or imports_from_afar(node, folder_of(path)))
    ]


def borrowed_by(node):
    if isinstance(node, ast.ImportFrom):
        return [alias.name for alias in node.names]
    return [node.attr] if isinstance(node, ast.Attribute) and not is_own(node.value) else []


def imports_from_afar(node, folder):
    if not isinstance(node, ast.ImportFrom):
        return False
    source = (node.module or "").replace(".", "/")
    return folder != (source if (ROOT / source).is_dir() else folder_of(source))


def users_of(names, sources):
    """The files that import one of `names`, or take it from the standard library's module."""
    return {
        path
        for path, nodes in sources.items()
        for node in nodes
        if (
            isinstance(node, ast.ImportFrom) and names & {f"{node.module}.{each.name}" for each in node.names}
        )
        or (isinstance(node, ast.Attribute) and f"{getattr(node.value, 'id', '')}.{node.attr}" in names)
    }


@pytest.mark.parametrize(
    ("path", "text", "found"),
    [
        ("b/user.py", "thing._size", 1),
        ("b/user.py", "thing._size = 2", 1),
        ("b/user.py", "self.thing._size", 1),
        ("b/user.py", "from a.owner import _help\n_help = 1", 1),
        ("a/deeper/user.py", "thing._size", 1),
        ("a/user.py", "from a.owner import _help\nthing._size", 0),
        ("b/user.py", "self._size, cls._size, super()._size, thing.__doc__, row._replace()", 0),
    ],
)
def test_a_trespass_is_told_from_fair_use(path, text, found):
    owner = "def _help(self):\n    self._size = 1"
    assert len(trespasses(parsed({"a/owner.py": owner, path: text}))) == found


def test_no_underscore_name_is_used_from_another_package(sources):
    assert trespasses(sources) == []


def test_results_are_cached_in_one_way(sources):
    assert users_of({"functools.cache", "functools.lru_cache"}, sources) == {
        "siegekit/kernel/base/caching.py"
    }


def test_type_hints_are_read_in_one_place(sources):
    readers = {"typing.get_origin", "typing.get_args", "typing.get_type_hints"}
    assert users_of(readers, sources) == {"siegekit/kernel/base/hints.py"}
