"""An entry's `text`: the words printed on the card, which are for people to read and decide nothing.

They are kept in the field `printed_text`, so that a class may have a `text` of its own, with any meaning.
"""

from collections.abc import Callable
from inspect import getattr_static

from siegekit.kernel.base.converting import Json
from siegekit.kernel.packs.spelling import is_plain

KEY, FIELD = "text", "printed_text"
MAX_TEXT = 2000


class PrintedText:
    """Reads the field. Unlike a property, it gives way to an instance's own attribute."""

    def __get__(self, entry: object, owner: type | None = None) -> str:
        return str(getattr(entry, FIELD, ""))


def has_printed_text(cls: type) -> bool:
    """Whether the key `text` of this class is the printed text, and not something of the class's own."""
    names = {field.name for field in getattr(cls, "__attrs_attrs__", ())}
    return KEY not in names and isinstance(getattr_static(cls, KEY, None), PrintedText)


def checked_text(text: str) -> str | None:
    """`text`, unless it is too long or holds a control character other than a line break or a tab."""
    return text if len(text) <= MAX_TEXT and is_plain(text.replace("\n", "").replace("\t", "")) else None


def with_text(write: Callable[[object], dict[str, Json]], key: str) -> Callable[[object], dict[str, Json]]:
    """A writer's hook for entries that adds the text under `key`, if there is one."""
    return lambda entry: {**write(entry), key: text} if (text := getattr(entry, FIELD)) else write(entry)
