"""Passes that write out what attrs and the kernel generate at run time, so that it can be compiled."""

import ast
from collections.abc import Iterator
from typing import Any

from attrs import NOTHING, fields

from native.unit import Unit, code, expression, methods
from siegekit.kernel import GameState
from siegekit.kernel.base.hints import classes_held
from siegekit.kernel.base.recycling import Recycled, scalar_fields
from siegekit.kernel.base.values import Interned
from siegekit.kernel.table.cloning import copies_of_fields, is_mutable


def _records(unit: Unit) -> Iterator[tuple[ast.ClassDef, Any]]:
    return ((node, cls) for node, cls in unit.classes() if "__attrs_attrs__" in vars(cls))


def _declarations(node: ast.ClassDef, cls: Any) -> dict[str, ast.AnnAssign]:
    own = {field.name for field in fields(cls) if not field.inherited}
    annotated = {ast.unparse(part.target): part for part in node.body if isinstance(part, ast.AnnAssign)}
    return {name: part for name, part in annotated.items() if name in own}


def _slot(cls: type, name: str) -> str:
    """The attribute that holds a field."""
    return name if is_mutable(cls) else f"_{name}_"


def _default(unit: Unit, node: ast.ClassDef, cls: Any, name: str) -> str:
    """An expression for a field's default."""
    default, declaration = getattr(fields(cls), name).default, _declarations(node, cls).get(name)
    if default == () or type(default) in (int, bool, str, type(None)):
        return repr(default)
    match declaration and declaration.value:
        case ast.Call(ast.Name("Factory"), [ast.Lambda(body=made)], []):
            return ast.unparse(made)
        case ast.Call(ast.Name("Factory"), [factory], []):
            return f"{ast.unparse(factory)}()"
        case ast.Name() | ast.Attribute() | ast.Call(ast.Name("frozenset")) as constant:
            return ast.unparse(constant)
    return unit.refuse(
        declaration or node, f"the default of {name} is not a literal, a name or a Factory in this class"
    )


def read_own_numbers(unit: Unit) -> None:
    """A frozen field is read by a call through a table, in case a subclass has its own. An exact task has none."""
    for node, cls in _records(unit):
        scalars = (issubclass(cls, Recycled) and scalar_fields(cls)) or {}
        plain = {f.name for f in fields(cls) if classes_held(f.type) in ({int}, {bool}) and f.name in scalars}
        for method in methods(node):
            _OwnNumbers(node.name, {name: scalars[name] for name in plain}).visit(method)


class _OwnNumbers(ast.NodeTransformer):
    def __init__(self, cls: str, kinds: dict[str, type]) -> None:
        self.cls, self.kinds = cls, kinds

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Load()) if name in self.kinds:
                direct = f"cast({self.kinds[name].__name__}, self._{name}_)"
                return expression(f"{direct} if type(self) is {self.cls} else self.{name}", node)
        return self.generic_visit(node)


def write_constructors(unit: Unit) -> None:
    """Compiled code builds records without attrs' `__init__`. Interned ones are built seldom, and keep it.

    Numbers and texts get their declared types, as a recycled class would give them.
    """
    for node, cls in _records(unit):
        if issubclass(cls, Interned):
            continue
        if hasattr(cls, "__attrs_post_init__") or any(
            f.validator or f.converter or not f.init for f in fields(cls)
        ):
            unit.refuse(
                node, "a record may have no validator, converter, post-init or field outside __init__"
            )
        scalars = (issubclass(cls, Recycled) and scalar_fields(cls)) or {}
        positional, named, lines = ["self"], list[str](), []
        for field in fields(cls):
            parameter, value = f"{field.alias}: Any", field.alias
            if field.default is not NOTHING:
                parameter += " = _UNSET"
                value = f"{_default(unit, node, cls, field.name)} if {value} is _UNSET else {value}"
            (named if field.kw_only else positional).append(parameter)
            lines.append(f"self.{_slot(cls, field.name)} = {value}")
            if kind := scalars.get(field.name):
                slot = f"self.{_slot(cls, field.name)}"
                fits = (
                    f"type({slot}) is {kind.__name__}"
                    if kind in (int, bool, str)
                    else f"type({slot}) is not str"
                )
                mended = f"_native.exact_field(self, {field.name!r}, {slot})"
                lines.append(f"if not ({fits} or {slot} is None): {slot} = {mended}")
        head = f"def __init__({', '.join(positional + ['*'] * bool(named) + named)}) -> None:"
        node.body += code("\n    ".join([head, *(lines or ["pass"])]), node)


def write_equality(unit: Unit) -> None:
    """mypyc compiles `==` to a test of identity unless it sees an `__eq__`. Only interned classes may do without."""
    for node, cls in _records(unit):
        if cls.__eq__ is not object.__eq__ and not issubclass(cls, Interned):
            slots = [_slot(cls, field.name) for field in fields(cls) if field.eq]
            same = " and ".join(f"_same(self.{slot}, other.{slot})" for slot in slots) or "True"
            node.body += code(
                "def __eq__(self, other: object) -> Any:\n"
                f"    if type(other) is type(self) and isinstance(other, {node.name}):\n"
                f"        return {same}\n"
                "    return NotImplemented",
                node,
            )
            if not is_mutable(cls):
                values = "".join(f"self.{slot}, " for slot in slots)
                node.body += code(
                    f"def __hash__(self) -> int:\n    return hash((type(self), {values}))", node
                )


def write_clones(unit: Unit) -> None:
    """The kernel generates each state's `clone` at run time, which is too late for the compiler."""
    wanted = [cls for _, cls in _records(unit) if issubclass(cls, GameState)]

    def nested(cls: type, value: str) -> str:
        wanted.append(cls)
        return f"{value}._clone()"

    for node, cls in reversed([*_records(unit)]):  # A class stands below those that it holds.
        if cls in wanted:
            copies = copies_of_fields(cls, nested)
            given = ", ".join(f"{field.alias}={copies.pop(field.name)}" for field in fields(cls))
            lines = [
                f"twin = {node.name}({given})",
                *(f"twin.{name} = {copy}" for name, copy in copies.items()),
            ]
            head = f"def {'clone' if hasattr(cls, 'clone') else '_clone'}(self) -> '{node.name}':"
            node.body += code("\n    ".join([head, *lines, "return twin"]), node)


def declare_fields(unit: Unit) -> None:
    """Fields become attributes. Frozen ones take any value, as in attrs, and are checked where rules read them."""
    for node, cls in _records(unit):
        for name, declaration in _declarations(node, cls).items():
            hint, at = ast.unparse(declaration.annotation), node.body.index(declaration)
            if name in (method.name for method in methods(node)):
                unit.refuse(declaration, f"{name} is both a field and a method")
            reader = f"@property\ndef {name}(self) -> {hint}:\n    return self._{name}_"
            if is_mutable(cls):
                source = f"{name}: {hint}"
            elif any(hasattr(base, name) for base in cls.__bases__):
                source = reader
            else:
                source = f"_{name}_: Any\n{reader}"
            node.body[at : at + 1] = code(source, declaration)


def name_matched_fields(unit: Unit) -> None:
    """`case Move(a, b)` needs `__match_args__`, which attrs adds only at import. Name the fields instead."""
    for pattern in ast.walk(unit.tree):
        if isinstance(pattern, ast.MatchClass) and pattern.patterns:
            names = getattr(unit.value_of(pattern.cls), "__match_args__", None)
            if names is not None:
                pattern.kwd_attrs[:0] = names[: len(pattern.patterns)]
                pattern.kwd_patterns[:0], pattern.patterns = pattern.patterns, []
