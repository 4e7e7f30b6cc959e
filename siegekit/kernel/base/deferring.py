"""Names that a package imports only when they are first asked for."""

import importlib
from collections.abc import Callable
from typing import Any


def deferred(
    package: dict[str, Any], room: str, *names: str
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A `__getattr__` and a `__dir__` for the package with these globals, whose module `room` has `names`."""

    def get(name: str) -> object:
        if name != room and name not in names:
            raise AttributeError(f"module {package['__name__']!r} has no attribute {name!r}")
        module = importlib.import_module(f"{package['__name__']}.{room}")
        return module if name == room else package.setdefault(name, getattr(module, name))

    return get, lambda: sorted({*package, room, *names})
