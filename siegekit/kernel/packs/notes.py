"""What a pack's classes say in words about themselves and their keys, for the people who type packs."""

import ast
import sys
from enum import Enum
from itertools import pairwise
from pathlib import Path
from types import NoneType

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.hints import Hint, arms_of, is_a, shape_of
from siegekit.kernel.packs.content import COUNT, Names, Term, Within
from siegekit.kernel.packs.schema import Field, Notation, family_name, marks_inside
from siegekit.kernel.packs.spelling import keyword


def _first_paragraph(text: str | None) -> str:
    return " ".join((text or "").strip().partition("\n\n")[0].split())


@remembered
def _docstrings(module: str) -> dict[tuple[str, str], str]:
    """The text under each field of a module's classes. Python keeps it only in the source."""
    file = Path(getattr(sys.modules.get(module), "__file__", None) or "none")
    source = file.with_name(f"{file.name.partition('.')[0]}.py")
    found = {}
    for node in ast.walk(ast.parse(source.read_bytes() if source.is_file() else b"")):
        if isinstance(node, ast.ClassDef):
            found[node.name, ""] = _first_paragraph(ast.get_docstring(node))
            for pair in pairwise(node.body):
                match pair:
                    case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[node.name, name] = _first_paragraph(text)
    return found


def about(cls: type) -> str:
    """What a class is."""
    return _docstrings(cls.__module__).get((cls.__name__, ""), "")


def key_note(cls: type, field: Field) -> str:
    """What a key means, if its class says, and what it takes."""
    notes = (_docstrings(base.__module__).get((base.__name__, field.alias)) for base in cls.__mro__)
    return f"{next(filter(None, notes), '')} Takes {takes(field.type)}.".strip()


def choices_of(hint: Hint) -> list[object]:
    """The values of an enum or a `Literal`, as a pack spells them."""
    return [keyword(each) if isinstance(each, Enum) else each for each in shape_of(hint).arguments or hint]


def takes(hint: Hint) -> str:
    """What may be typed for a field of this type."""
    shape = shape_of(marks_inside(hint))
    if shape.is_union:
        arms = [arm for arm in shape.arguments if arm is not NoneType]
        *single, last = dict.fromkeys(map(takes, arms))
        if last == f"a list, each {' or '.join(single)}":
            return f"{' or '.join(single)}, or a list of such"
        return " or ".join([*single, last])
    if shape.origin is tuple:
        size = "a list" if shape.repeats else f"a list of {len(shape.arguments)}"
        items = dict.fromkeys(takes(item) for item in shape.arguments if item is not ...)
        return f"{size}, each {' or '.join(items)}"
    if notation := shape.mark(Notation):
        return notation.wanted
    if names := shape.mark(Names):
        return f"a name from the {names.section}"
    if shape.bare is int:
        bounds = shape.mark(Within) or COUNT
        return f"{bounds.low} to {bounds.high}"
    if shape.is_literal or is_a(shape.bare, Enum):
        return " | ".join(map(str, choices_of(shape.bare)))
    if is_a(shape.bare, Term):
        return f"one {family_name(shape.bare)}"
    return {bool: "true or false", str: "text"}.get(shape.bare, "a table")


def classes_under(hint: Hint) -> list[Hint]:
    """The plain types in a hint, through its unions and tuples."""
    found = []
    for arm in arms_of(hint):
        items = [item for item in arm.arguments if item is not ...] if arm.origin is tuple else []
        found += [cls for item in items for cls in classes_under(item)] if items else [arm.bare]
    return found
