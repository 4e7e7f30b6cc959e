"""Definitions and their docstrings, read from the source without importing it.

The reference is therefore the same on every Python, in both builds, and with no extra installed.
"""

import ast
import inspect
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from pathlib import Path

from attrs import field, frozen

ROOT = Path(__file__).parent.parent


@frozen
class Definition:
    """A module, class, function, variable or field. `name` is dotted within a class."""

    module: str
    name: str
    node: ast.AST = field(eq=False)
    doc: str = field(eq=False)

    @property
    def is_class(self) -> bool:
        return isinstance(self.node, ast.ClassDef)

    @property
    def is_function(self) -> bool:
        return isinstance(self.node, ast.FunctionDef)

    @property
    def decorators(self) -> str:
        return " ".join(map(ast.unparse, getattr(self.node, "decorator_list", ())))

    @property
    def is_field(self) -> bool:
        if isinstance(self.node, ast.Attribute):
            return True
        return isinstance(self.node, ast.AnnAssign) and "ClassVar" not in ast.unparse(self.node.annotation)


def path_of(module: str) -> Path | None:
    """The source of one of our modules."""
    stem = ROOT.joinpath(*module.split("."))
    return next((path for path in (stem / "__init__.py", stem.with_suffix(".py")) if path.is_file()), None)


def modules_in(package: str) -> list[str]:
    """A package and every module below it."""
    paths = ROOT.joinpath(*package.split(".")).rglob("*.py")
    return sorted(
        ".".join(p.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__") for p in paths
    )


@cache
def module_named(module: str) -> Definition:
    tree = ast.parse(path_of(module).read_bytes())
    return Definition(module, "", tree, ast.get_docstring(tree) or "")


def _statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        yield from _statements(node.body) if isinstance(node, ast.If | ast.Try | ast.With) else [node]


@cache
def defined_in(owner: Definition) -> dict[str, Definition]:
    """What a module or class itself defines. Of overloads it gives the last, and of a property the getter."""
    found, body = {}, list(_statements(owner.node.body))
    for node, following in zip_longest(body, body[1:]):
        match node:
            case ast.FunctionDef(decorator_list=[ast.Attribute(attr="setter")]):
                continue
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                doc = ast.get_docstring(node) or ""
            case ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]):
                text = following.value if isinstance(following, ast.Expr) else None
                doc = inspect.cleandoc(text.value) if isinstance(getattr(text, "value", 0), str) else ""
            case _:
                continue
        found[name] = Definition(owner.module, f"{owner.name}.{name}".lstrip("."), node, doc)
    for node in ast.walk(found["__init__"].node) if "__init__" in found else ():
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                found.setdefault(name, Definition(owner.module, f"{owner.name}.{name}", node, ""))
    return found


def exports(module: str) -> list[str]:
    """A module's `__all__`."""
    if b"__all__" not in path_of(module).read_bytes():
        return []
    listed = defined_in(module_named(module)).get("__all__")
    return ast.literal_eval(listed.node.value) if listed else []


@cache
def resolve(module: str, name: str) -> Definition | None:
    """Where a name that a module uses was defined; `None` if not in our source."""
    if path_of(module) is None:
        return None
    if own := defined_in(module_named(module)).get(name):
        return own
    imports = [
        node for node in _statements(module_named(module).node.body) if isinstance(node, ast.ImportFrom)
    ]
    named = [(node.module, a.name) for node in imports for a in node.names if (a.asname or a.name) == name]
    starred = [(node.module, name) for node in imports if node.names[0].name == "*"]
    for source, original in named + starred:
        if source != module and (found := resolve(source, original)):
            return found
    return module_named(f"{module}.{name}") if path_of(f"{module}.{name}") else None


@cache
def lineage(cls: Definition) -> tuple[Definition, ...]:
    """A class and its bases in our source, each before its own bases."""
    names = [ast.unparse(base).partition("[")[0] for base in cls.node.bases]
    bases = [base for name in names if (base := resolve(cls.module, name)) and base.is_class]
    chain = [cls, *(each for base in bases for each in lineage(base))]
    return tuple(reversed(dict.fromkeys(reversed(chain))))


def inherited(cls: Definition, name: str) -> list[Definition]:
    """Each definition of a member, from the class's own up."""
    return [defined_in(base)[name] for base in lineage(cls) if name in defined_in(base)]
