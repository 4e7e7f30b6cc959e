"""Rewrite docs/reference/, which covers every public name, from the source: `python -m docs.names`."""

import argparse
import ast
import gc
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from docs.sources import (
    ROOT,
    Definition,
    defined_in,
    exports,
    inherited,
    lineage,
    module_named,
    modules_in,
    path_of,
    resolve,
)

FOLDER = ROOT / "docs" / "reference"
LANGUAGE = "siegekit.kernel.cards"
NOTE = "<!-- Written by `python -m docs.names`. Edit the docstrings instead. -->"
GUIDE = """\
Every name in an `__all__` is here, and a class lists what it adds to the one that it extends.

A game's page has tables of its moves, prompts and events. Cards can add the card language's
[moves and prompts](kernel.md#from-the-card-language), and its [events](kernel.md#events),
which `siegekit.kernel` exports.

- In `to_dict()`, the `type` of a `RoundBegan` is `round-began`.
- An *optional* prompt is put only to a seat that has something to play.
- The answer to a *secret* prompt is hidden from the other seats.
- An event's secret field is `None` for those who did not see it."""

RECORDS = {"Move": "Moves", "Decision": "Prompts", "Event": "Events", "Term": "Effects and other card words"}
"""The kernel's bases whose subclasses are listed in one table, and its title."""
FLAGS = {"optional": "Optional.", "secret": "Secret."}


@cache
def public_modules() -> list[str]:
    """The modules with an `__all__`, parents first, but for those that only repeat a parent's names."""
    found: list[str] = []
    for module in filter(exports, modules_in("siegekit")):
        parent = module.rpartition(".")[0]
        if parent == "siegekit" or parent not in found or set(exports(module)) - set(exports(parent)):
            found.append(module)
    return found


def page_of(module: str) -> str:
    return [*module.split("."), "siegekit"][1]


def is_game(page: str) -> bool:
    return path_of(f"siegekit.{page}.rules") is not None


@cache
def homes() -> dict[Definition, str]:
    """The public name under which each definition is described: the first that it has."""
    found: dict[Definition, str] = {}
    for module in sorted(public_modules(), key=lambda module: is_game(page_of(module))):
        for name in exports(module):
            found.setdefault(resolve(module, name), f"{module}.{name}")
    return found


def link(thing: Definition) -> str:
    name = homes()[thing]
    page = page_of(name.rpartition(".")[0])
    anchor = "" if table_of(thing) or not thing.is_class else f"#{name.replace('.', '').lower()}"
    return f"[`{name}`]({page}.md{anchor})"


@cache
def table_of(thing: Definition) -> str | None:
    """The title of the table that a move, prompt, event or card word goes in."""
    if not thing.is_class or thing in [resolve("siegekit.kernel", name) for name in ("Window", *RECORDS)]:
        return None
    return next(
        (RECORDS[name] for name in RECORDS if resolve("siegekit.kernel", name) in lineage(thing)), None
    )


def hint(node: ast.expr) -> str:
    """A type, without the quotes of a forward reference."""
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ast.unparse(node)


def parameters(function: ast.FunctionDef) -> Iterator[str]:
    """Each parameter as it is written, but for `self` and `cls`."""

    def written(arg: ast.arg, default: ast.expr | None = None) -> str:
        text = f"{arg.arg}: {hint(arg.annotation)}" if arg.annotation else arg.arg
        return f"{text} = {ast.unparse(default)}" if default else text

    args = function.args
    plain = args.posonlyargs + args.args
    for arg, default in zip(plain, [None] * (len(plain) - len(args.defaults)) + args.defaults, strict=True):
        if arg.arg not in ("self", "cls"):
            yield written(arg, default)
            yield from ["/"] * (arg in args.posonlyargs[-1:])
    if args.vararg or args.kwonlyargs:
        yield f"*{written(args.vararg) if args.vararg else ''}"
    yield from map(written, args.kwonlyargs, args.kw_defaults)
    if args.kwarg:
        yield f"**{written(args.kwarg)}"


def signature(name: str, function: Definition) -> str:
    call, returns = f"{name}({', '.join(parameters(function.node))})", function.node.returns
    if returns is None or function.name.endswith("__init__"):
        return call
    return f"{name}: {hint(returns)}" if "property" in function.decorators else f"{call} -> {hint(returns)}"


def declaration(name: str, thing: Definition) -> str:
    """A function's signature, or a variable's type with its value if that is short."""
    if thing.is_function:
        return signature(name, thing)
    node, text = thing.node, name
    if isinstance(node, ast.Attribute):
        return name
    if isinstance(node, ast.AnnAssign):
        text += f": {hint(node.annotation)}"
    value = node.value
    if isinstance(value, ast.Call) and ast.unparse(value.func) == "field":
        value = next((each.value for each in value.keywords if each.arg == "default"), None)
    shown = ast.unparse(value) if value else ""
    is_plain = 0 < len(shown) <= 40 or "TypeAlias" in text
    return f"{text} = {shown}" if is_plain and not shown.startswith("_") else text


def members(cls: Definition, *, fields: bool) -> dict[str, Definition]:
    """A class's fields, or its other public members. A public base describes its own, but for a record's fields."""
    is_record = any(word in cls.decorators for word in ("frozen", "define"))
    told = {each for base in lineage(cls)[1:] if base in homes() for each in lineage(base)}
    names = dict.fromkeys(
        name for base in reversed(lineage(cls)) for name in defined_in(base) if name[0] != "_"
    )
    found = {}
    for name in names:
        versions = inherited(cls, name)
        own = next((each for each in versions if each.doc), versions[0])
        is_new = not any(name in defined_in(base) for base in told)
        is_retold = own.doc and not any(own in defined_in(base).values() for base in told)
        if versions[0].is_field == fields and (is_new or is_retold or (fields and is_record)):
            found[name] = Definition(versions[0].module, versions[0].name, versions[0].node, own.doc)
    return found


def cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def table(heads: list[str], rows: list[list[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *([*map(cell, row)] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines) if rows else ""


def member_table(head: str, found: dict[str, Definition]) -> str:
    rows = [[f"`{declaration(name, each)}`", each.doc] for name, each in found.items()]
    if rows and not any(doc for _, doc in rows):
        return f"{head}s: {', '.join(declared for declared, _ in rows)}."
    return table([head, "Meaning"], rows)


def prose(doc: str) -> str:
    """A docstring as Markdown, with its `Args:` or `Attributes:` as a list."""
    head, *rest = re.split(r"^(Args:|Attributes:)$", doc, maxsplit=1, flags=re.MULTILINE)
    if not rest:
        return head
    items = re.sub(r"^ {4}([*\w, ]+): ", r"- `\1`: ", re.sub(r"\n {8,}", " ", rest[1]), flags=re.MULTILINE)
    return f"{head}{rest[0]}\n{items}"


def weights_of(cls: Definition) -> Definition | None:
    """The record of a heuristic's weights, which it names as in `WeightedPlayer[Weights]`."""
    for base in cls.node.bases:
        match base:
            case ast.Subscript(ast.Name("WeightedPlayer"), ast.Name(name)):
                return resolve(cls.module, name)
    return None


def describe(path: str, thing: Definition) -> Iterator[str]:
    """The paragraphs about a function or a class."""
    name = path.rpartition(".")[2]
    yield f"### `{path}`"
    if thing.is_function:
        yield from (f"`{signature(name, thing)}`", prose(thing.doc))
        return
    if built := inherited(thing, "__init__") if "frozen" not in thing.decorators else None:
        yield f"`{signature(name, built[0])}`" * is_built_by_users(built[0])
    yield prose(thing.doc)
    if base := next((each for each in lineage(thing)[1:] if each in homes()), None):
        yield f"It extends {link(base)}."
    yield member_table("Field", members(thing, fields=True))
    yield member_table("Member", members(thing, fields=False))
    if weights := weights_of(thing):
        yield member_table("Weight", members(weights, fields=True))


def is_built_by_users(constructor: Definition) -> bool:
    return constructor.name.partition(".")[0] not in (
        "Game",
        "GameView",
        "Spec",
        "BaseTable",
        "Table",
        "Interned",
    )


def record_methods(cls: Definition) -> dict[str, Definition]:
    """A record's members, without those through which the rules run it."""
    return {
        name: each
        for name, each in members(cls, fields=False).items()
        if each.is_function and not {"state", "scene"} & {arg.arg for arg in each.node.args.args}
    }


def record_row(name: str, cls: Definition) -> list[str]:
    fields = members(cls, fields=True)
    notes = [cls.doc, *(f"`{key}`: {each.doc}" for key, each in fields.items() if each.doc)]
    notes += [f"`{signature(key, each)}`: {each.doc}" for key, each in record_methods(cls).items()]
    for flag, word in FLAGS.items():
        notes += [word for each in inherited(cls, flag)[:1] if declaration("", each).endswith("= True")]
    for each in inherited(cls, "secrets")[:1]:
        notes += [f"Secret: `{key}`." for key in ast.literal_eval(each.node.value)]
    return [
        f"`{name}`",
        ", ".join(f"`{declaration(key, each)}`" for key, each in fields.items()),
        " ".join(notes),
    ]


def record_tables(records: dict[str, Definition], suffix: str = "") -> Iterator[str]:
    for title in RECORDS.values():
        if rows := [record_row(name, cls) for name, cls in records.items() if table_of(cls) == title]:
            yield from (f"### {title}{suffix}", table(["Class", "Fields", "Meaning"], rows))


def unlisted(page: str) -> dict[str, Definition]:
    """The moves, prompts and events that play can bring but that no `__all__` lists."""
    if page != "kernel" and not is_game(page):
        return {}
    package = LANGUAGE if page == "kernel" else f"siegekit.{page}"
    classes = [each for module in modules_in(package) for each in defined_in(module_named(module)).values()]
    kinds = [RECORDS[name] for name in ("Move", "Decision", "Event")]
    records = [each for each in classes if table_of(each) in kinds]
    bases = {base for each in records for base in lineage(each)[1:]}
    return {each.name: each for each in records if each not in homes() and each not in bases}


def section(module: str) -> Iterator[str]:
    yield from (f"## `{module}`", prose(module_named(module).doc))
    named = {name: resolve(module, name) for name in exports(module)}
    named = {name: thing for name, thing in named.items() if thing.name}
    own = {name: thing for name, thing in named.items() if homes()[thing] == f"{module}.{name}"}
    if again := [f"`{name}` ({link(thing)})" for name, thing in named.items() if name not in own]:
        yield f"Described elsewhere: {', '.join(again)}."
    yield member_table("Name", {name: t for name, t in own.items() if not (t.is_class or t.is_function)})
    order = ["new_game", "Game", "View", "HeuristicPlayer", "ExpertPlayer"]
    for name in sorted(own, key=lambda name: (own[name].is_class, [*order, name].index(name))):
        if own[name].is_function or (own[name].is_class and not table_of(own[name])):
            yield from describe(f"{module}.{name}", own[name])
    yield from record_tables(own)


def page(name: str, modules: list[str]) -> str:
    parts = [f"# Reference: {modules[0]}", NOTE, "[The index](README.md) says how to read this page."]
    parts += [part for module in modules for part in section(module)]
    if records := unlisted(name):
        title = "From the card language" if name == "kernel" else "Others"
        parts += [
            f"## {title}",
            "These are not exported. Know them by their `type` in `to_dict()`, or by their text.",
        ]
        parts += record_tables(records)
    return "\n\n".join(filter(None, parts)) + "\n"


def pages() -> dict[str, str]:
    """The text of each file of the reference."""
    grouped: dict[str, list[str]] = {}
    for module in public_modules():
        grouped.setdefault(page_of(module), []).append(module)
    rows = [
        [f"[`{modules[0]}`]({name}.md)", module_named(modules[0]).doc.partition("\n")[0]]
        for name, modules in sorted(grouped.items(), key=lambda pair: is_game(pair[0]))
    ]
    index = "\n\n".join(["# Reference", NOTE, GUIDE, table(["Package", "Holds"], rows)]) + "\n"
    return {"README.md": index} | {f"{name}.md": page(name, modules) for name, modules in grouped.items()}


def undocumented() -> list[str]:
    """The public names, methods, properties and weights that have no docstring."""
    others = [unlisted(page).values() for page in dict.fromkeys(map(page_of, public_modules()))]
    things = [*homes(), *(each for records in others for each in records)]
    for cls in [each for each in things if each.is_class]:
        parts = record_methods(cls) if table_of(cls) else members(cls, fields=False)
        things += [each for each in parts.values() if each.is_function]
        if weights := weights_of(cls):
            things += members(weights, fields=True).values()
    return sorted({f"{each.module}:{each.name}" for each in things if not each.doc})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER, help="write there instead")
    folder = parser.parse_args().folder
    gc.disable()  # It would search the syntax trees again and again, which doubles the time.
    folder.mkdir(exist_ok=True)
    for file, text in pages().items():
        (folder / file).write_text(text, encoding="utf-8", newline="\n")
    for name in undocumented():
        print(f"No docstring: {name}")


if __name__ == "__main__":
    main()
