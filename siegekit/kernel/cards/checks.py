"""What is wrong with the words of a pack, or of a stored position."""

import inspect
from collections.abc import Callable, Collection, Iterator
from typing import TypeAlias

from attrs import fields, has

from siegekit.kernel.base import listing, stored_name
from siegekit.kernel.cards.blanks import is_blank
from siegekit.kernel.cards.choices import May, Pick
from siegekit.kernel.cards.control import Each
from siegekit.kernel.cards.groups import You
from siegekit.kernel.cards.terms import AnyCondition, AnyEffect, Group, Who, Word, meaning_of
from siegekit.kernel.cards.triggers import Whenever
from siegekit.kernel.cards.walking import flattened, parts_of, records_in, rolls_dice, values_in
from siegekit.kernel.packs import abstract_methods
from siegekit.kernel.packs.blaming import is_ours
from siegekit.kernel.packs.content import Entry, Fault, Pack, Term, WordFault

Given: TypeAlias = Callable[[Entry], Collection[str]]

DEEPEST = 12
MOST_WORK = 100_000

_UNBOUND = {
    "place": "an 'each', 'pick' or 'count' over places, or a 'whenever' whose event has one",
    "thing": "an 'each', 'pick' or 'count' over such things",
    "number": "a 'roll', or a 'whenever' whose event names a number",
    "other": "a 'whenever' whose event is someone's doing",
    "someone": "a 'pick', an 'each' or a 'make' for other players",
}


def is_shared(record: object) -> bool:
    """Whether the kernel defines a word."""
    return type(record).__module__.startswith("siegekit.kernel.cards.")


def _takes(method: Callable[..., object], shape: str) -> bool:
    try:
        inspect.signature(method).bind("self", *shape.partition("(")[2].rstrip(")").split())
    except TypeError:
        return False
    return True


def shape_faults(cls: type) -> list[str]:
    """Why a user's class cannot do its family's job. A family lists the methods that would in `_shapes`."""
    if lacking := [name for name in abstract_methods(cls) if name[0] != "_"]:
        return [f"the class {cls.__name__} must define {listing(lacking)}"]
    shapes: tuple[str, ...] = getattr(cls, "_shapes", ())
    if is_ours(cls) or not shapes:
        return []
    family = next(base for base in cls.__mro__ if "_shapes" in vars(base))
    below = [base for base in cls.__mro__ if base not in family.__mro__]
    # One of our words is whole as it is, and so is a class that extends it.
    faults, defined = [], any(is_ours(base) and {"__str__", "_meaning"} & {*vars(base)} for base in below)
    for name in dict.fromkeys([shape.partition("(")[0] for shape in shapes]):
        owner = next((base for base in below if name in vars(base)), None)
        defined = defined or owner is not None
        wanted = [shape for shape in shapes if shape.startswith(f"{name}(")]
        method = None if owner is None or is_ours(owner) else vars(owner)[name]
        if not inspect.isfunction(method):
            continue
        if not any(_takes(method, shape) for shape in wanted):
            is_private = all("(state" in shape for shape in wanted) and "(table" in shapes[0]
            way = f"define {shapes[0]} instead" if is_private else f"it must be {listing(wanted, last='or')}"
            faults.append(f"{cls.__name__}.{name} has the wrong arguments: {way}")
        elif inspect.isgeneratorfunction(method) or inspect.iscoroutinefunction(inspect.unwrap(method)):
            faults.append(f"{cls.__name__}.{name} would never run: write it without 'yield' or 'async'")
    return faults if defined else [f"the class {cls.__name__} must define {listing(shapes, last='or')}"]


def _inside(record: object) -> list[object]:
    """The parts of a record that count as written there: for a word that is short for others, those."""
    meaning = meaning_of(record) if isinstance(record, Word) else ()
    meant = [part for word in meaning for part in records_in(word)]
    return [
        *meaning,
        *[part for part in parts_of(record) if not isinstance(part, Entry) and part not in meant],
    ]


def _size(record: object) -> tuple[int, int]:
    """How deeply words are nested in `record`, and about the most that it can make the rules do."""
    sizes = [_size(part) for part in _inside(record)]
    repeats = record._repeats() if isinstance(record, Word) else 1
    return 1 + max([depth for depth, _ in sizes], default=0), 1 + repeats * sum([work for _, work in sizes])


def _has_shared(record: object) -> bool:
    """Whether any of the kernel's words is written in `record`."""
    return is_shared(record) or any(_has_shared(part) for part in parts_of(record))


def _price_faults(may: May) -> list[str]:
    prices = [price for price in may._prices() if not is_blank(price)]
    faults = ["a price cannot roll dice"] if any(map(rolls_dice, prices)) else []
    # Each part is tested by itself, so two must not draw on one store.
    stores = {
        (type(price), getattr(price, "cards", None), getattr(price, "colour", None)) for price in prices
    }
    if len(stores) < len(prices):
        faults.append("a price names one thing twice: add the amounts up")
    return faults


def _bound_inside(word: Word, bound: frozenset[str]) -> frozenset[str]:
    """What the words inside `word` can refer to. One that is unreadable, or a user's, may give them anything."""
    if not is_ours(type(word)) or any(map(is_blank, parts_of(word))):
        return frozenset(_UNBOUND)
    if isinstance(word, Each | Pick) and isinstance(word.of, Who):
        return bound - {"someone"} if isinstance(word.of, You) else bound | {"someone"}
    return bound | frozenset(word._binds())


def _misuses(record: object, bound: frozenset[str], in_effect: bool, in_condition: bool) -> list[str]:
    faults = []
    inner = bound
    if isinstance(record, Word):
        name = f"'{stored_name(type(record))}'"
        faults += [f"{name} {fault}" for fault in record._faults()]
        if record._needs and record._needs not in bound:
            faults.append(f"{name} has nothing to refer to here: put it inside {_UNBOUND[record._needs]}")
            bound = bound | {record._needs}
        if isinstance(record, Whenever) and in_effect:
            faults.append("a 'whenever' cannot stand inside another effect: give it a 'condition' instead")
        if isinstance(record, AnyCondition) and is_shared(record) and not in_condition and rolls_dice(record):
            faults.append(f"{name} cannot roll dice: use a 'roll', and 'that-many' for its total")
        if isinstance(record, May):
            faults += _price_faults(record)
        inner = _bound_inside(record, bound)
    in_effect = in_effect or isinstance(record, AnyEffect)
    in_condition = in_condition or (isinstance(record, AnyCondition) and is_shared(record))
    for part in _inside(record):
        faults += _misuses(part, bound if isinstance(part, Group) else inner, in_effect, in_condition)
    return faults


def word_faults(record: object, bound: frozenset[str], in_effect: bool = False) -> list[str]:
    """What is wrong with one effect, amount or other record, where the things in `bound` can be referred to."""
    if _has_shared(record):
        depth, work = _size(record)
        if depth > DEEPEST:
            return [f"words are nested more than {DEEPEST} deep"]
        if work > MOST_WORK:
            return [f"this repeats too much: it could take more than {MOST_WORK:,} steps"]
    return _misuses(record, bound, in_effect, False)


def _field_faults(
    value: object, bound: frozenset[str], given: Given, checked: dict[type, list[str]]
) -> list[str]:
    faults = []
    for record in flattened(value):
        if isinstance(record, Entry):  # One written inside another, as an action on a card.
            faults += _field_faults(
                tuple(values_in(record)), bound | frozenset(given(record)), given, checked
            )
        elif has(type(record)):
            for cls in [type(part) for part in records_in(record) if isinstance(part, Term)]:
                if cls not in checked:
                    checked[cls] = shape_faults(cls)
                faults += checked[cls]
            faults += word_faults(record, bound)
    return list(dict.fromkeys(faults))


def _nothing(entry: Entry) -> Collection[str]:
    return ()


def language_faults(
    pack: Pack, *, placeless: Collection[str] = (), given: Given | None = None
) -> Iterator[Fault]:
    """Each misuse of a word in `pack`. The cards of the `placeless` sections have no place of their own.

    `given` says what else an entry's words can refer to, by the moment at which it is played.
    """
    gives: Given = _nothing if given is None else given
    checked: dict[type, list[str]] = {}
    sections = pack.sections()
    for section in fields(type(pack)):
        bound = frozenset([] if section.name in placeless else ["place"])
        if section.name not in sections:
            for problem in _field_faults(getattr(pack, section.name), bound, gives, checked):
                yield WordFault(problem, section.name)
        for entry in sections.get(section.name, ()):
            own = bound | frozenset(gives(entry))
            for field in fields(type(entry)):
                for problem in _field_faults(getattr(entry, field.name), own, gives, checked):
                    yield WordFault(problem, section.name, entry.name, field.name)
