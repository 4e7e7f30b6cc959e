"""Structuring a draft into a pack's classes, noting every fault on the way.

cattrs picks the hook for each annotation. The hooks are ours because they go on after a fault, and because
generating code for every class would take longer than reading a pack does.
"""

import re
from collections.abc import Callable, Collection, Mapping
from enum import Enum
from types import NoneType
from typing import Annotated

from attrs import NOTHING
from cattrs import BaseConverter

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.hints import Hint, is_a, shape_of
from siegekit.kernel.base.names import game_of, slug, stored_name
from siegekit.kernel.base.words import listing
from siegekit.kernel.packs import schema
from siegekit.kernel.packs.content import COUNT, Entry, Names, Term, Within
from siegekit.kernel.packs.draft import AT_THE_TOP, HEADER, Draft
from siegekit.kernel.packs.report import Named, Problem
from siegekit.kernel.packs.schema import Field, Notation, fields_of, is_table
from siegekit.kernel.packs.spelling import (
    fold,
    is_plain,
    keyword,
    name_fault,
    shown,
    tidy,
    truth,
    whole_number,
)

UNREAD = object()
"""What a hook returns for a value that it could not read."""
_FEW = 12
"""So many words are listed in a message."""
_FORMULA = re.compile(
    r"(?:(?P<times>\d{1,3})\*?)?(?P<name>[A-Za-z][A-Za-z-]{0,40}?)"
    r"(?:/(?P<per>\d{1,3}))?(?:(?P<sign>[+-])(?P<plus>\d{1,3}))?"
)


def _spellings(choice: object) -> tuple[object, ...]:
    return (keyword(choice), choice.name, choice.value) if isinstance(choice, Enum) else (choice,)


def _means(value: object, spelling: object) -> bool:
    if isinstance(spelling, bool):
        return truth(value) is spelling
    if isinstance(spelling, int):
        return whole_number(value) == spelling
    if isinstance(spelling, str) and isinstance(value, str):
        return (fold(value) or value.strip()) == (fold(spelling) or spelling)
    return value is spelling


def _choices(hint: Hint) -> tuple[object, ...]:
    return shape_of(hint).arguments or tuple(hint)


@remembered
def _by_keyword(cls: type[Enum]) -> dict[str, Enum]:
    return {keyword(member): member for member in reversed(cls)}


def _wanted(hint: Hint) -> str:
    """What a value of this type looks like, in words."""
    shape = shape_of(hint)
    bare = shape.bare
    if bare is int:
        bounds = shape.mark(Within) or COUNT
        return f"a whole number from {bounds.low} to {bounds.high}"
    if notation := shape.mark(Notation):
        return notation.wanted
    if shape.is_literal or is_a(bare, Enum):
        return " or ".join(shown(_spellings(choice)[0]) for choice in _choices(bare))
    if shape.origin is tuple:
        return "a list in square brackets"
    if is_a(bare, Term):
        return f'a table such as {{ type = "..." }} that names the {schema.family_name(bare)}'
    return {bool: "true or false", str: "text in quotes"}.get(bare, "a table")


def _spelt_out(formula: str, words: Collection[str]) -> str:
    """A formula in one of the `words`, such as `2X+1`, as the card language writes it."""
    match = _FORMULA.fullmatch("".join(formula.split()))
    if match is None or fold(match["name"]) not in words:
        return ""
    way = bare = f'"{match["name"]}"'
    if match["times"]:
        way = f'{{ type = "product", of = [{match["times"]}, {way}] }}'
    if match["per"]:
        way = f'{{ type = "share", amount = {way}, per = {match["per"]} }}'
    if match["plus"]:
        way = (
            f'{{ type = "{"sum" if match["sign"] == "+" else "difference"}", of = [{way}, {match["plus"]}] }}'
        )
    return "" if way == bare else way


def _way_to_write(value: object, words: Collection[str]) -> str:
    """How to write what `value` seems to mean, in a field that takes these folded `words`."""
    if isinstance(value, list | tuple):
        joiners = [f"'{word}'" for word in ("and", "or", "in-order", "sum") if fold(word) in words]
        return f" Join several with {listing(joiners, last='or')}." if joiners else ""
    if isinstance(value, str) and "compare" in words and re.search("[<>=]", value):
        return ' Write a comparison as { type = "compare", amount = ..., at_least = ... }.'
    if isinstance(value, str) and "sum" in words and (way := _spelt_out(value, words)):
        return f" Write {way}."
    if (
        isinstance(value, str)
        and "sum" in words
        and re.search(r"\w\s*[+*/]\s*\w|\w\s*-\s*\d|^\d+\s*[xX]", value)
    ):
        return " Write other arithmetic with 'sum', 'difference', 'product' or 'share'."
    return ""


class Reader:
    """Reads one draft."""

    def __init__(self, draft: Draft, effects: tuple[type[Term], ...]) -> None:
        self.problems: list[Problem] = []
        self._draft = draft
        self._effects = effects
        self._place: list[str | int] = []
        self._vocabularies: dict[type, dict[str, type[Term]]] = {}
        self._blanks: dict[type, Term | None] = {}
        self._names = {
            section: {key: entry["name"] for key, entry in entries.items()}
            for section, entries in draft.sections.items()
        }
        converter = BaseConverter()
        for cls in (str, int, float, bytes, Enum):
            converter.register_structure_hook(cls, self._scalar)
        # Later hooks are tried first.
        hooks: list[tuple[Callable[[Hint], bool], Callable[[object, Hint], object]]] = [
            (lambda hint: True, self._unsupported),
            (is_table, self._table),
            (lambda hint: is_a(hint, Term), self._term),
            (lambda hint: is_a(hint, Enum) or shape_of(hint).is_literal, self._choice),
            (lambda hint: shape_of(hint).origin is tuple, self._tuple),
            (lambda hint: shape_of(hint).is_union, self._union),
            (lambda hint: bool(shape_of(hint).marks), self._annotated),
        ]
        for applies, hook in hooks:
            converter.register_structure_hook_func(applies, hook)
        self._read: Callable[[object, Hint], object] = converter.structure

    def pack(self) -> object:
        """The pack, with defaults in place of faulty fields; `UNREAD` if even that cannot be built."""
        return self._table(self._draft.table(), self._draft.cls)

    def _fault(
        self, text: str, word: object = "", choices: Collection[str] = (), *, key: str = "", failing: str = ""
    ) -> object:
        place = (*self._place, key) if key else tuple(self._place)
        self.problems.append(Problem(place, text, word, choices, self._draft.origin(place), failing))
        return UNREAD

    def _refuse(self, value: object, *hints: Hint, choices: Collection[str] = ()) -> object:
        way = "".join(_way_to_write(value, self._words(hint)) for hint in hints if is_a(hint, Term))
        text = f"must be {' or '.join(map(_wanted, hints))}, not {shown(value)}.{way}"
        return self._fault(text, value, () if way else choices)

    def _words(self, base: type[Term]) -> dict[str, type[Term]]:
        if base not in self._vocabularies:
            self._vocabularies[base] = schema.vocabulary(game_of(self._draft.cls), base, self._effects)
        return self._vocabularies[base]

    def _on_offer(self, hint: Hint) -> str:
        """A sentence that lists what a field takes, with a leading space, if that is a few words."""
        if is_a(hint, Term):
            words = sorted(repr(stored_name(cls)) for cls in self._words(hint).values())
        elif is_a(hint, Enum) or shape_of(hint).is_literal:
            words = [shown(_spellings(choice)[0]) for choice in _choices(hint)]
        else:
            return ""
        return f" It takes {listing(words, last='or')}." if 0 < len(words) <= _FEW else ""

    def _at(self, step: str | int, value: object, hint: Hint) -> object:
        self._place.append(step)
        result = self._read(value, hint)
        self._place.pop()
        return result

    def _unsupported(self, value: object, hint: Hint) -> object:
        return self._fault(
            f"a pack cannot hold a {hint}: use int, bool, str, an enum, a tuple or an attrs class."
        )

    def _scalar(self, value: object, hint: Hint) -> object:
        if hint is int:
            return self._number(value, COUNT)
        if hint is bool:
            return self._refuse(value, bool) if truth(value) is None else truth(value)
        if hint is not str:
            return self._choice(value, hint) if is_a(hint, Enum) else self._unsupported(value, hint)
        if not isinstance(value, str):
            return self._refuse(value, str)
        return str(value) if is_plain(value) else self._fault(f"{shown(value)} holds a control character.")

    def _number(self, value: object, bounds: Within) -> object:
        number = whole_number(value)
        if number is None or not bounds.low <= number <= bounds.high:
            if number is None and isinstance(value, str | Mapping) and self._is_varying(value):
                wanted = _wanted(Annotated[int, bounds])
                way = "For a number that varies, put the effect in a 'repeat'."
                return self._fault(f"must be {wanted}, not {shown(value)}. {way}")
            return self._refuse(value, Annotated[int, bounds])
        return number

    def _is_varying(self, value: str | Mapping[object, object]) -> bool:
        """Whether an effect is given dice or an amount of the card language."""
        name = value if isinstance(value, str) else value.get("type")
        if "effects" not in self._place or not isinstance(name, str):
            return False
        is_dice = re.fullmatch(r"\d*d\d+([+-]\d+)?", fold(name)) is not None
        return is_dice or schema.family_of(game_of(self._draft.cls), Entry, name) == "an amount"

    def _reference(self, value: object, section: str) -> object:
        if not isinstance(value, str):
            return self._refuse(value, str)
        names = self._names[section]
        if slug(value) not in names:
            return self._fault(f"there is no {shown(value)} among the {section}.", value, names.values())
        return names[slug(value)]

    def _annotated(self, value: object, hint: Hint) -> object:
        shape = shape_of(hint)
        bare = shape.bare
        if shape.is_union or shape.origin is tuple:
            return self._read(value, shape.marked_inside())
        for mark in reversed(shape.marks):
            if isinstance(mark, Within) and bare is int:
                return self._number(value, mark)
            if isinstance(mark, Names) and bare is str:
                return self._reference(value, mark.section)
            if isinstance(mark, Notation):
                return (isinstance(value, str) and mark.read(value)) or self._refuse(value, hint)
        return self._read(value, bare)

    def _choice(self, value: object, hint: Hint) -> object:
        if isinstance(value, str) and is_a(hint, Enum) and value in _by_keyword(hint):
            return _by_keyword(hint)[value]
        choices = _choices(hint)
        for choice in choices:
            if value is choice or (isinstance(value, str) and value == _spellings(choice)[0]):
                return choice
        for choice in choices:
            if any(_means(value, spelling) for spelling in _spellings(choice)):
                return choice
        words = [str(_spellings(choice)[0]) for choice in choices] if isinstance(value, str) else []
        return self._fault(f"must be {_wanted(hint)}, not {shown(value)}.", value, words)

    def _union(self, value: object, hint: Hint) -> object:
        arms = shape_of(hint).arguments
        if value is None and NoneType in arms:
            return None
        # Text that reads as a number is a number only if nothing else will have it.
        options = [option for option in arms if option is not NoneType]
        trials = sorted(options, key=lambda option: shape_of(option).bare in (int, bool))
        start, telling, told = len(self.problems), None, UNREAD
        for option in trials:
            result = self._read(value, option)
            found = self.problems[start:]
            if not found or len(options) == 1:
                return result
            del self.problems[start:]
            if any(len(problem.place) > len(self._place) for problem in found) or (
                found[0].choices and is_a(option, Term) and whole_number(value) is None and not telling
            ):
                telling, told = found, result
        if telling and isinstance(value, str) and any(shape_of(arm).mark(Notation) for arm in options):
            return self._refuse(value, *options, choices=telling[0].choices)
        self.problems += telling or ()
        return told if telling else self._refuse(value, *options)

    def _tuple(self, value: object, hint: Hint) -> object:
        if not isinstance(value, list | tuple):
            return self._refuse(value, hint)
        shape = shape_of(hint)
        hints = shape.arguments
        if shape.repeats:
            hints = hints[:1] * len(value)
        elif len(hints) != len(value):
            return self._fault(f"must list {len(hints)} values, not {len(value)}.")
        in_section = len(self._place) == 1 and self._place[0] in self._names
        items = tuple(
            self._at(Named(item["name"]) if in_section else number, item, kind)
            for number, (item, kind) in enumerate(zip(value, hints, strict=True), 1)
        )
        if shape.repeats and is_a(shape.arguments[0], Term):
            return tuple(item for item in items if item is not UNREAD)  # The rest can still be checked.
        return UNREAD if any(item is UNREAD for item in items) else items

    def _term(self, value: object, base: type[Term]) -> object:
        """A word or, if the fault is its own and not that of a word inside it, a blank."""
        start = len(self.problems)
        word = self._word(value, base)
        if all(problem.is_contained for problem in self.problems[start:]):
            return word
        if base not in self._blanks:
            self._blanks[base] = schema.blank_for(base)
        if self._blanks[base] is None:
            return word
        self.problems[start:] = [problem._replace(is_contained=True) for problem in self.problems[start:]]
        return self._blanks[base]

    def _word(self, value: object, base: type[Term]) -> object:
        table = {"type": value} if isinstance(value, str) else value
        if not isinstance(table, Mapping):
            return self._refuse(value, base)
        words = self._words(base)
        tag = next((key for key in table if isinstance(key, str) and fold(key) == "type"), None)
        if tag is None:
            if base in words.values():
                return self._table(table, base)
            meant = [
                stored_name(words[fold(key)]) for key in table if isinstance(key, str) and fold(key) in words
            ]
            way = f' Write {{ type = "{meant[0]}", ... }}.' if meant and len(table) == 1 else ""
            return self._fault(f"is missing.{way}", key="type")
        name = table[tag]
        if not isinstance(name, str) or fold(name) not in words:
            if isinstance(name, str) and (family := schema.family_of(game_of(self._draft.cls), base, name)):
                return self._fault(f"{shown(name)} cannot stand here: it is {family}.")
            text = f"unknown {schema.family_name(base)} {shown(name)}"
            if _way_to_write(name, words) or not schema.is_open(base):
                text += "."
            else:
                text += " (one written in Python needs --effects, or effects= in a script)."
            known = [stored_name(cls) for cls in words.values()]
            failing = _way_to_write(name, words) or self._on_offer(base)
            return self._fault(text, shown(name).strip("'"), known, failing=failing)
        return self._table({key: table[key] for key in table if key != tag}, words[fold(name)])

    def _table(self, value: object, cls: type) -> object:
        if not isinstance(value, Mapping):
            return self._refuse(value, cls)
        given = self._given(value, cls)
        values = {field: self._field(cls, field, given) for field in fields_of(cls).values()}
        if any(value is UNREAD and field.default is NOTHING for field, value in values.items()):
            return UNREAD
        return self._build(cls, {field: value for field, value in values.items() if value is not UNREAD})

    def _given(self, table: Mapping[object, object], cls: type) -> dict[str, object]:
        """The values of `table` by field name."""
        fields = fields_of(cls)
        given: dict[str, object] = {}
        for key, value in table.items():
            field = fields.get(fold(key)) if isinstance(key, str) else None
            if field is None:
                self._unknown_key(shown(key).strip("'"), value, cls)
            elif field.name in given:
                self._fault("is given twice.", key=field.name)
            else:
                given[field.name] = value
        return given

    def _unknown_key(self, typed: str, value: object, cls: type) -> None:
        is_entry = is_a(cls, Entry)
        if is_entry and (typed in HEADER or (typed in self._names and value == [])):
            self._fault(f"unknown key here: it {AT_THE_TOP}", key=typed)
        elif is_entry and typed == "copies":
            self._fault("unknown key: each of these is one of a kind. Give another its own name.", key=typed)
        else:
            keys = [field.name for field in fields_of(cls).values()]
            keys += HEADER if not self._place else ("remove", "replace") if is_entry else ()
            taker = f"'{stored_name(cls)}' takes" if is_a(cls, Term) else "The keys here are"
            failing = f" {taker} {listing(keys) or 'none'}."
            self._fault("unknown key.", typed, keys, key=typed or "''", failing=failing)

    def _field(self, cls: type, field: Field, given: dict[str, object]) -> object:
        if field.name not in given and field.default is NOTHING:
            return self._missing(field)
        if field.name not in given and type(field.default) is not str:
            return UNREAD
        # A default that is text is read like any other text, since it may name an entry.
        value = given.get(field.name, field.default)
        if field.name == "name" and is_a(cls, Entry):
            fault = name_fault(value)
            return self._fault(fault, key="name") if fault else tidy(str(value))
        if isinstance(value, str) and value == field.default == "":
            return field.default
        return self._at(field.name, value, field.type)

    def _missing(self, field: Field) -> object:
        place = tuple(self._place)
        if place in self._draft.added:
            others = [name for name in self._names[str(place[0])].values() if name != place[1]]
            return self._fault("is missing from this new entry.", place[1], others, key=field.name)
        hint = (
            ""
            if place or self._draft.extending
            else ' To start from the default pack, add extends = "default".'
        )
        return self._fault(f"is missing.{hint or self._on_offer(field.type)}", key=field.name)

    def _build(self, cls: type, values: dict[Field, object]) -> object:
        try:
            built = cls(**{field.alias: value for field, value in values.items()})
        except ValueError as error:
            return self._fault(f"{str(error.args[0] if error.args else error).rstrip('.')}.")
        # Equal instances are one object, so this may be one that Python code made with "rulebook" for
        # Source.RULEBOOK, or 3.0 for 3. Give it the equal values of the right types.
        for field, value in values.items():
            if not field.converted and getattr(built, field.name) == value:
                object.__setattr__(built, field.name, value)
        return built
