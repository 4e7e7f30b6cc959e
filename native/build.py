"""`python -m native.build OUT`: compiles the package in this folder, and puts the extensions into OUT/siegekit."""

import ast
import contextlib
import io
import os
import re
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from mypyc.build import mypycify
from mypyc.ir import rtypes
from mypyc.ir.ops import ERR_FALSE, ERR_MAGIC, ERR_NEVER
from mypyc.primitives.registry import ERR_NEG_INT, function_op, method_op
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

from native import c_files, lowering, modules
from native.unit import LoweringError

PACKAGE = Path("siegekit")
HERE = Path(__file__).resolve().parent

Origins = dict[str, dict[int, int]]
"""For each lowered file, the source's line for each of its lines."""

# `make lint` checks the source in full. Lowering loses its `type: ignore` comments, and bends types on purpose.
_MYPY_FLAGS = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", "--no-error-summary"]
_IGNORED = "arg-type assignment method-assign misc no-redef override return return-value"
_MYPY_FLAGS += [f"--disable-error-code={code}" for code in _IGNORED.split()]

_INT, _BOOL, _OBJECT = rtypes.int_rprimitive, rtypes.bool_rprimitive, rtypes.object_rprimitive
_TUPLE, _LIST = rtypes.tuple_rprimitive, rtypes.list_rprimitive
_IN_C: dict[str, tuple[list[rtypes.RType], rtypes.RType, int]] = {
    "select": ([_LIST, _OBJECT], _TUPLE, ERR_MAGIC),
    "nth_bit": ([_INT, _INT], _INT, ERR_NEVER),
    "joined": ([_INT, _INT], _INT, ERR_NEVER),
    "spread": ([_INT], _INT, ERR_NEVER),
    "scatter": ([_INT, _OBJECT], _INT, ERR_NEVER),
    "alike": ([_OBJECT, _OBJECT], _BOOL, ERR_NEVER),
    "cut": ([_LIST, _INT, _INT, _INT], _BOOL, ERR_FALSE),
    "lay": ([_LIST, _INT, _OBJECT], _BOOL, ERR_FALSE),
    "word_below": ([rtypes.bytes_rprimitive, _INT, _INT], _INT, ERR_NEVER),
    "put": ([_OBJECT, _INT, _TUPLE], _BOOL, ERR_FALSE),
    "add_one": ([_OBJECT, _INT], _BOOL, ERR_FALSE),
}
"""The helpers that are written in C: their arguments, their result, and how they fail."""


def write_lowered(tree: Path) -> Origins:
    """Copy the package into `tree`, with its compiled modules lowered."""
    shutil.copytree(PACKAGE, tree / PACKAGE, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(HERE / "runtime.py", tree / PACKAGE / "_native.py")
    shutil.copy(HERE / "helpers.py", tree / PACKAGE / "_native_helpers.py")
    origins = {"siegekit/_native_helpers.py": dict[int, int]()}
    for path in modules.compiled(PACKAGE):
        text, origins[path.as_posix()] = lowering.lower(path)
        (tree / path).write_text(text, encoding="utf-8")
    return origins


def _source_line(origins: Origins, path: str, line: str) -> int:
    return origins.get(path.replace("\\", "/"), {}).get(int(line), int(line))


def write_c(origins: Origins) -> list[Extension]:
    """Have mypyc turn the lowered modules into C. Its complaints name the lines of the source."""
    for name, (arguments, result, failure) in _IN_C.items():
        function_op(f"siegekit._native_helpers._{name}", arguments, result, f"sk_{name}", failure)
    for name in ("count", "index"):
        method_op(name, [_TUPLE, _OBJECT], _INT, f"sk_{name}", ERR_MAGIC)
    method_op("bit_count", [_INT], _INT, "sk_bit_count", ERR_NEVER)
    for name in ("max", "min"):
        function_op(f"builtins.{name}", [_LIST], _OBJECT, f"sk_{name}", ERR_MAGIC)
    for kind in (rtypes.set_rprimitive, rtypes.frozenset_rprimitive):
        method_op(
            "isdisjoint",
            [kind, _TUPLE],
            rtypes.c_int_rprimitive,
            "sk_disjoint",
            ERR_NEG_INT,
            truncated_type=_BOOL,
        )
    said = io.StringIO()
    try:
        with contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
            extensions: list[Any] = mypycify(
                [*_MYPY_FLAGS, *origins],
                opt_level="2",
                debug_level="0",
                multi_file=True,
                group_name="siegekit",
            )
    except SystemExit:
        complaints = re.sub(r".*: warning: .*\n", "", said.getvalue())
        place = re.compile(r"^(\S+\.py):(\d+)", re.MULTILINE)
        raise LoweringError(
            place.sub(lambda m: f"{m[1]}:{_source_line(origins, m[1], m[2])}", complaints)
        ) from None
    return extensions


def finish_c(library: Extension, origins: Origins, root: Path) -> None:
    """Edit the C of each module, and have it all compiled in batches."""
    files, inlined = [], ""
    for path, lines in origins.items():
        name = path.removesuffix(".py").removesuffix("/__init__").replace("/", "___")
        files.append(file := Path("build", f"__native_{name}.c"))
        source = ast.parse((root / path).read_bytes() if lines else "")
        c = c_files.source_lines(c_files.plain_freeing(file.read_text(encoding="utf-8")), lines)
        c = c_files.inline_calls(c_files.one_argument(c_files.cold_functions(c)))
        inlined += c_files.inline_copies(c)
        file.write_text(c_files.ordinary_calls(c_files.docstrings(c, source), source), encoding="utf-8")
    for header in c_files.HEADERS:
        shutil.copy(HERE / header, "build")
    others = [source for source in library.sources if Path(source) not in files]
    library.sources = [*map(str, c_files.batches(files, inlined)), *others]


class _OnEveryCore(build_ext):
    """setuptools compiles the files of one extension one by one, and nearly all of ours are in one."""

    def build_extensions(self) -> None:
        compile_all = self.compiler.compile
        # Most of the time goes in short calls, to the interpreter's library and within ours. These shorten them.
        direct_calls = ["-fno-plt", "-fvisibility=hidden"] if sys.platform == "linux" else []
        for extension in self.extensions:  # A newer compiler's new warning is no reason to stop.
            flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
            extension.extra_compile_args = flags + direct_calls

        def compile_apart(sources: list[str], **options: Any) -> list[str]:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                return [
                    built for (built,) in pool.map(lambda source: compile_all([source], **options), sources)
                ]

        self.compiler.compile = compile_apart
        self.parallel = os.cpu_count()
        super().build_extensions()


def _compile(extensions: list[Extension], out: Path) -> None:
    arguments = ["--quiet", "build_ext", "--build-lib", str(out)]
    setup(packages=[], ext_modules=extensions, cmdclass={"build_ext": _OnEveryCore}, script_args=arguments)


def check_compiler(scratch: Path) -> None:
    """Stop at once if an extension cannot be built here."""
    Path("probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    try:
        _compile([Extension("probe", ["probe.c"])], scratch)
    except SystemExit as error:
        sys.exit(
            "siegekit's native build needs a C compiler and Python's header files, and found none that work."
            f" Install them, or leave SIEGEKIT_NATIVE unset for the pure Python build. ({error})"
        )


def build(out: Path) -> None:
    """Lower, then compile."""
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(os.environ.get("SIEGEKIT_KEEP_LOWERED") or scratch)
        with contextlib.chdir(scratch):
            check_compiler(Path(scratch))
        origins = write_lowered(tree)
        with contextlib.chdir(tree):
            library, *stubs = write_c(origins)
            finish_c(library, origins, HERE.parent)
            _compile([library, *stubs], out)
    shutil.copy(HERE / "runtime.py", out / PACKAGE / "_native.py")


def main() -> None:
    """Build into the folder that the command line names."""
    try:
        build(Path(sys.argv[1]).resolve())
    except LoweringError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
