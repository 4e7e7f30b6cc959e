"""Edits to the C that mypyc writes, for what it has no option for."""

import ast
import json
import re
from pathlib import Path

Lines = dict[int, int]
"""For each line of a lowered module, the line of the source that it came from."""

HEADERS = ("fast_paths.h", "look_ups.h")
_BATCHES = 16


def source_lines(c: str, lines: Lines) -> str:
    """Tracebacks must name the lines of the source, which is what users have."""
    call = r'((?:Traceback|AttributeError)\("[^"]+\.py", (?:"[^"]*", )+)(\d+)'
    return re.sub(call, lambda found: f"{found[1]}{lines.get(int(found[2]), found[2])}", c)


def docstrings(c: str, source: ast.Module) -> str:
    """mypyc drops the docstrings of methods and properties, which `help` shows."""
    for cls in (node for node in source.body if isinstance(node, ast.ClassDef)):
        for method in (
            node for node in cls.body if isinstance(node, ast.FunctionDef) and node.name[0] != "_"
        ):
            if doc := ast.get_docstring(method):
                text = json.dumps(doc, ensure_ascii=False).replace("\\", "\\\\")
                c = re.sub(rf'(___{cls.name}___{method.name},\s+METH.*\\n--\\n\\n")', rf"\1 {text}", c)
                c = re.sub(rf"(___{cls.name}_get_{method.name},\s+NULL, )NULL", rf"\1{text}", c)
    return c


def ordinary_calls(c: str, source: ast.Module) -> str:
    """A call of a native class skips its `__init__` attribute. Users build moves, and must get attrs' own."""
    for cls in source.body:
        if isinstance(cls, ast.ClassDef) and "Move" in map(ast.unparse, cls.bases):
            c = re.sub(rf"\.tp_vectorcall = \w+___{cls.name}_vectorcall,", "", c)
    return c


def plain_freeing(c: str) -> str:
    """The guard against deep recursion writes in the collector's header, even of an acyclic instance that has none."""

    def freeing(function: re.Match[str]) -> str:
        is_tracked = "PyObject_GC_UnTrack" in function[0]
        return function[0] if is_tracked else re.sub(r" *CPy_TRASHCAN_.*\n", "", function[0])

    return re.sub(r"(?ms)^\w+_dealloc\([^\n]*\)\n\{\n.*?^\}", freeing, c)


def one_argument(c: str) -> str:
    """A method such as `step` is nearly always given its one required argument alone, which needs no parsing."""
    parser = r'(parser = \{"O\|[^\n]*\n(?:    PyObject \*obj_[^\n]*\n)+    )'
    call = parser + r"(if \(!CPyArg_ParseStackAndKeywords\w*\(.*?&(obj_\w+))"
    return re.sub(call, r"\1if (nargs == 1 && !kwnames) \3 = args[0];\n    else \2", c)


def cold_functions(c: str) -> str:
    """Set-up at import, and the calls into interpreted subclasses, would take a third of the compiler's time."""
    cold = r"\w+(?:_top_level__|vtable_setup\w*)|CPyPy_\w+_glue|\w+___([A-Za-z0-9]+)___\w+__\3_glue"
    return re.sub(rf"(?m)^((?:\w+ \*?)?)({cold})(?=\([^\n;]*\)\s\{{)", r"SK_COLD \1\2", c)


_LOOK_UP = r"CPyDef_\w+___(?:Piles|Family)_____[gs]etitem__\("


def inline_copies(c: str) -> str:
    """Copies, for every batch to inline, of the look-ups in piles and families, which all rules make."""
    found = re.findall(rf"(?ms)^(\w+ \*?)({_LOOK_UP}[^\n]*\{{\n.*?^\}}\n)", c)
    return "".join(f"static inline {result}inline_{rest}" for result, rest in found)


def inline_calls(c: str) -> str:
    """Call those copies."""
    return re.sub(rf"= ({_LOOK_UP})", r"= inline_\1", c)


def batches(files: list[Path], inlined: str) -> list[Path]:
    """A few large files that include all of `files`, since each one compiled reads a header of megabytes."""
    header = f'#include "__native_internal_siegekit.h"\n{inlined}'
    files[0].with_name("inlined.h").write_text(header, encoding="utf-8")
    made = [files[0].with_name(f"batch{number}.c") for number in range(min(_BATCHES, len(files)))]
    for number, batch in enumerate(made):
        names = [*HEADERS, "inlined.h", *(file.name for file in files[number :: len(made)])]
        batch.write_text("".join(f'#include "{name}"\n' for name in names))
    return made
