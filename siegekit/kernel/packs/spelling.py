"""Keys, keywords, names and numbers as people type them."""

import re
import unicodedata
from collections.abc import Mapping
from enum import Enum

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.errors import brief
from siegekit.kernel.base.names import slug

MAX_NAME = 80
_WHOLE = re.compile(r"([+-]?\d{1,18})(\.0*)?")
# A hyphen that may be a minus sign, as in "-X" or "X-1", is kept.
_GAPS = re.compile(r"[\s_'\u2019]|(?<=\w)-(?=[^\W\d])")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


@remembered(most=4096)
def fold(word: str) -> str:
    """What is left of a key or keyword once letter case and whatever parts its words are ignored."""
    return _GAPS.sub("", unicodedata.normalize("NFKC", word).casefold())


def tidy(name: str) -> str:
    """A name without stray spaces, and with its accents composed."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def is_plain(text: str) -> bool:
    """Whether `text` is free of control characters, line breaks and broken surrogates."""
    return text.isprintable() or all(unicodedata.category(c) not in ("Cc", "Cs", "Zl", "Zp") for c in text)


def name_fault(name: object) -> str:
    """Why `name` cannot name an entry; empty if it can."""
    if not isinstance(name, str):
        return f"must be text in quotes, not {shown(name)}."
    if not is_plain(name.strip()):
        return f"{shown(name)} holds a control character."
    if len(tidy(name)) > MAX_NAME:
        return f"is longer than {MAX_NAME} characters."
    return "" if slug(name) else f"needs a letter or a digit, and {shown(name)} has none."


def whole_number(value: object) -> int | None:
    """The integer that `3`, `3.0` or `"3"` stands for; None for anything else."""
    if isinstance(value, str):
        match = _WHOLE.fullmatch(unicodedata.normalize("NFKC", value).strip().replace("\u2212", "-"))
        return int(match[1]) if match else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        return None
    return int(value.__index__())


def truth(value: object) -> bool | None:
    """The boolean that `true`, `"True"` or `"yes"` stands for; None for anything else."""
    if isinstance(value, str):
        return _TRUTHS.get(fold(value))
    return value if isinstance(value, bool) else None


def keyword(member: Enum) -> str:
    """How a pack spells a member of an enum: by its value if that is text, or else by its name."""
    return member.value if isinstance(member.value, str) else slug(member.name)


def shown(value: object) -> str:
    """A value as a message quotes it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Mapping):
        return "a table"
    return "a list" if isinstance(value, list | tuple) else brief(value)
