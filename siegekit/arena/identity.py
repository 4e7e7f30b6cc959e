"""Telling one player from another by its code and data, alike in every process."""

import dis
import importlib.util
import os
import random
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from types import CodeType, FunctionType, MappingProxyType, MethodType, ModuleType
from typing import Any

from attrs import frozen

import siegekit
from siegekit.kernel.base.caching import is_cached

_PLAIN = frozenset({type(None), bool, int, float, complex, str})
_LIBRARIES = tuple(os.path.dirname(module.__file__ or "") + os.sep for module in (os, siegekit))
_DEEPEST = 100


@frozen
class Identity:
    """Digests of the user's code that a player can reach, and of all the values that it can reach."""

    code: str
    data: str


def is_own_file(file: str) -> bool:
    """Whether code from `file` is the user's, and not of Python, siegekit or an installed package."""
    installed = "site-packages" in file or "dist-packages" in file
    return not installed and not file.startswith((*_LIBRARIES, "<frozen ", "<attrs "))


def is_own_module(name: str) -> bool:
    """Whether a module is the user's. One that cannot be imported, such as a player's file, always is."""
    if name == "__main__":
        return True
    if name.partition(".")[0] in ("siegekit", *sys.builtin_module_names):
        return False
    return name not in sys.modules or is_own_file(
        getattr(sys.modules[name], "__dict__", {}).get("__file__") or "<frozen >"
    )


def identity(player: object) -> Identity:
    """Follow a player's attributes, classes, closures and globals. Libraries count by name alone."""
    home = str(getattr(getattr(player, "choose", player), "__module__", "")).partition(".")[0]
    walk = _Walk(None if home == "siegekit" or home in sys.stdlib_module_names else home)
    walk.waiting.append(("", player))
    facts = set()
    while walk.waiting or walk.look_into_modules():
        name, value = walk.waiting.pop()
        facts.add(f"{name}={walk.digest(value, 0)}")
    return Identity(_hash(sorted(walk.code)), _hash(sorted(facts)))


def _hash(parts: Iterable[str]) -> str:
    return blake2b("\n".join(parts).encode(errors="backslashreplace"), digest_size=8).hexdigest()


def _text(value: object) -> str:
    return hex(value) if type(value) is int else repr(value)


class _Walk:
    """One pass over all that a player refers to. `home` is its package, followed even if it is installed."""

    def __init__(self, home: str | None) -> None:
        self.code: set[str] = set()
        self.waiting: list[tuple[str, object]] = []
        self._home = home
        self._met: dict[int, tuple[object, str]] = {}
        self._names: set[str] = set()
        self._unread: list[dict[str, object]] = []

    def look_into_modules(self) -> bool:
        """Queue whatever the code names in the user's modules, and say if there was any."""
        for unread in self._unread:
            self.waiting += [(name, unread.pop(name)) for name in sorted(self._names & unread.keys())]
        return bool(self.waiting)

    def digest(self, value: object, depth: int) -> str:
        if type(value) in _PLAIN:
            return _text(value)
        if id(value) not in self._met:
            kind = type(value).__name__
            if depth > _DEEPEST:
                self.waiting.append(("", value))
                return kind
            self._met[id(value)] = value, kind  # Stands for the value within itself, and keeps its id taken.
            self._met[id(value)] = value, _hash([kind, *self._parts(value, depth + 1)])
        return self._met[id(value)][1]

    def _parts(self, value: Any, depth: int) -> list[str]:
        kind = type(value)
        if kind in (bytes, bytearray):
            return [blake2b(value).hexdigest()]
        if kind in (dict, MappingProxyType):
            return sorted(
                f"{self.digest(key, depth)}:{self.digest(value[key], depth)}" for key in list(value)
            )
        members = value if kind in (list, tuple, set, frozenset) else self._members(value)
        parts = [self.digest(member, depth) for member in members]
        return sorted(parts) if isinstance(value, set | frozenset) else parts

    def _members(self, value: Any) -> Iterable[object]:
        match value:
            case type():
                return self._of_class(value)
            case FunctionType():
                return self._of_function(value)
            case CodeType():
                return [value.co_code, value.co_consts, value.co_names, value.co_exceptiontable]
            case ModuleType():
                if self._follows(value.__name__):
                    self._unread.append(
                        {name: each for name, each in vars(value).items() if name[:2] != "__"}
                    )
                return [value.__name__]
            case MethodType():
                return [value.__func__, value.__self__]
            case staticmethod() | classmethod():
                return [value.__func__]
            case property():
                return [value.fget, value.fset]
            case cached_property():
                return [value.func]
            case set() | frozenset():
                return [type(value), *value]
        return [type(value), *_state_of(value)]

    def _follows(self, module: str) -> bool:
        return module.partition(".")[0] == self._home or is_own_module(module)

    def _of_class(self, cls: type) -> Iterable[object]:
        if not self._follows(cls.__module__):
            if cls.__module__.startswith("siegekit.") and hasattr(cls, "choose"):
                self.code.add(siegekit.__version__)
            return [cls.__qualname__]
        for name, member in vars(cls).items():
            if name[:2] != "__" or isinstance(member, FunctionType):
                self.waiting.append((f"{cls.__name__}.{name}", member))
        return [cls.__name__, *cls.__bases__]

    def _of_function(self, function: FunctionType) -> Iterator[object]:
        code, scope = function.__code__, function.__globals__
        if not is_own_file(code.co_filename) and str(scope.get("__name__")).partition(".")[0] != self._home:
            yield code.co_qualname
            if hasattr(function, "__wrapped__"):
                yield function.__wrapped__
                return
        elif not code.co_filename.startswith("<attrs "):
            self.code.add(self.digest(code, 0))
            self._follow_names(code, scope)
            yield from (code, function.__defaults__, function.__kwdefaults__, vars(function))
        for cell in function.__closure__ or ():
            with suppress(ValueError):  # The cell is empty.
                yield cell.cell_contents

    def _follow_names(self, code: CodeType, scope: dict[str, Any]) -> None:
        self._names.update(code.co_names, (each for each in code.co_consts if isinstance(each, str)))
        for step in dis.get_instructions(code):
            name = step.argval
            if isinstance(name, CodeType):
                self._follow_names(name, scope)
            elif step.opname in ("LOAD_GLOBAL", "LOAD_NAME") and name in scope and name[:2] != "__":
                self.waiting.append((name, scope[name]))
            elif step.opname == "IMPORT_NAME":
                self.code.update(self.digest(file.read_bytes(), 0) for file in _sources(name, scope))


def _sources(imported: str, scope: dict[str, Any]) -> list[Path]:
    """The user's files behind an import within a function, which may not have run yet."""
    for name in (imported, scope.get("__package__") or ""):
        with suppress(ImportError, ValueError):
            if spec := importlib.util.find_spec(name.partition(".")[0]):
                if folders := spec.submodule_search_locations:
                    own = (Path(folder) for folder in folders if is_own_file(folder + os.sep))
                    return [file for folder in own for file in folder.rglob("*.py")]
                return (
                    [Path(spec.origin)]
                    if spec.has_location and spec.origin and is_own_file(spec.origin)
                    else []
                )
    return []


def _state_of(value: Any) -> list[object]:
    """What pickling would keep of an object, without a cache's entries or a random stream's place."""
    kind = type(value)
    if isinstance(value, random.Random) or kind.__module__.startswith("numpy.random"):
        return []
    if is_cached(value):
        return [value.__wrapped__]
    try:
        if hasattr(kind, "__torch_function__"):  # A tensor's pickle holds its address.
            return [value.numpy(force=True)]
        if hasattr(kind, "__array_interface__") and not value.dtype.hasobject:
            return [str(value.dtype), value.shape, value.tobytes()]
        parts = value.__reduce_ex__(4)
        if isinstance(parts, str):
            return [parts]
        return [*parts[1:3], *(list(items or ()) for items in parts[3:5])]
    except Exception:  # Locks, files and the like are neither code nor data.
        return []
