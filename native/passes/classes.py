"""Passes that make any class fit to be a native one."""

import ast

from attrs import fields, has

from native.unit import Unit, assigned, code, decorated, expression, methods
from siegekit.kernel import Event, GameOptions, GameView
from siegekit.kernel.base.recycling import Recycled
from siegekit.kernel.base.values import Interned


def _stays_interpreted(method: ast.FunctionDef) -> bool:
    uses_super = any(isinstance(part, ast.Name) and part.id == "super" for part in ast.walk(method))
    return decorated(method, "abstractmethod") or (method.name == "__str__" and not uses_super)


def keep_declarations(unit: Unit) -> None:
    """Compiling erases annotations, defaults and all that attrs adds, yet packs, saves and users read those.

    So each class hands its declarations to `restore`, which runs them at import. `__str__` goes with them:
    it is cold, and must cope with whatever a user put in the fields.
    """
    for node, cls in unit.classes():
        kept = [
            part for part in node.body if not isinstance(part, ast.FunctionDef) or _stays_interpreted(part)
        ]
        decorators = "".join(f"@{ast.unparse(decorator)}\n" for decorator in node.decorator_list)
        if decorators and (len(node.decorator_list) > 1 or "__attrs_attrs__" not in vars(cls)):
            unit.refuse(node, "a class may have no decorator but attrs' define or frozen")
        body = ast.unparse(ast.ClassDef(node.name, [], [], kept or [ast.Pass()], [])).partition("\n")[2]
        source = f"{decorators}class {node.name}(*bases):\n{body}"
        unit.add_after(node, f"_native.restore({node.name}, {source!r})")
        node.decorator_list = []
        for method in filter(_stays_interpreted, methods(node)):
            if method.name == "__str__":
                node.body.remove(method)
            else:
                method.decorator_list, method.body = [], code("raise NotImplementedError", method)
        node.body = node.body or code("pass", node)


def keep_docstrings(unit: Unit) -> None:
    """mypyc gives the classes that it leaves ordinary, such as enums, a filler for a docstring."""
    native = [node for node, _ in unit.classes()]
    for node in list(unit.tree.body):
        if isinstance(node, ast.ClassDef) and node not in native:
            unit.add_after(node, f"setattr({node.name}, '__doc__', {ast.get_docstring(node)!r})")


def one_base(unit: Unit) -> None:
    """A native class has one base and no metaclass.

    `Recycled` is dropped, since building a native instance costs less than looking one up. Further bases
    come back at import, for `isinstance`, which is safe only if they bring nothing but class variables.
    """
    for node, cls in unit.classes():
        if issubclass(cls, Event | GameView | GameOptions):
            unit.refuse(
                node, "events, views and options stay interpreted, so they belong in a module that does"
            )
        if Recycled in cls.__bases__:
            node.bases = [base for base in node.bases if unit.value_of(base) is not Recycled]
            unit.add_after(node, f"_native.was_recycled({node.name})")
        ours = [
            base for base in node.bases if str(getattr(unit.value_of(base), "__module__", "")) != "typing"
        ]
        for base in ours[1:]:
            extra = unit.value_of(base)
            assert isinstance(extra, type)
            brings_methods = any(callable(part) and name[:2] != "__" for name, part in _own(extra))
            if brings_methods or (has(extra) and not all(field.inherited for field in fields(extra))):
                unit.refuse(node, f"its second base, {extra.__name__}, has fields or methods")
            node.bases.remove(base)
            unit.add_after(node, f"_native.add_base({node.name}, {ast.unparse(base)})")


def _own(cls: type) -> list[tuple[str, object]]:
    return [(name, part) for name, part in vars(cls).items() if name != "_construct"]


def open_to_subclasses(unit: Unit) -> None:
    """Interpreted code may subclass a native class only if that says so, which costs speed and much C.

    So only the classes that users can reach are opened. The rest need leave to be pickled, and
    records to be referred to weakly. Tasks and their like are in no cycle, so the collector need not know them.
    """
    for node, cls in unit.classes():
        leave = "allow_interpreted_subclasses" if cls in unit.extensible else "serializable"
        is_root = cls is Interned or (has(cls) and cls.__bases__[0] in (object, Recycled))
        weak = ", weakrefs=True" if is_root else ""
        acyclic = ", acyclic=True" if issubclass(cls, Recycled) else ""
        node.decorator_list.append(expression(f"mypyc_attr({leave}=True{weak}{acyclic})", node))


def class_variables(unit: Unit) -> None:
    """mypyc takes a bare assignment in a class for the default of an instance's attribute, and has no slots."""
    for node, _ in unit.classes():
        for at, part in enumerate(node.body):
            if assigned(part) == "__slots__":
                node.body[at : at + 1] = code("pass", part)
            elif isinstance(part, ast.Assign):
                node.body[at : at + 1] = code(f"{assigned(part)}: ClassVar = {ast.unparse(part.value)}", part)
            elif isinstance(part, ast.ClassDef):
                unit.refuse(part, "a class cannot be nested in another")


def cached_properties(unit: Unit) -> None:
    """`cached_property` keeps its value in a `__dict__`, which native instances lack. Use an attribute."""
    for node, _ in unit.classes():
        for method in methods(node):
            if decorated(method, "cached_property") and method.returns:
                name, hint = method.name, ast.unparse(method.returns).strip("'")
                method.name, method.decorator_list = f"_make_{name}", []
                node.body += code(
                    f"_kept_{name}: '{hint} | None' = None\n"
                    "@property\n"
                    f"def {name}(self) -> '{hint}':\n"
                    f"    kept = self._kept_{name}\n"
                    "    if kept is None:\n"
                    f"        kept = self._kept_{name} = self._make_{name}()\n"
                    "    return kept",
                    method,
                )
