"""The names under which classes and cards are typed and stored."""

import re
import sys
import unicodedata
from typing import TypeVar

from siegekit.kernel.base.caching import remembered

T = TypeVar("T")


@remembered
def stored_name(cls: type) -> str:
    """A class's name in packs, saves and dicts: `GainShips` is `gain-ships`."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "-", cls.__name__).lower()


@remembered(most=4096)
def slug(name: str) -> str:
    """A name as it stands in a move text: `Governor's Mansion` is `governors-mansion`."""
    folded = re.sub("['\u2019]", "", unicodedata.normalize("NFKC", name).casefold())
    return "-".join("".join(c if unicodedata.category(c)[0] in "LNMS" else " " for c in folded).split())


def home_of(cls: type) -> str:
    """The package that holds `cls`, or its module if that stands alone."""
    return getattr(sys.modules.get(cls.__module__), "__package__", None) or cls.__module__


def game_of(pack: type) -> str:
    """Where the classes of a pack's game are: its home, or the package around a home called `content`."""
    return home_of(pack).removesuffix(".content")


def classes_in(home: str, base: type[T]) -> dict[str, type[T]]:
    """The subclasses of `base` defined at the top level of `home` and its loaded submodules, by stored name."""
    found: dict[str, type[T]] = {}
    for module in sorted(name for name in list(sys.modules) if name == home or name.startswith(f"{home}.")):
        for cls in list(vars(sys.modules[module]).values()):
            if isinstance(cls, type) and cls.__module__ == module and issubclass(cls, base):
                twin = found.setdefault(stored_name(cls), cls)
                if twin is not cls:
                    raise TypeError(f"{twin} and {cls} would be stored under one name: rename one.")
    return found
