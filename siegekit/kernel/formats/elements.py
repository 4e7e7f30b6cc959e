"""The parts of a picture that have ids, by which moves refer to them and changes are marked."""

import re
from typing import NamedTuple

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.formats.figures import Figure, short
from siegekit.kernel.formats.svg import escaped
from siegekit.kernel.packs.content import Entry

MARK = ' stroke="#ffb020" stroke-width="3" stroke-dasharray="6 3"'
_EDGE = ' class="edge" fill="none"'
_ID = re.compile(' id="([^"]*)"')


class Element(NamedTuple):
    """Something that a move points at. If the table does not show it, the picture offers it as a choice."""

    id: str
    label: str
    text: str = ""
    """What it does. With this, the choice is a card and not a button."""


@remembered
def id_of(entry: Entry) -> str:
    """The id of a card or a region: its class and its slug, as in `fort-tall-keep`."""
    return f"{stored_name(type(entry))}-{entry.slug}"


@remembered
def element_of(entry: Entry) -> Element:
    """A card or a region, for a move to point at."""
    return Element(id_of(entry), entry.name, entry.description)


def named(name: str | None, figure: Figure, title: object = "", *, outline: str | None = None) -> Figure:
    """`figure` with the id `name`, and a `title` for tooltips and screen readers.

    It has an unpainted edge, which marks and clients paint: below it and round its room, or on top along
    `outline`, for a figure that has no element inside it.
    """
    tip = f"<title>{escaped(str(title))}</title>" if title else ""
    if name is None:
        return figure._replace(markup=f"<g>{tip}{figure.markup}</g>") if tip else figure
    size = f'x="-3" y="-3" width="{short(figure.width + 6)}" height="{short(figure.height + 6)}" rx="7"'
    body = (
        f'{figure.markup}<path d="{outline}"{_EDGE}/>' if outline else f"<rect {size}{_EDGE}/>{figure.markup}"
    )
    return figure._replace(markup=f'<g id="{escaped(name)}">\n{tip}{body}</g>\n')


@remembered(most=256)
def ids_in(markup: str) -> frozenset[str]:
    """Every id, escaped. Words cannot pass for one, as their quotes are escaped."""
    return frozenset(_ID.findall(markup))


@remembered(most=256)
def finished(markup: str, changed: frozenset[str], taken: frozenset[str], place: str) -> str:
    """`markup` with a dashed edge round what has `changed`.

    An id that is `taken`, or that it has had already, gets `place` and a number after it.
    """
    repeats = taken or markup.count(' id="') > len(ids_in(markup))
    for name in changed:
        at = markup.index(_EDGE, markup.index(f' id="{name}"'))
        markup = markup[:at] + MARK + markup[at:]
    copies = dict.fromkeys(taken, 1)

    def fresh(found: re.Match[str]) -> str:
        copy = copies[found[1]] = copies.get(found[1], 0) + 1
        return found[0] if copy == 1 else f' id="{found[1]}.{place}.{copy}"'

    return _ID.sub(fresh, markup) if repeats else markup
