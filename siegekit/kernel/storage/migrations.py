"""Bringing the names in an older save up to date, by the lines of `Rules.renames`."""

import re
from collections.abc import Collection, Iterable, Mapping
from enum import Enum
from itertools import cycle
from typing import Any

from attrs import has

from siegekit.kernel.base.errors import SaveError
from siegekit.kernel.base.hints import Hint, Shape, arms_of, field_types, is_a
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.storage.codec import stored_classes
from siegekit.kernel.table.agenda import Task
from siegekit.kernel.table.backstage import rules_in
from siegekit.kernel.table.events import Event
from siegekit.kernel.table.snapshot import zones_by_name
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.zones import Zone

_LINE = re.compile(r"(class|zone|stock) (?P<name>.+)|(field|enum) (?P<owner>[^.]+)\.(?P<part>.+)")


class _Names:
    """Today's name for each name of an earlier version."""

    def __init__(self, tables: Iterable[Mapping[str, str]]) -> None:
        self._versions: list[list[tuple[str, str, re.Pattern[str], str]]] = []
        for table in reversed(list(tables)):
            self._versions.insert(0, [self._parsed(old, new) for old, new in table.items()])

    def _parsed(self, old: str, new: str) -> tuple[str, str, re.Pattern[str], str]:
        """A line's kind, today's name for its owner (only later versions are known yet), and its names."""
        line = _LINE.fullmatch(old)
        if line is None:
            raise SaveError(
                f"The game's renames hold {old!r}, which is none of 'class NAME', 'field CLASS.NAME',"
                " 'enum CLASS.VALUE', 'zone NAME' and 'stock NAME'."
            )
        pattern = re.escape(line["name"] or line["part"]).replace(r"\*", "(.*)")
        return old.split()[0], self.today("class", line["owner"] or ""), re.compile(pattern), new

    def today(self, kind: str, name: str, owners: Collection[str] = ("",)) -> str:
        """What became of `name`. One line of each version applies at most, so that names may be swapped."""
        for lines in self._versions:
            for line_kind, owner, old, new in lines:
                if line_kind == kind and owner in owners and (match := old.fullmatch(name)):
                    name = new.replace("*", match[1]) if old.groups else new
                    break
        return name

    def among(self, known: Collection[str], kind: str, name: str, owners: Collection[str] = ("",)) -> str:
        """Like `today`, but a line that is meant for a namesake (an event named as a task is) is passed over."""
        new = self.today(kind, name, owners)
        return name if name in known and new not in known else new


class _Renaming:
    """Walks stored data beside today's types, so that a text changes only where it is a zone or an enum.

    Whatever does not fit those types is kept, for `Rules.migrate` to convert or for loading to refuse.
    """

    def __init__(self, spec: Spec, names: _Names) -> None:
        self._spec = spec
        self._names = names

    def table(self, table: dict[str, Any]) -> None:
        state = rules_in(self._spec).state_type
        table["fields"] = self._fields(state, "state", table["fields"])
        table["agenda"] = self.value(list[Task], table["agenda"])
        table["mixed"] = {self._names.today("stock", name): mixed for name, mixed in table["mixed"].items()}
        for key in ("zones", "memory"):
            piles = {self._names.today("zone", name): cards for name, cards in table[key].items()}
            table[key] = {name: self._cards(name, cards) for name, cards in piles.items()}
        if "places" in table:
            places = {self._names.today("zone", name): known for name, known in table["places"].items()}
            table["places"] = {
                name: [[at, self._cards(name, card), *who] for at, card, *who in known]
                for name, known in places.items()
            }

    def _cards(self, name: str, cards: object) -> object:
        if isinstance(cards, list):
            return [self._cards(name, card) for card in cards]
        zone = zones_by_name(self._spec).get(name)
        for cls in dict.fromkeys(map(type, zone.stock.kinds if zone else ())):
            cards = self.value(cls, cards)
        return cards

    def value(self, hint: Hint, data: object) -> object:
        arms = list(arms_of(hint))
        if isinstance(data, dict) and isinstance(data.get("$"), str):
            return self._record(arms, data)
        if isinstance(data, list):
            hints = next(filter(None, (_item_hints(arm, len(data)) for arm in arms)), [object])
            return [self.value(item_hint, item) for item_hint, item in zip(cycle(hints), data)]
        if not isinstance(data, str):
            return data
        if any(arm.origin is Zone for arm in arms):
            return self._names.today("zone", data)
        return self._names.today(
            "enum", data, [stored_name(arm.bare) for arm in arms if is_a(arm.bare, Enum)]
        )

    def _record(self, arms: list[Shape], data: dict[str, Any]) -> object:
        bases = [arm.origin for arm in arms if is_a(arm.origin, object) and has(arm.origin)]
        known = {name: cls for base in bases for name, cls in stored_classes(self._spec, base).items()}
        name = self._names.among(known, "class", data["$"])
        return {**self._fields(known.get(name), name, data), "$": name}

    def _fields(self, cls: type | None, name: str, data: dict[str, object]) -> dict[str, object]:
        hints = field_types(cls) if cls else {}
        owners = [name, *map(stored_name, cls.__mro__ if cls else ())]
        renamed = {self._names.among(hints, "field", key, owners): value for key, value in data.items()}
        return {key: self.value(hints.get(key, object), value) for key, value in renamed.items()}


def _item_hints(arm: Shape, count: int) -> tuple[Hint, ...]:
    """The types that `count` stored items have in turn, if they can be of this arm."""
    if arm.origin is dict:
        return (arm.item_pair,)
    if arm.repeats:
        return arm.arguments[:1]
    return arm.arguments if arm.origin is tuple and len(arm.arguments) == count else ()


def rename(save: dict[str, Any], tables: Iterable[Mapping[str, str]], spec: Spec) -> None:
    """Apply `tables`, oldest first, to a save's position, the start of its history and its events."""
    renaming = _Renaming(spec, _Names(tables))
    renaming.table(save["position"]["table"])
    if save["history"] is not None:
        renaming.table(save["history"]["start"]["table"])
        save["events"]["distinct"] = renaming.value(list[Event], save["events"]["distinct"])
