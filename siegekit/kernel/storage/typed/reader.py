"""The pack reader, taught what a position holds besides: cards by name, seats, dicts and "none"."""

from collections.abc import Mapping
from types import NoneType
from typing import Annotated

from attrs import NOTHING, frozen

from siegekit.kernel.base.hints import Hint, arms_of, field_types, is_a, shape_of
from siegekit.kernel.base.names import slug, stored_name
from siegekit.kernel.packs import pack_to_dict, terms_of
from siegekit.kernel.packs.content import Entry, Pack, Within
from siegekit.kernel.packs.draft import MAX_CARDS, Draft
from siegekit.kernel.packs.reader import UNREAD, Reader
from siegekit.kernel.packs.spelling import fold, shown, whole_number
from siegekit.kernel.table.agenda import SEAT_MARK
from siegekit.kernel.table.describing import NONE, UNKNOWN, Cards, defaults_of, written

_Count = Annotated[int, Within(0, MAX_CARDS)]
_Names = tuple[str | int, ...]


@frozen
class _Pile:
    count: _Count | None = None
    top: _Names = ()
    holds: _Names = ()


def _listed(names: object) -> tuple[object, ...]:
    items = names if isinstance(names, tuple) else ()
    return tuple(None if str(name).strip() == UNKNOWN else name for name in items)


def _naming_key(cls: type) -> str | None:
    """A record's first field, if that is an entry that must be given. Its name alone then stands for the record."""
    key, default = next(iter(defaults_of(cls).items()), ("", None))
    if default is NOTHING and all(is_a(arm.bare, Entry) for arm in arms_of(field_types(cls)[key])):
        return key
    return None


class PositionReader(Reader):
    """Reads the parts of one position. The first step of each problem's place is not the position's."""

    def __init__(self, pack: Pack) -> None:
        draft = Draft(type(pack))
        draft.lay(pack_to_dict(pack), "", extending=False)
        super().__init__(draft, terms_of(pack))
        self.seat_names: tuple[str, ...] = ()
        self._entries = [entry for section in pack.sections().values() for entry in section]
        self._place.append("")  # So that no key is taken for a section of the pack.

    def part(self, value: object, hint: Hint, *key: str) -> object:
        """`value`, read as a `hint`; `UNREAD` if nothing can be made of it."""
        return self._at(key[0], value, hint) if key else self._read(value, hint)

    def _table(self, value: object, cls: type) -> object:
        if cls is Cards:
            return self._cards(value)
        if issubclass(cls, Entry):
            return self._entry(value, (cls,))
        if isinstance(value, str) and (key := _naming_key(cls)):
            value = {key: value}
        return super()._table(value, cls)

    def _entry(self, value: object, classes: tuple[type, ...]) -> object:
        entries = [entry for entry in self._entries if isinstance(entry, classes)]
        what = " or ".join(stored_name(cls).replace("-", " ") for cls in classes)
        if not isinstance(value, str | Entry) and whole_number(value) is None:
            return self._fault(f"must be the name of one {what}, not {shown(value)}.")
        for spelling in (slug, fold):
            for entry in entries:
                if spelling(entry.name) == spelling(str(value)):
                    return entry
        return self._fault(f"there is no {what} {shown(value)}.", value, [entry.name for entry in entries])

    def _cards(self, value: object) -> object:
        if isinstance(value, Mapping):
            pile = super()._table(value, _Pile)
            assert isinstance(pile, _Pile)
            return Cards(
                pile.count, _listed(pile.top), tuple(c for c in _listed(pile.holds) if c is not None)
            )
        if whole_number(value) is not None:
            count = self._read(value, _Count)
            return Cards(count) if isinstance(count, int) else UNREAD
        if not isinstance(value, str | list | tuple):
            return self._fault(f"must be a list of names, or a number of cards, not {shown(value)}.")
        items = [value] if isinstance(value, str) else value
        names = self._read([item.name if isinstance(item, Entry) else item for item in items], _Names)
        return Cards(len(items), _listed(names)) if isinstance(names, tuple) else UNREAD

    def _annotated(self, value: object, hint: Hint) -> object:
        shape = shape_of(hint)
        if shape.bare is not int or SEAT_MARK not in shape.marks:
            return super()._annotated(value, hint)
        names = [fold(name) for name in self.seat_names]
        if isinstance(value, str) and names.count(fold(value)) == 1:
            return names.index(fold(value))
        seat = whole_number(value)
        if seat is None or not 0 <= seat < len(names):
            text = f"must be a seat from 0 to {len(names) - 1}, not {shown(value)}."
            return self._fault(text, value, self.seat_names)
        return seat

    def _union(self, value: object, hint: Hint) -> object:
        arms = [arm.bare for arm in arms_of(hint)]
        if NoneType in arms and (value is None or self._means_none(value, arms)):
            return None
        classes = tuple(arm for arm in arms if arm is not NoneType)
        if all(is_a(cls, Entry) for cls in classes):
            return self._entry(value, classes)
        return super()._union(value, hint)

    def _means_none(self, value: object, arms: list[Hint]) -> bool:
        if not isinstance(value, str) or fold(value) != NONE:
            return False
        named = [entry.name for entry in self._entries if type(entry) in arms]
        named += [word for arm in arms if shape_of(arm).is_literal for word in shape_of(arm).arguments]
        return NONE not in [fold(str(name)) for name in named]

    def _unsupported(self, value: object, hint: Hint) -> object:
        shape = shape_of(hint)
        if shape.origin is not dict:
            return super()._unsupported(value, hint)
        if not isinstance(value, Mapping):
            return self._fault(f"must be a table, with a key for each item, not {shown(value)}.")
        items: dict[object, object] = {}
        for typed, item in value.items():
            step = shown(written(typed)).strip("'") or "''"
            key, read = self._at(step, typed, shape.arguments[0]), self._at(step, item, shape.arguments[1])
            if key in items:
                self._fault("is given twice.", key=step)
            elif key is not UNREAD and read is not UNREAD:
                items[key] = read
        return items
