"""Finds a name that a module has for one thing, and that its lowered form needs for another."""

import ast
from collections import Counter
from collections.abc import Iterator

from native.unit import Unit

Binding = tuple[str, str | None]
"""A name, and what it imports, if anything."""


def refuse_clashes(unit: Unit, source: ast.Module) -> None:
    """Stop if `source` binds, even in a function, a name that lowering has added to the top of `unit`."""
    added = _top_level(unit.tree) - _top_level(source)
    for node, (name, origin) in _bindings(source, in_functions=True):
        if any(name == needed and (meant is None or meant != origin) for needed, meant in added):
            unit.refuse(node, f"the build adds its own {name} to this module, so give yours another name")


def _top_level(tree: ast.Module) -> Counter[Binding]:
    return Counter(binding for _, binding in _bindings(tree, in_functions=False))


def _bindings(
    outer: ast.AST, *, in_functions: bool, in_class: bool = False
) -> Iterator[tuple[ast.stmt | ast.expr | ast.arg, Binding]]:
    """Each name bound inside `outer`. A class's members hide nothing from its methods, and are left out."""
    for node in ast.iter_child_nodes(outer):
        match node:
            case ast.Import(names) if not in_class:
                yield from ((node, (each.asname or each.name, each.name)) for each in names)
            case ast.ImportFrom(module, names) if not in_class:
                yield from ((node, (each.asname or each.name, f"{module}.{each.name}")) for each in names)
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()) | ast.arg(name):
                if not in_class:
                    yield node, (name, None)
        is_scope = isinstance(node, ast.FunctionDef | ast.Lambda | ast.ClassDef | ast.comprehension)
        if in_functions or not is_scope:
            inside = isinstance(node, ast.ClassDef) if is_scope else in_class
            yield from _bindings(node, in_functions=in_functions, in_class=inside)
