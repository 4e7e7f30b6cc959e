"""Optional dependencies."""

import importlib
from types import ModuleType


def require(module: str, extra: str) -> ModuleType:
    """Import `module`, or say which extra brings it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise ImportError(
            f"This needs {module}, from siegekit's '{extra}' extra."
            f" In a checkout of siegekit, run: pip install '.[{extra}]'",
            name=module,
        ) from error
