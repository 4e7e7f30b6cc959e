"""Rewrite the references of card words from the code: `python -m docs.words [GAME ...]`.

Each game's page of cards lists its own words, and content.md the shared ones, between two marker lines.
"""

import sys
from enum import Enum
from pathlib import Path

from attrs import NOTHING, has

from siegekit import GAMES
from siegekit.games import rules_of
from siegekit.kernel import Term, cards
from siegekit.kernel.base import stored_name
from siegekit.kernel.base.hints import arms_of, is_a
from siegekit.kernel.base.names import game_of
from siegekit.kernel.packs.notes import about, choices_of, classes_under
from siegekit.kernel.packs.schema import LANGUAGE, Field, family_name, fields_of, vocabulary
from siegekit.kernel.packs.spelling import keyword

DOCS = Path(__file__).parent
START, END = "<!-- words -->\n", "<!-- /words -->\n"
SHARED = "content"
TITLES = {
    cards.AnyEffect: "Effect",
    cards.Quantity: "Amount",
    cards.AnyCondition: "Condition",
    cards.Who: "Players",
    cards.Things: "Things",
    cards.Where: "Places",
    cards.Cards: "Cards",
    cards.Occasion: "Event",
}


def families(pack: type) -> dict[str, list[type]]:
    """Every word that a pack of this class can hold, under the title of its family."""
    found: dict[str, list[type]] = {}
    met, waiting = {pack}, [pack]
    while waiting:
        for field in fields_of(waiting.pop(0)).values():
            for held in classes_under(field.type):
                is_family = is_a(held, Term)
                for cls in vocabulary(game_of(pack), held, ()).values() if is_family else [held]:
                    if cls not in met and is_a(cls, object) and has(cls):
                        met.add(cls)
                        waiting.append(cls)
                        if is_family:
                            found.setdefault(title(cls, held), []).append(cls)
    order = list(TITLES.values())
    return dict(sorted(found.items(), key=lambda pair: order.index(pair[0]) if pair[0] in order else -1))


def title(cls: type, base: type) -> str:
    own = family_name(base).capitalize()
    if not base.__module__.startswith(LANGUAGE):
        return own
    return next((name for family, name in TITLES.items() if issubclass(cls, family)), own)


def key(field: Field) -> str:
    """A key, with its choices if they are few, and its default if it may be left out."""
    arms = [arm for arm in arms_of(field.type) if arm.is_literal or is_a(arm.bare, Enum)]
    choices = [str(choice) for arm in arms for choice in choices_of(arm.bare)]
    default = keyword(field.default) if isinstance(field.default, Enum) else field.default
    if isinstance(default, Term):
        default = stored_name(type(default))
    text = f"`{field.name}`" + (f": {' / '.join(choices)}" if choices else "")
    if field.default is NOTHING:
        return text
    return f"{text} ({default if type(default) in (int, str) and default != '' else 'optional'})"


def meaning(cls: type) -> str:
    """A word's docstring or, failing that, how it reads."""
    if about(cls) or any(field.default is NOTHING for field in fields_of(cls).values()):
        return about(cls)
    text = str(cls())
    return f"{text[:1].upper()}{text[1:].rstrip('.')}."


def table(heading: str, words: list[type]) -> str:
    keys = {cls: [key(field) for field in fields_of(cls).values()] for cls in sorted(words, key=stored_name)}
    common = [each for each in keys[words[0]] if len(words) > 3 and all(each in own for own in keys.values())]
    lines = [f"| {heading} | Keys | Meaning |", "|---|---|---|"]
    for cls, own in keys.items():
        cells = f"`{stored_name(cls)}`", ", ".join(each for each in own if each not in common), meaning(cls)
        lines.append("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |")
    return "\n".join(lines + ["", f"Each of those also takes {', '.join(common)}."] * bool(common)) + "\n"


def reference(name: str) -> str:
    """The tables of one game's own words, or of the shared ones."""
    every = families(rules_of("skirmish" if name == SHARED else name).content_type)
    listed = {
        heading: [cls for cls in words if cls.__module__.startswith(LANGUAGE) == (name == SHARED)]
        for heading, words in every.items()
    }
    return "\n".join(table(heading, words) for heading, words in listed.items() if words)


def page(name: str) -> Path:
    return DOCS / ("content.md" if name == SHARED else f"cards/{name}.md")


def current(name: str) -> str:
    """A page's text, with its reference up to date."""
    text = page(name).read_text(encoding="utf-8")
    before, _, rest = text.partition(START)
    return f"{before}{START}\n{reference(name)}\n{END}{rest.partition(END)[2]}" if END in rest else text


if __name__ == "__main__":
    for name in sys.argv[1:] or [SHARED, *GAMES]:
        page(name).write_text(current(name), encoding="utf-8")
