"""Content packs: reading them from TOML files and dicts, checking them, and writing them as plain data."""

from siegekit.kernel.packs.content import PackSource as PackSource
from siegekit.kernel.packs.loader import load_pack
from siegekit.kernel.packs.schema import Notation as Notation, abstract_methods as abstract_methods
from siegekit.kernel.packs.writer import pack_to_dict, terms_of

__all__ = ["load_pack", "pack_to_dict", "terms_of"]
