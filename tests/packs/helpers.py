"""Short ways to load the toy game's packs."""

import pytest

from siegekit.kernel.base.errors import ContentError
from siegekit.kernel.packs import load_pack
from tests.packs.toy import Toy


def extended(effects=(), **changes):
    return load_pack(Toy, {"extends": "default", **changes}, effects=effects)


def named(entries, name):
    return next(entry for entry in entries if entry.name == name)


def sloop(**fields):
    """The default Sloop with these fields changed."""
    return named(extended(ships=[{"name": "Sloop", **fields}]).ships, "Sloop")


def refusal(load, *args, **kwargs):
    """The message with which `load` refuses its arguments."""
    with pytest.raises(ContentError) as caught:
        load(*args, **kwargs)
    return str(caught.value)


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path
