"""Passes that only make compiled code faster, so that the rules need no such tricks."""

import ast
import re
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import TypeVar

from attrs import evolve

from native.unit import Unit, assigned, code, expression, placed
from siegekit.kernel import Decision
from siegekit.kernel.base.caching import MOST_KEPT


def constants(unit: Unit) -> None:
    """Compiled code looks a module's variable up by name at every use, unless it is `Final`."""
    body = []
    for node in unit.tree.body:
        match node:
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
                parts: list[ast.stmt] = [
                    ast.copy_location(ast.Assign([name], value), node)
                    for name, value in zip(names, values, strict=True)
                ]
            case _:
                parts = [node]
        body += [_final(unit, part) for part in parts]
    unit.tree.body = body


def _final(unit: Unit, node: ast.stmt) -> ast.stmt:
    name = assigned(node) or ""
    value = getattr(unit.module, name, None)
    is_type = isinstance(value, type | TypeVar) or type(value).__module__ in ("typing", "types")
    if is_type or not re.fullmatch(r"_?[A-Z][A-Z_0-9]+", name):
        return node
    match node:
        case ast.Assign(value=given):
            # mypyc would unbox a tuple of known length, box it again for each index, and can lose one of floats.
            kinds = {type(item).__name__ for item in value} if type(value) is tuple else set()
            hint = f"Final[tuple[{kinds.pop()}, ...]]" if kinds in ({"int"}, {"float"}, {"str"}) else "Final"
        case ast.AnnAssign(annotation=declared, value=ast.expr() as given):
            hint = f"Final[{ast.unparse(declared)}]"
        case _:
            return node
    return ast.copy_location(ast.AnnAssign(ast.Name(name), expression(hint, node), given, 1), node)


def flags_as_methods(unit: Unit) -> None:
    """A class's flag, such as `skip_if_forced`, is looked up by name. A property is one call through a table."""
    for node, cls in unit.classes():
        hints = {
            name: hint for base in cls.__mro__ for name, hint in vars(base).get("__annotations__", {}).items()
        }
        for name in (name for name, hint in hints.items() if str(hint) == "typing.ClassVar[bool]"):
            node.body = [part for part in node.body if assigned(part) != name] or code("pass", node)
            if getattr(cls, name) is not getattr(cls.__bases__[0], name, None):
                node.body += code(
                    f"@property\ndef {name}(self) -> Any:\n    return {getattr(cls, name)}", node
                )


def _rewrite_calls(
    unit: Unit, verbs: tuple[str, ...], rewrite: Callable[[ast.Expr, ast.Call], list[ast.stmt]]
) -> None:
    """Replace each statement that is just a call of one of the state's `verbs`."""

    class Rewriter(ast.NodeTransformer):
        def visit_Expr(self, node: ast.Expr) -> list[ast.stmt]:
            match node.value:
                case ast.Call(ast.Attribute(ast.Name("state"), verb)) as call if verb in verbs:
                    return rewrite(node, call)
            return [node]

    Rewriter().visit(unit.tree)


def skip_unlogged_events(unit: Unit) -> None:
    """A game without a log drops its events, so it need not gather their fields either.

    Fields that come from a call other than `len`, `tuple` or the like may have effects, and are still worked out.
    """

    def guard(node: ast.Expr, call: ast.Call) -> list[ast.stmt]:
        for part in (part for argument in call.args for part in ast.walk(argument)):
            is_plain_call = isinstance(part, ast.Call) and ast.unparse(part.func) in (
                "len",
                "tuple",
                "sum",
                "bool",
            )
            if isinstance(part, ast.Call | ast.NamedExpr) and not is_plain_call:
                return [node]
        return [ast.copy_location(ast.If(expression("state.log is not None", node), [node], []), node)]

    _rewrite_calls(unit, ("emit", "emit_secret"), guard)


def push_one_by_one(unit: Unit) -> None:
    """`state.push(a, b)` packs a tuple and reverses it. Tasks are frozen, so most can be made last first."""

    def append(node: ast.Expr, call: ast.Call) -> list[ast.stmt]:
        in_any_order = len(call.args) == 1 or not any(_may_have_effects(unit, task) for task in call.args)
        if any(isinstance(task, ast.Starred) for task in call.args) or not in_any_order:
            return code(f"_push_all(state.agenda, [{', '.join(map(ast.unparse, call.args))}])", node)
        return [
            line
            for task in call.args[::-1]
            for line in code(f"state.agenda.append({ast.unparse(task)})", node)
        ]

    _rewrite_calls(unit, ("push",), append)


def _may_have_effects(unit: Unit, node: ast.expr) -> bool:
    return any(
        isinstance(part, ast.NamedExpr)
        or (isinstance(part, ast.Call) and not isinstance(unit.value_of(part.func), type))
        for part in ast.walk(node)
    )


def inline_caches(unit: Unit) -> None:
    """A `remembered` function is found by name and called through Python. Keep its results in a plain dict.

    Before that stands a small table of recent calls. Most come with the very same objects, or tuples of them,
    so it makes no key and hashes nothing.
    """
    for node in [node for node in unit.tree.body if isinstance(node, ast.FunctionDef)]:
        match node.decorator_list:
            case [ast.Name("remembered")]:
                most = str(MOST_KEPT)
            case [ast.Call(ast.Name("remembered"), [], [ast.keyword("most", given)])]:
                most = ast.unparse(given)
            case _:
                continue
        if (
            node.returns
            and node.args.args
            and not (node.args.vararg or node.args.kwarg or node.args.kwonlyargs)
        ):
            unit.add_after(node, _cached_form(node.name, node.args, node.returns, most))
            node.name, node.decorator_list = f"_make_{node.name}", []


def _cached_form(name: str, arguments: ast.arguments, result: ast.expr, most: str) -> str:
    given = [argument.arg for argument in arguments.args]
    row, listed = len(given) + 1, ", ".join(given)
    place = reduce(lambda before, each: f"_scatter({before}, _{each})", given, "0")
    return "\n".join(
        [
            f"_kept_{name}: Final[dict[object, Any]] = _native.new_cache()",
            f"_recent_{name}: Final[list[Any]] = _native.new_table({1024 * row})",
            f"def {name}({ast.unparse(arguments)}) -> {ast.unparse(result)}:",
            *(f"    _{each}: object = {each}" for each in given),
            f"    at, recent = {place} * {row}, _recent_{name}",
            f"    if {' and '.join(f'_alike(recent[at + {n}], _{each})' for n, each in enumerate(given, 1))}:",
            "        return recent[at]",
            f"    key: object = ({listed})",
            f"    found = _kept_{name}.get(key, _UNSET)",
            "    if found is _UNSET:",
            f"        if len(_kept_{name}) >= {most}:",
            f"            _kept_{name}.clear()",
            f"        found = _kept_{name}[key] = _make_{name}({listed})",
            *(
                f"    recent[at + {n}] = {value}"
                for n, value in enumerate(["found", *(f"_{each}" for each in given)])
            ),
            "    return found",
        ]
    )


_READ_WHOLE = ("frozenset", "join", "list", "max", "min", "of", "set", "sorted", "tuple")


def plain_loops(unit: Unit) -> None:
    """A generator or a `map` that is read whole at once is slow objects and calls. A comprehension is a loop."""

    # From Python 3.12 on, `sum` corrects the rounding of floats, which mypyc's own loop over a generator does not.
    whole = (*_READ_WHOLE, "sum") if re.search("/(players|prospects)", unit.path) else _READ_WHOLE

    def as_list(node: ast.expr) -> ast.expr:
        match node:
            case ast.GeneratorExp(item, loops):
                return ast.copy_location(ast.ListComp(item, loops), node)
            case ast.Call(ast.Name("map"), [ast.Name() | ast.Attribute() as function, items], []):
                name = f"_each{node.lineno}_{node.col_offset}"
                return expression(
                    f"[{ast.unparse(function)}({name}) for {name} in ({ast.unparse(items)})]", node
                )
        return node

    for node in reversed([*ast.walk(unit.tree)]):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [items]) if name in whole:
                node.args = [as_list(items)]
            case ast.Call(ast.Name("any" | "all"), [ast.Name() as items]):
                node.args = [expression(f"(_each for _each in {items.id})", items)]
            case ast.Starred(items):
                node.value = as_list(items)


_IDIOMS = {
    r"(\S+menu)\.listed\(moves\)\[0\]": r"\1._nth(moves, 0)",
    r"menu\._lists\.get\((\S+)\) or (menu\.listed\(\1\))": r"\2",
    r"menu\._by_identity\.get\(id\(move\), 0\) & (\S+)": r"menu._offers(\1, move)",
    r"tuple\(sorted\((\w+), key=(\w+\.stock)\.rank\)\)": r"\2._in_order(\1)",
    r"decision\.moves\(state\) or NO_MOVES": r"decision._moves_(state)",
    r"pile\[:~count:-1\]": "top_of(pile, count)",
}
_PAIRS = {
    (
        "if len((pile := cards[source])) == 1 and pile[0] is card:",
        "cards[to] += (card,)",
    ): "cards._move(card, source, to)",
    ("cards[source] = pile[:-count]", "cards[to] += drawn"): "cards._move_top(drawn, source, to)",
    (
        "moves = menu._lists.get(legal) or menu.listed(legal)",
        "move = moves[below(rng, len(moves))]",
    ): "move = menu._nth(legal, below(rng, legal.bit_count()))",
}
"""Two statements in a row, by their first lines."""


def kernel_idioms(unit: Unit) -> None:
    """The kernel spells out a few things at each step, to spare the interpreter a call that compiles better."""

    class Rewriter(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            if isinstance(node, ast.Compare | ast.BoolOp | ast.BinOp | ast.Subscript | ast.Call):
                for idiom, call in _IDIOMS.items():
                    if found := re.fullmatch(idiom, ast.unparse(node)):
                        return expression(found.expand(call), node)
            if isinstance(node, ast.FunctionDef | ast.While):
                lines = [ast.unparse(line).partition("\n")[0] for line in node.body]
                for at in reversed(range(len(lines) - 1)):
                    if both := _PAIRS.get((lines[at], lines[at + 1])):
                        node.body[at : at + 2] = code(both, node.body[at])
            return self.generic_visit(node)

    if unit.path.startswith("siegekit/kernel/table/"):
        Rewriter().visit(unit.tree)


def unboxed_moves(unit: Unit) -> None:
    """A user's `moves` may give anything falsy, so `Decision.moves` makes an object of each set. Ours need not."""
    for node, cls in unit.classes():
        if issubclass(cls, Decision):
            lines = ["def _moves_(self, state: Any) -> int:", "return cast(Any, self).moves(state) or 0"]
            if cls is not Decision:
                lines.insert(1, f"if type(self) is {node.name}: return self.moves(state)")
            node.body += code("\n    ".join(lines), node)


def join_in_place(unit: Unit) -> None:
    """A set of moves is too large for a machine integer in most games, so each `moves |= more` would make an object."""

    class Rewriter(ast.NodeTransformer):
        def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
            if ast.unparse(node.target) == "moves" and isinstance(node.op, ast.BitOr):
                return code(f"moves = _joined(moves, {ast.unparse(node.value)})", node)
            return [node]

    Rewriter().visit(unit.tree)


def compiled_evolve(unit: Unit) -> None:
    """attrs' `evolve` is interpreted."""
    for node in ast.walk(unit.tree):
        if isinstance(node, ast.Call) and unit.value_of(node.func) is evolve:
            node.func = expression("_evolve", node)


def splats(unit: Unit) -> None:
    """`[*a]` and `(*a,)` are the interpreter's quickest copies, but compile to a list that is then extended."""

    class Rewriter(ast.NodeTransformer):
        def visit_List(self, node: ast.List | ast.Tuple) -> ast.expr:
            self.generic_visit(node)
            match node.elts, node.ctx:
                case [ast.Starred(items)], ast.Load():
                    return ast.copy_location(
                        ast.Call(ast.Name(type(node).__name__.lower()), [items], []), node
                    )
            return node

        visit_Tuple = visit_List

    Rewriter().visit(unit.tree)


def _name_of(node: ast.stmt) -> str | None:
    return node.name if isinstance(node, ast.ClassDef | ast.FunctionDef) else assigned(node)


def _swap(body: list[ast.stmt], parts: list[ast.stmt]) -> None:
    for part in filter(_name_of, parts):
        old = next((node for node in body if _name_of(node) == _name_of(part)), None)
        if old is None:
            body.append(placed(part, body[-1]))
        elif isinstance(part, ast.ClassDef) and isinstance(old, ast.ClassDef) and not part.decorator_list:
            _swap(old.body, part.body)
        else:
            body[body.index(old)] = placed(part, old)


def swap_parts(unit: Unit) -> None:
    """A few of the kernel's containers have a form that is faster compiled. See `native/parts`."""
    file = Path(__file__).parents[1] / "parts" / unit.path.removeprefix("siegekit/kernel/")
    if file.exists():
        parts = ast.parse(file.read_bytes()).body
        _swap(unit.tree.body, parts)
        imports = [
            part for part in parts if isinstance(part, ast.ImportFrom) and part.module != unit.module.__name__
        ]
        unit.tree.body[1:1] = [placed(part, unit.tree.body[0]) for part in imports]
