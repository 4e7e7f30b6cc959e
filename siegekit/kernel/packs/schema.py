"""What a pack's classes say about their fields, and which terms a field can take."""

from collections.abc import Callable, Iterable
from typing import Annotated

import attrs

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.errors import ContentError, brief
from siegekit.kernel.base.hints import Hint, arms_of, field_type, is_a, shape_of
from siegekit.kernel.base.names import classes_in, stored_name
from siegekit.kernel.packs import printed
from siegekit.kernel.packs.blaming import guard_hooks
from siegekit.kernel.packs.content import Entry, Term
from siegekit.kernel.packs.spelling import fold

LANGUAGE = "siegekit.kernel.cards"
"""The package of the card language, whose words every game may use."""
_FAMILIES = {
    "AnyEffect": "an effect",
    "AnyCondition": "a condition",
    "Quantity": "an amount",
    "Who": "for players",
    "Where": "for places or things",
    "Cards": "for cards",
    "Occasion": "an event",
}
_SPOKEN = {
    "Quantity": "amount",
    "Group": "player or place",
    "Who": "player",
    "Cards": "deck",
    "Occasion": "event",
}
"""The manual's names for families of the card language."""


@attrs.frozen
class Notation:
    """`Annotated[str, Notation(read, "a formula")]`: text that `read` spells canonically, or refuses with None."""

    read: Callable[[str], str | None]
    wanted: str


@attrs.frozen(eq=False)
class Field:
    """A field of an attrs class, with its annotation resolved."""

    name: str
    alias: str
    type: Hint
    default: object
    converted: bool


def _annotation(cls: type, name: str) -> Hint:
    try:
        return field_type(cls, name, extras=True)
    except NameError as error:
        raise ContentError(f"The type of {cls.__name__}.{name} cannot be found: {error}.") from None


@remembered
def fields_of(cls: type) -> dict[str, Field]:
    """The fields that a pack may give for `cls`, by folded name."""
    found = {
        fold(field.name): Field(
            field.name, field.alias, _annotation(cls, field.name), field.default, field.converter is not None
        )
        for field in attrs.fields(cls)
        if field.init and not (field.name == printed.FIELD and issubclass(cls, Entry))
    }
    if printed.has_printed_text(cls):
        plain = Notation(printed.checked_text, f"plain text of up to {printed.MAX_TEXT:,} characters")
        found[printed.KEY] = Field(printed.KEY, printed.FIELD, Annotated[str, plain], "", converted=True)
    return found


def marks_inside(hint: Hint) -> Hint:
    """`hint`, with the marks of a union or a tuple moved onto its parts."""
    shape = shape_of(hint)
    return shape.marked_inside() if shape.marks and (shape.is_union or shape.origin is tuple) else hint


def is_table(hint: Hint) -> bool:
    """Whether `hint` is an attrs class that is written without a `type` key."""
    return is_a(hint, object) and attrs.has(hint) and not issubclass(hint, Term)


def is_section(hint: Hint) -> bool:
    """Whether `hint` is a tuple of any number of entries."""
    shape = shape_of(hint)
    if shape.origin is not tuple or shape.marks or not shape.repeats:
        return False
    return all(is_a(arm.bare, Entry) and not arm.marks for arm in arms_of(shape.arguments[0]))


def checked_effects(effects: Iterable[type[Term]]) -> tuple[type[Term], ...]:
    """What a caller passed as `effects=`, if it is a list of term classes. Their hooks are guarded."""
    if isinstance(effects, str) or not isinstance(effects, Iterable):
        raise ContentError(f"effects= takes a list of classes, such as [MyEffect], not {brief(effects)}.")
    classes = tuple(effects)
    for cls in classes:
        if not is_a(cls, Term):
            raise ContentError(f"effects= takes subclasses of a game's effects, and {brief(cls)} is not one.")
        if "__attrs_attrs__" not in vars(cls):
            raise ContentError(f"Decorate {cls.__name__} with @attrs.frozen to use it in effects=.")
        guard_hooks(cls)
    return classes


def abstract_methods(cls: type) -> list[str]:
    """The methods that `cls` leaves abstract. Terms have their own metaclass, so `abc` does not track them."""
    return [name for name in dir(cls) if getattr(getattr(cls, name, None), "__isabstractmethod__", False)]


def _is_shared(cls: type) -> bool:
    return cls.__module__.startswith(LANGUAGE)


def _is_family(cls: type, base: type, relatives: Iterable[type]) -> bool:
    """Whether `cls` only gathers other terms, and so has no meaning on a card."""
    if cls.__name__.startswith("_") or abstract_methods(cls):
        return True
    speechless = not any("__str__" in vars(parent) for parent in cls.__mro__[:-1])
    is_base = cls is base or "_shapes" in vars(cls)
    return (is_base or speechless) and any(cls in other.__mro__[1:] for other in relatives)


def vocabulary(home: str, base: type[Term], effects: Iterable[type[Term]]) -> dict[str, type[Term]]:
    """The terms that a field typed `base` takes, by folded name: the game's own, the caller's and the language's.

    Where the card language has a word of the same name, it yields to the others.
    """
    own = [*classes_in(home, base).values()]
    shared = [*classes_in(LANGUAGE, base).values()] if _is_shared(base) else []
    words = {fold(stored_name(cls)): cls for cls in own if not _is_family(cls, base, own)}
    for cls in effects:
        is_new = issubclass(cls, base) and cls not in shared
        if is_new and words.setdefault(fold(stored_name(cls)), cls) is not cls:
            raise ContentError(f"Two effects are named {stored_name(cls)!r}: rename {cls.__name__}.")
    return {fold(stored_name(cls)): cls for cls in shared if not _is_family(cls, base, shared)} | words


def blank_for(base: type[Term]) -> Term | None:
    """What can stand for an unreadable word in a field typed `base`, if that is a family of the card language."""
    blanks = classes_in(f"{LANGUAGE}.blanks", base).values() if _is_shared(base) else ()
    return next((cls() for cls in blanks), None)


def family_of(home: str, wanted: type, name: str) -> str:
    """What `name` is, such as `a condition`, if it is some word but no `wanted`."""
    for cls in [*classes_in(home, Term).values(), *classes_in(LANGUAGE, Term).values()]:
        if fold(stored_name(cls)) == fold(name) and not issubclass(cls, wanted):
            root = cls.__mro__[cls.__mro__.index(Term) - 1]
            known = (_FAMILIES[base.__name__] for base in cls.__mro__ if base.__name__ in _FAMILIES)
            own = family_name(root)
            family = next(known, "" if _is_shared(root) else f"{'an' if own[0] in 'aeiou' else 'a'} {own}")
            return "" if family.partition(" ")[2] == family_name(wanted) else family
    return ""


def is_open(base: type) -> bool:
    """Whether users write words of this family in Python."""
    return not (_is_shared(base) and base.__name__ in _SPOKEN)


def family_name(base: type) -> str:
    """What a term of this family is called in a message."""
    if _is_shared(base) and base.__name__ in _SPOKEN:
        return _SPOKEN[base.__name__]
    return stored_name(base).removeprefix("any-").replace("-", " ")
