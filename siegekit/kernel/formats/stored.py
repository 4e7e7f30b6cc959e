"""Values as JSON data under stable names, as saves and the keys of views hold them."""

from attrs import fields

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.converting import Json, Writer, below
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.formats.plain import TEXT_HOOKS
from siegekit.kernel.packs import printed
from siegekit.kernel.packs.content import Entry, Pack


class StoredWriter(Writer):
    """The stored form of the values of games with one pack.

    An entry is `"section/name"`, a zone its name, a move its text, an enum its value, a dict a list of
    pairs, and an attrs instance an object of its fields, with its class under `"$"`.
    """

    def __init__(self, pack: Pack) -> None:
        self.names = {
            entry: f"{section}/{entry.name}"
            for section, entries in pack.sections().items()
            for entry in entries
        }
        super().__init__(
            (lambda cls: cls in (tuple, list), self.items),
            (lambda cls: cls is dict, lambda pairs: self.items(pairs.items())),
            (below(Entry), lambda entry: self.names.get(entry) or self._inner_entry(entry)),
            *TEXT_HOOKS,
        )

    def _inner_entry(self, entry: Entry) -> Json:
        return printed.with_text(self.record(type(entry)), printed.FIELD)(entry)

    def outline(self, cls: type) -> tuple[dict[str, Json], list[str]]:
        """The class's name, then every field."""
        left_out = printed.FIELD if issubclass(cls, Entry) else None
        return {"$": stored_name(cls)}, [field.name for field in fields(cls) if field.name != left_out]

    def other(self, value: object) -> Json:
        """What could not be read back is refused."""
        raise TypeError(f"{value!r} cannot be stored.")


stored_writer = remembered(StoredWriter, most=64)
