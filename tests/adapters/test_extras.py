import importlib
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("adapter", "library", "extra"),
    [
        ("pettingzoo", "pettingzoo", "rl"),
        ("gymnasium", "gymnasium", "rl"),
        ("openspiel", "pyspiel", "openspiel"),
    ],
)
def test_an_adapter_without_its_library_names_the_extra(adapter, library, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"siegekit.adapters.{adapter}", raising=False)
    with pytest.raises(ImportError, match=rf"\[{extra}\]"):
        importlib.import_module(f"siegekit.adapters.{adapter}")


def test_the_package_of_adapters_loads_no_library():
    code = (
        "import sys, siegekit.adapters;"
        " sys.exit(any(name in sys.modules for name in ('gymnasium', 'pettingzoo', 'pyspiel', 'numpy')))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
