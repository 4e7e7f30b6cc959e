"""Looking up what the cards, and a pack's other entries, do."""

from collections.abc import Callable

from siegekit.kernel import Entry, Pack
from siegekit.kernel.base.errors import OptionError, brief, did_you_mean
from siegekit.kernel.base.names import slug
from siegekit.kernel.base.words import wrapped
from siegekit.kernel.table.view import AnyView

Glossary = dict[str, list[Entry]]
"""Entries by the name of their section."""


def _select(pack: Pack, wanted: Callable[[str, Entry], object]) -> Glossary:
    chosen = {name: [e for e in entries if wanted(name, e)] for name, entries in pack.sections().items()}
    return {name: entries for name, entries in chosen.items() if entries}


def described(pack: Pack) -> Glossary:
    """Every entry that has a description or a printed text."""
    return _select(pack, lambda _, entry: entry.description or entry.printed_text)


def in_sight(view: AnyView) -> Glossary:
    """The described entries that the table, the question or a legal move names."""
    words = f"-{slug(' '.join(map(str, (view, *view.legal_moves()))))}-"
    return _select(view.spec.content, lambda _, entry: entry.description and f"-{entry.slug}-" in words)


def named(pack: Pack, name: str) -> Glossary:
    """The section called `name`, the entries whose names contain it, or for `all` every described entry."""
    part = slug(name)
    if part == "all":
        return described(pack)
    found = _select(pack, lambda section, entry: part and (part == slug(section) or part in entry.slug))
    if not found:
        sections = pack.sections()
        names = [*sections, *(entry.name for entries in sections.values() for entry in entries)]
        raise OptionError(f"Nothing in this pack is called {brief(name)}.{did_you_mean(name, names)}")
    return found


def heading(section: str) -> str:
    """A section's name as a title."""
    return section.replace("_", " ").capitalize()


def as_text(glossary: Glossary) -> str:
    """Each entry with its source, its description and its printed text, under its section."""
    lines = []
    for section, entries in glossary.items():
        lines.append(heading(section))
        for entry in entries:
            lines.append(wrapped(f"  {entry.name} [{entry.source}] {entry.description}", indent=6))
            if entry.printed_text:
                lines.append(wrapped(f"      Printed: {' '.join(entry.printed_text.split())}", indent=6))
    return "\n".join(lines)
