"""Finding the classes that belong to a game, by their stored names."""

from itertools import takewhile
from typing import TYPE_CHECKING, Any

from siegekit.kernel.base.names import classes_in, home_of, stored_name
from siegekit.kernel.packs import terms_of
from siegekit.kernel.packs.content import Term
from siegekit.kernel.packs.schema import LANGUAGE
from siegekit.kernel.table.agenda import Task
from siegekit.kernel.table.events import Event

if TYPE_CHECKING:
    from siegekit.kernel.table.spec import Spec


def classes_of_game(spec: "Spec", base: type, *, beside_terms: bool = True) -> dict[str, type]:
    """The classes that may stand for `base`: the language's, the game's, its pack's terms, and those beside these."""
    terms = terms_of(spec.content)
    games = takewhile(lambda cls: "siegekit.kernel" not in cls.__module__, type(spec._rules).__mro__)
    homes = [home for game in games for home in (game.__module__, home_of(game))]
    found = {stored_name(base): base} if base not in (Task, Event, Term) else {}
    language = [LANGUAGE] if hasattr(spec._rules, "language") else []
    beside = [term.__module__ for term in terms if beside_terms and not term.__module__.startswith(LANGUAGE)]
    for home in dict.fromkeys([*language, *beside, *reversed(homes)]):
        found |= classes_in(home, base)
    return found | {stored_name(term): term for term in terms if issubclass(term, base)}


def has_place(spec: "Spec", cls: type) -> bool:
    """Whether a class that no view lists has a place in arrays: a user's, or a prompt that the pack's cards can ask."""
    if cls.__module__.startswith(LANGUAGE) and issubclass(cls, Task):
        menu: Any = spec._menu
        return bool(menu.language.asks)
    return not cls.__module__.startswith("siegekit.")
