"""The games inside other libraries. Each adapter is loaded on first use and needs its extra."""

import importlib
from types import ModuleType

from siegekit.adapters.policy import PolicyPlayer

__all__ = ["PolicyPlayer"]


def __getattr__(name: str) -> ModuleType:
    """Load an adapter on first use, so that `siegekit.adapters.gymnasium.env` works after `import siegekit`."""
    if name in ("gymnasium", "openspiel", "pettingzoo"):
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
