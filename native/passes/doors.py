"""Passes for the places where users' code meets compiled code, which turns each annotation into a check."""

import ast
import re

from native.unit import Unit, expression, methods

_BUILT_IN = re.compile(r"\b(int|float|bool|str|tuple|list|dict)\b")
_TYPE_VARIABLE = re.compile(r"\b[A-Z]\b")


def take_any_argument(unit: Unit) -> None:
    """A public method must treat numpy's integers and wrong types as the interpreter does, so it takes anything.

    Arguments of the library's own classes stay typed, but for those of `Game`, which checks them itself.
    So do all those of a game's methods on its private state.
    """
    for node, cls in unit.classes():
        for method in methods(node):
            if not any(base in unit.released and method.name in vars(base) for base in cls.__mro__[:-1]):
                continue
            arguments = [*method.args.posonlyargs, *method.args.args, *method.args.kwonlyargs]
            hints = {
                argument: ast.unparse(argument.annotation) for argument in arguments if argument.annotation
            }
            is_public = method.name[0] != "_" or method.name == "__init__"
            if is_public and not {"State", "'State'"} & {*hints.values()}:
                for argument, hint in hints.items():
                    is_plain = _BUILT_IN.search(hint) and not _TYPE_VARIABLE.search(hint)
                    if is_plain or (node.name == "Game" and method.name[0] != "_" and argument.arg != "self"):
                        argument.annotation = expression("Any", argument)


def _is_hook(method: ast.FunctionDef) -> bool:
    return ast.unparse(method.body[-1]) == "raise NotImplementedError"


def take_any_result(unit: Unit) -> None:
    """A user's override may return a value where `None` is due, or something falsy for "no" or "no moves"."""
    for node, cls in unit.classes():
        for method in methods(node):
            result = method.returns and ast.unparse(method.returns)
            is_lax = result == "None" or (
                cls in unit.released and _is_hook(method) and result in ("bool", "Moves")
            )
            if is_lax and not method.name.startswith("__"):
                method.returns = expression("Any", method)
