"""Sending a game and its players to another process, and making sure that the same players arrive."""

import pickle
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from io import BytesIO
from types import FunctionType, ModuleType
from typing import Any

from attrs import frozen

from siegekit.arena.identity import Identity, identity, is_own_module
from siegekit.kernel.base.caching import cached_again, is_cached
from siegekit.kernel.base.errors import OptionError, SiegekitError
from siegekit.kernel.base.extras import require
from siegekit.kernel.table.player import Player
from siegekit.kernel.table.spec import Spec


class StaleError(SiegekitError):
    """Another process could not import a player, or imported something else under its name."""


@frozen
class Parcel:
    """A spec and some players, pickled. `own` says whether any of the user's code is among them."""

    pickled: bytes
    own: bool
    expected: dict[str, Identity]
    checks_data: bool

    def open(self) -> tuple[Spec, dict[str, Player]]:
        """The contents, if they are here what they were in the process that sent them."""
        try:
            spec, players = pickle.loads(self.pickled)
        except Exception as error:
            raise StaleError(f"Another process cannot load the game or its players: {error!r}.") from error
        for name, sent in self.expected.items():
            here = identity(players[name])
            if here.code != sent.code or (self.checks_data and here.data != sent.data):
                raise StaleError(
                    f"Another process has other code for entrant {name!r}, and it cannot be pickled whole."
                    " Reload its module here, or restart the cluster's workers."
                )
        return spec, players


def parcel(spec: Spec, players: Mapping[str, Player], *, whole: bool) -> Parcel:
    """Importable code goes by name. With `whole`, the user's goes by value, if it can be pickled so."""
    contents = spec, dict(players)
    if whole:
        try:
            with _by_value(but=_pickled(spec)[1]):
                return Parcel(_pickled(contents)[0], True, {}, False)
        except Exception:
            pass  # It goes by name again, and the modules there must at least hold the same code.
    try:
        pickled, own = _pickled(contents)
    except ImportError:
        raise
    except Exception:
        for name, player in players.items():
            _check(name, player)
        raise
    # An installed player can be edited too, so all but siegekit's own are checked.
    others = {name: player for name, player in players.items() if own or not _is_built_in(player)}
    expected = {name: identity(player) for name, player in others.items()}
    return Parcel(pickled, bool(others or own), expected, not whole)


def _is_built_in(player: Player) -> bool:
    return type(player).__module__.startswith("siegekit.")


def _check(name: str, player: Player) -> None:
    try:
        _pickled(player)
    except Exception as error:
        raise OptionError(
            f"Entrant {name!r} cannot be sent to a worker: {error}. Use workers=1 and no clock, or have the"
            " player open what cannot be pickled in its start(view)."
        ) from error


@contextmanager
def _by_value(but: set[str]) -> Iterator[None]:
    """Pickle the user's modules by value, but for the packages of a game or an effect of theirs."""
    cloudpickle = require("cloudpickle", "arena")
    kept = {name.partition(".")[0] for name in but} | cloudpickle.list_registry_pickle_by_value()
    modules = [
        module
        for name, module in list(sys.modules.items())
        if isinstance(module, ModuleType) and vars(module).get("__name__") == name and is_own_module(name)
        if name not in kept and name.partition(".")[0] not in kept
    ]
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        yield
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)


def _pickled(value: object) -> tuple[bytes, set[str]]:
    """The pickle, and the user's modules that it draws on."""
    cloudpickle = require("cloudpickle", "arena")
    own: set[str] = set()

    class Pickler(cloudpickle.Pickler):  # type: ignore[name-defined,misc]
        def reducer_override(self, each: Any) -> object:
            cached = is_cached(each)
            if (cached or isinstance(each, type | FunctionType)) and is_own_module(str(each.__module__)):
                own.add(str(each.__module__))
            if cached and not _importable(each, cloudpickle.list_registry_pickle_by_value()):
                return cached_again, (each.__wrapped__, each.cache_parameters())
            if isinstance(each, cached_property):
                return cached_property, (each.func,), {"attrname": each.attrname}
            return super().reducer_override(each)

    Pickler(file := BytesIO()).dump(value)
    return file.getvalue(), own


def _importable(function: Any, by_value: set[str]) -> bool:
    if function.__module__ in ("__main__", *by_value):
        return False
    found: object = sys.modules.get(function.__module__)
    for name in function.__qualname__.split("."):
        found = getattr(found, name, None)
    return found is function
