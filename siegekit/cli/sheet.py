"""A pack's cards as one web page, to proofread against the box. It has no script, and all text is escaped."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from html import escape
from importlib import resources

from siegekit.cli.output import provenance, stand_ins
from siegekit.kernel import Card, Entry, Pack, Term
from siegekit.kernel.packs.schema import fields_of, is_table
from siegekit.kernel.packs.spelling import keyword
from siegekit.players.terminal.glossary import heading
from siegekit.players.terminal.text import printable

_SHOWN_APART = ("name", "source", "copies")


def to_html(pack: Pack, sections: Mapping[str, Sequence[Entry]]) -> str:
    """The page of these entries of `pack`."""
    title = _safe(f"Cards of {pack.game}")
    links = [f'<a href="#{_safe(name)}">{_safe(heading(name))}</a>' for name in sections]
    lines = [
        '<!doctype html>\n<html lang="en" data-siegekit="cards">\n<meta charset="utf-8">',
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>",
        f"<style>\n{resources.files('siegekit.cli').joinpath('sheet.css').read_text(encoding='utf-8')}</style>",
        f"<h1>{title}</h1>",
        f"<p>The pack has {provenance(pack)}. A stand-in, with a dashed edge, is not the published card.</p>",
        f"<nav>{' '.join(links)}</nav>",
    ]
    for name, entries in sections.items():
        count = f"{len(entries)}, {stand_ins(entries)}"
        lines.append(f'<h2 id="{_safe(name)}">{_safe(heading(name))} <small>{count}</small></h2>\n<section>')
        lines += [*("".join(_card(entry)) for entry in entries), "</section>"]
    return "\n".join([*lines, "</html>", ""])


def _safe(text: object) -> str:
    return escape(printable(str(text).replace("\t", " ")))


def _card(entry: Entry) -> Iterator[str]:
    copies = f" &times;{entry.copies}" if isinstance(entry, Card) else ""
    yield f'<article class="{entry.source}"><h3><bdi>{_safe(entry.name)}</bdi></h3>'
    yield f'<p class="source">{entry.source}{copies}</p><dl>'
    for key, value in _figures(entry):
        yield f"<div><dt>{_safe(key.replace('_', ' '))}</dt><dd>{_safe(value)}</dd></div>"
    yield "</dl>"
    if entry.description:
        yield f'<h4>As siegekit plays it</h4><p dir="auto">{_safe(entry.description)}</p>'
    for part in _parts(entry):
        if text := part.printed_text.strip():
            label = "As printed" if part is entry else f"As printed: {part.name}"
            yield f'<h4>{_safe(label)}</h4><p class="printed" dir="auto">{_safe(text)}</p>'
    yield "</article>"


def _parts(value: object) -> Iterator[Entry]:
    """An entry, and the entries that it holds."""
    if isinstance(value, Entry):
        yield value
        value = tuple(getattr(value, field.name) for field in fields_of(type(value)).values())
    if isinstance(value, tuple):
        for item in value:
            yield from _parts(item)


def _figures(record: object) -> Iterator[tuple[str, str]]:
    """The keys that are set, but for the effects, which the description reads out."""
    for field in fields_of(type(record)).values():
        value = getattr(record, field.name)
        apart = isinstance(record, Entry) and (field.name in _SHOWN_APART or field.alias == "printed_text")
        if not apart and value != field.default and (text := _spelled(value)):
            yield field.name, text


def _spelled(value: object) -> str:
    if isinstance(value, Term):
        return ""
    if isinstance(value, tuple):
        one_a_line = not all(isinstance(item, int | Enum) for item in value)
        return ("\n" if one_a_line else ", ").join(filter(None, map(_spelled, value)))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if is_table(type(value)) and not isinstance(value, Entry):
        return ", ".join(f"{key} {text}" for key, text in _figures(value))
    return keyword(value) if isinstance(value, Enum) else str(value)
