"""The build's own steps. `make test-native` tries its result."""

import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from native import c_files

ROOT = Path(__file__).parents[2]


def run(folder, *arguments, **variables):
    environment = {**os.environ, "PYTHONPATH": str(folder), **variables}
    return subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True
    )


def test_without_a_compiler_the_build_stops_with_one_message(tmp_path):
    done = run(ROOT, "-m", "native.build", tmp_path, CC=str(tmp_path / "no-such-compiler"))
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert done.stderr.count("needs a C compiler") == 1 and not any(tmp_path.iterdir())


@pytest.mark.slow
def test_a_complaint_of_the_compiler_names_the_line_in_the_source(tmp_path):
    for folder in ("siegekit", "native"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    path = tmp_path / "siegekit/kernel/table/dice.py"
    source = path.read_text() + "\n\ndef broken() -> int:\n    return D6.no_such_thing\n"
    path.write_text(source)
    program = "from native import build, modules; modules.ROOMS = (); build.main()"
    done = run(tmp_path, "-c", program, "out")
    assert done.returncode == 1
    assert f"siegekit/kernel/table/dice.py:{len(source.splitlines())}: error" in done.stderr


def test_the_c_gets_the_lines_and_docstrings_of_the_source():
    source = ast.parse('class Deploy(Move):\n    def step(self):\n        """Say "go"."""')
    before = r"""
        CPy_AddTraceback("siegekit/a.py", "step", 7, globals);
        (PyCFunction)CPyPy_a___Deploy___step,
        METH_FASTCALL, PyDoc_STR("step($self)\n--\n\n")},
        .tp_vectorcall = a___Deploy_vectorcall,.tp_vectorcall = a___Pick_vectorcall,"""
    after = r"""
        CPy_AddTraceback("siegekit/a.py", "step", 2, globals);
        (PyCFunction)CPyPy_a___Deploy___step,
        METH_FASTCALL, PyDoc_STR("step($self)\n--\n\n" "Say \"go\".")},
        .tp_vectorcall = a___Pick_vectorcall,"""
    edited = c_files.docstrings(c_files.source_lines(before, {7: 2}), source)
    assert c_files.ordinary_calls(edited, source) == after


def test_only_what_the_collector_knows_is_freed_under_its_guard():
    head, body = "Pick_dealloc(PickObject *self)\n{\n", "    clear(self);\n    free(self);\n"
    weak, untrack = "    CPy_ClearWeakrefs(self);\n", "    PyObject_GC_UnTrack(self);\n"
    guarded = f"{weak}    CPy_TRASHCAN_BEGIN(self, dealloc)\n{body}    CPy_TRASHCAN_END(self)\n}}\n"
    assert c_files.plain_freeing(head + untrack + guarded + head + guarded) == (
        f"{head}{untrack}{guarded}{head}{weak}{body}}}\n"
    )
