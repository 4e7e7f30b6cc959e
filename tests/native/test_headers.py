"""The short ways in the C headers give what the interpreter gives, or say that they are unsure."""

import ctypes
import enum
import random
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

import pytest

NATIVE = Path(__file__).parents[2] / "native"
SOURCE = """
#include "fast_paths.h"
#include "look_ups.h"
#include "pythonsupport.c"
#include "static_data.c"
PyObject *probe(PyObject *dict, PyObject *key) {
    PyObject *value;
    int found = sk_probe(dict, key, &value);
    return found == SK_UNSURE ? sk_ref(Py_None) : found ? PyTuple_Pack(1, value) : PyTuple_New(0);
}
PyObject *attribute(PyObject *object, PyObject *name) { return sk_attribute(object, name); }
Py_ssize_t ones(PyObject *bits) { return sk_bit_count(CPyTagged_BorrowFromObject(bits)) >> 1; }
Py_ssize_t nth(PyObject *bits, int skipped) { return sk_nth_bit(CPyTagged_BorrowFromObject(bits), skipped << 1) >> 1; }
"""


@pytest.fixture(scope="module")
def c(tmp_path_factory):
    if sys.platform != "linux" or not shutil.which("cc"):
        pytest.skip("It is built with Linux's cc.")
    folder, runtime = tmp_path_factory.mktemp("c"), Path(find_spec("mypyc").origin).with_name("lib-rt")
    (folder / "c.c").write_text(SOURCE)
    includes = [f"-I{path}" for path in (NATIVE, runtime, sysconfig.get_path("include"))]
    subprocess.run(["cc", "-shared", "-fPIC", "-O1", *includes, "c.c", "-o", "c.so"], cwd=folder, check=True)
    library = ctypes.PyDLL(folder / "c.so")
    for function in (library.probe, library.attribute):
        function.argtypes, function.restype = [ctypes.py_object] * 2, ctypes.py_object
    return library


class Colour(enum.StrEnum):
    RED = "red"


@pytest.mark.parametrize("texts_only", [False, True])
def test_a_dict_is_read_rightly_as_it_grows_and_shrinks(c, texts_only):
    rng, table, sure = random.Random(0), {}, 0
    texts = ["red", *(f"a{number}" for number in range(40))]
    others = [Colour.RED, 1.0, True, -1, 1 << 70, (1,), None, *range(30), *(object() for _ in range(60))]
    asked = [*texts, *others, *("".join(text) for text in texts)]
    for _ in range(400):
        key = rng.choice(texts if texts_only else asked)
        if table.pop(key, None) is None:
            table[key] = object()
        for key in asked:
            expected = (table[key],) if key in table else ()
            found = c.probe(table, key)
            assert found in (None, expected)
            sure += found is not None
    assert sure > 100 * len(asked) or sys.version_info >= (3, 14)


def test_a_field_follows_changes_to_its_object_and_its_class(c):
    class Card:
        __slots__ = ("cost",)

    class Variant(Card):
        pass

    card = Variant()
    for card.cost in (1, 2):
        assert c.attribute(card, "cost") == card.cost
    del card.cost
    with pytest.raises(AttributeError):
        c.attribute(card, "cost")
    card.cost, Card.cost = 3, property(lambda _: 4)
    assert [c.attribute(card, "cost"), c.attribute(2 + 5j, "imag"), c.attribute(7, "real")] == [4, 5.0, 7]


@pytest.mark.parametrize("places", [[0], [3, 29, 30], [0, 61], [62], [5, 63, 64, 89, 90], [31, 400]])
def test_the_moves_of_a_set_are_counted_and_found(c, places):
    bits = sum(1 << place for place in places)
    assert c.ones(ctypes.py_object(bits)) == c.ones(ctypes.py_object(-bits)) == len(places)
    assert [c.nth(ctypes.py_object(bits), skipped) for skipped in range(len(places))] == places
