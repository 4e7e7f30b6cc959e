"""One module on its way to being compiled, and the few tools that every pass uses."""

import ast
from collections.abc import Iterator
from enum import Enum
from types import ModuleType
from typing import Any, NoReturn, TypeVar

from attrs import define

N = TypeVar("N", bound=ast.AST)


class LoweringError(Exception):
    """Source that the native build cannot compile. The message starts with its file and line."""


@define
class Unit:
    """A pass changes `tree`. It may learn facts from `module`, which is the source as imported."""

    path: str
    tree: ast.Module
    module: ModuleType
    released: frozenset[object] = frozenset()
    """The classes that users can reach by a public name, with their bases."""
    extensible: frozenset[object] = frozenset()
    """The classes that users may subclass."""

    def classes(self) -> Iterator[tuple[ast.ClassDef, Any]]:
        """Each class that will be native, with the live class. mypyc has its own ways with the others.

        A class that is swapped in whole is ready as it is.
        """
        for node in list(self.tree.body):
            if isinstance(node, ast.ClassDef) and not decorated(node, "final"):
                cls = getattr(self.module, node.name)
                if not (issubclass(cls, Enum | tuple | BaseException) or getattr(cls, "_is_protocol", False)):
                    yield node, cls

    def value_of(self, node: ast.expr) -> object:
        """What a name or dotted name means at the top of the module; `None` for any other expression."""
        match node:
            case ast.Name(name):
                return getattr(self.module, name, None)
            case ast.Attribute(owner, name):
                return getattr(self.value_of(owner), name, None)
            case ast.Subscript(generic):
                return self.value_of(generic)
        return None

    def add_after(self, node: ast.stmt, source: str) -> None:
        """Add top-level statements right after `node`."""
        at = self.tree.body.index(node) + 1
        self.tree.body[at:at] = code(source, node)

    def refuse(self, node: ast.stmt | ast.expr | ast.arg, reason: str) -> NoReturn:
        """Stop the build."""
        raise LoweringError(f"{self.path}:{node.lineno}: the native build cannot lower this: {reason}.")


def placed(node: N, origin: ast.AST) -> N:
    """`node`, with all of it counted as standing where `origin` does."""
    for part in ast.walk(node):
        ast.copy_location(part, origin)
    return node


def code(source: str, origin: ast.AST) -> list[ast.stmt]:
    """New statements, which errors and tracebacks will put on the line of `origin`."""
    return placed(ast.parse(source), origin).body


def expression(source: str, origin: ast.AST) -> ast.expr:
    """Likewise, a new expression."""
    return placed(ast.parse(source, mode="eval").body, origin)


def methods(node: ast.ClassDef) -> list[ast.FunctionDef]:
    """The functions in a class's body."""
    return [part for part in node.body if isinstance(part, ast.FunctionDef)]


def decorated(function: ast.FunctionDef | ast.ClassDef, name: str) -> bool:
    """Whether a function has the decorator of that name."""
    return name in map(ast.unparse, function.decorator_list)


def assigned(node: ast.stmt) -> str | None:
    """The one plain name that a statement assigns or declares, if that is what it does."""
    match node:
        case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return name
    return None
