"""A pack before it is structured: its files laid over one another, remembering which file said what."""

from collections.abc import Collection, Mapping
from typing import Any

from siegekit.kernel.base.errors import ContentError
from siegekit.kernel.base.hints import is_a, shape_of
from siegekit.kernel.base.names import slug
from siegekit.kernel.packs import printed
from siegekit.kernel.packs.content import Entry, Pack, Source
from siegekit.kernel.packs.report import Named, Place, Problem
from siegekit.kernel.packs.schema import fields_of, is_section, is_table
from siegekit.kernel.packs.spelling import fold, name_fault, shown, tidy, truth, whole_number
from siegekit.kernel.packs.writer import FORMAT

MAX_CARDS = 5000
HEADER = ("format", "game", "extends", "replace")
AT_THE_TOP = "belongs at the top of the file, above the first [[heading]]."

Table = dict[str, Any]


def too_many(label: str) -> ContentError:
    return ContentError(f"{label}: a pack may hold {MAX_CARDS:,} cards at most, counting copies.")


def _changes_facts(changes: Table, cls: type) -> bool:
    """Whether more is given than the printed text, which leaves an entry's source as it was."""
    return any(key != printed.KEY or not printed.has_printed_text(cls) for key in changes)


class Draft:
    """The raw values of a pack, with entries gathered by section and slug."""

    def __init__(self, cls: type[Pack]) -> None:
        self.cls = cls
        self.values: Table = {}
        self.sections: dict[str, dict[str, Table]] = {
            field.name: {} for field in fields_of(cls).values() if is_section(field.type)
        }
        self.problems: list[Problem] = []
        self.file = ""
        self.extending = False
        self.added: set[Place] = set()
        """The entries that an extending file brought in: one that lacks a field may be a misspelt name."""
        self._origins: dict[Place, str] = {}
        self._given: set[Place] = set()
        self._emptied: dict[str, str] = {}

    def lay(self, table: Mapping[str, object], file: str, *, extending: bool) -> None:
        """Add one file. If it is `extending`, it may change what is there; if not, it may only add."""
        self.file, self.extending = file, extending
        if extending:
            self._given.clear()
        values = self._keyed(table, (), self.cls, HEADER)
        self._check_header(values.pop("format", FORMAT), values.pop("game", self.cls.game))
        values.pop("extends", None)
        if "replace" not in fields_of(self.cls):
            self._empty(values.pop("replace", ()))
        for section in self.sections:
            if section in values:
                self._lay_section(section, values.pop(section))
        self._merge(self.values, values, (), self.cls)

    def table(self) -> Table:
        """Everything laid so far, as one table."""
        sections = {name: list(entries.values()) for name, entries in self.sections.items()}
        return self.values | {name: entries for name, entries in sections.items() if (name,) in self._origins}

    def origin(self, place: Place) -> str:
        """The file that last spoke of `place`, or else of the nearest thing that holds it."""
        known = (self._origins.get(place[:length]) for length in range(len(place), 0, -1))
        return next(filter(None, known), self.file)

    def notes(self) -> list[str]:
        """What may lie behind a refusal, though it is no fault."""
        return [
            f"{file} has {section} = [], which empties that section. To keep its entries, leave the key out."
            for section, file in self._emptied.items()
            if not self.sections[section]
        ]

    def _fault(self, place: Place, text: str, word: str = "", choices: Collection[str] = ()) -> None:
        self.problems.append(Problem(place, text, word, choices, self.file))

    def _keyed(
        self, table: Mapping[Any, Any], place: Place, cls: type | None, extra: tuple[str, ...]
    ) -> Table:
        """`table` with each known key in its one true spelling. Unknown keys are left for the reader."""
        known = {key: field.name for key, field in fields_of(cls).items()} if cls else {}
        known.update((key, key) for key in extra)
        keyed: Table = {}
        for key, value in table.items():
            name = known.get(fold(key), key) if isinstance(key, str) else shown(key)
            if name in keyed:
                self._fault((*place, name), "is given twice.")
            keyed[name] = value
        return keyed

    def _check_header(self, version: object, game: object) -> None:
        if not isinstance(game, str) or fold(game) != fold(self.cls.game):
            raise ContentError(
                f"{self.file}: this pack is for the game {shown(game)}, not {self.cls.game!r}."
            )
        if whole_number(version) != FORMAT:
            raise ContentError(
                f"{self.file}: this release reads packs of format {FORMAT}, not {shown(version)}. "
                "Correct the number, or upgrade siegekit."
            )

    def _merge(self, old: Table, new: Table, place: Place, cls: type) -> None:
        for key, value in new.items():
            here = (*place, key)
            field = fields_of(cls).get(fold(key))
            if field and is_table(field.type) and isinstance(value, Mapping):
                if not isinstance(old.get(key), dict):
                    old[key] = {}
                changes = self._keyed(value, here, field.type, ())
                if self.extending and is_a(field.type, Entry) and _changes_facts(changes, field.type):
                    changes.setdefault("source", Source.STAND_IN.value)
                self._merge(old[key], changes, here, field.type)
            elif here in self._given:
                self._fault(here, f"is also given in {self.origin(here)}.")
            else:
                self._given.add(here)
                old[key] = value
            self._origins[here] = self.file

    def _empty(self, names: object) -> None:
        """Drop what earlier files put in the sections that this one replaces."""
        if not isinstance(names, list | tuple):
            self._fault(
                ("replace",), f"must list the sections to replace, in square brackets, not {shown(names)}."
            )
            return
        known = {fold(section): section for section in self.sections}
        for name in names:
            if not (isinstance(name, str) and fold(name) in known):
                self._fault(("replace",), f"there is no section {shown(name)}.", str(name), self.sections)
            elif self.extending:
                self.sections[known[fold(name)]].clear()
                self._origins[known[fold(name)],] = self.file

    def _lay_section(self, section: str, entries: object) -> None:
        self._origins[section,] = self.file
        if not isinstance(entries, list | tuple):
            self._fault(
                (section,), f"must be a list of entries, each headed [[{section}]], not {shown(entries)}."
            )
            return
        if len(entries) + sum(map(len, self.sections.values())) > 2 * MAX_CARDS or len(entries) > MAX_CARDS:
            raise too_many(self.file)
        if self.extending and not entries and self.sections[section]:
            self._emptied[section] = self.file
            self._empty([section])
        kind = shape_of(fields_of(self.cls)[fold(section)].type).arguments[0]
        for number, entry in enumerate(entries, 1):
            if not isinstance(entry, Mapping):
                self._fault((section, number), f"must be a table with a name, not {shown(entry)}.")
                continue
            cls = kind if is_table(kind) else Entry
            given = self._keyed(entry, (section, number), cls, ("replace", "remove"))
            if "name" not in given:
                self._fault((section, number, "name"), "is missing.")
            elif fault := name_fault(given["name"]):
                self._fault((section, number, "name"), fault)
            else:
                self._lay_entry(section, given, cls)

    def _flag(self, given: Table, place: Place, key: str) -> bool:
        value = given.pop(key, False)
        if truth(value) is None:
            hint = f" A list of sections {AT_THE_TOP}" * (key == "replace" and isinstance(value, list))
            self._fault((*place, key), f"must be true or false, not {shown(value)}.{hint}")
        return bool(truth(value))

    def _lay_entry(self, section: str, given: Table, cls: type) -> None:
        entries, name = self.sections[section], tidy(given.pop("name"))
        key, place = slug(name), (section, Named(name))
        remove, replace = self._flag(given, place, "remove"), self._flag(given, place, "replace")
        if (section, key) in self._given:
            self._fault(
                place, "is a duplicate: an earlier entry has this name, letter case and punctuation aside."
            )
            return
        self._given.add((section, key))
        if (remove or replace) and key not in entries:
            hint = "" if self.extending else ' To start from the default pack, add extends = "default".'
            text = f"there is no such entry to {'remove' if remove else 'replace'}.{hint}"
            self._fault(place, text, name, [entry["name"] for entry in entries.values()])
        elif remove:
            if given or replace:
                self._fault(place, "an entry with remove = true takes only a name.")
            del entries[key]
        else:
            if self.extending and key not in entries:
                self.added.add(place)
            if replace or key not in entries:
                entries[key] = {"name": name}
            if self.extending and (replace or place in self.added or _changes_facts(given, cls)):
                given.setdefault("source", Source.STAND_IN.value)
            self._change(section, entries[key], given)

    def _change(self, section: str, entry: Table, changes: Table) -> None:
        entry.update(changes)
        place = (section, entry["name"])
        self._origins[place] = self.file
        self._origins.update(((*place, key), self.file) for key in changes)
