"""Putting words into sentences.

Every word says "you" for its subject. Where another party is the subject, that becomes "they", while
"you yourself" and "your own" stay with the card's player.
"""

import re
from collections.abc import Iterable

from siegekit.kernel.base import stored_name
from siegekit.kernel.cards.terms import AnyAmount, AnyCondition, Group, Quantity, Who, Word, meaning_of

_YOU = re.compile(r"\byou\b(?! yourself)")
_YOUR = re.compile(r"\byour\b(?! own)")
_YOURS = re.compile(r"\byours\b")
_QUALIFIER = re.compile(r"( (?:of|that|in|on|at|with|next to|you) )")
_IRREGULAR = {"have": "has", "are": "is"}


def so_many(amount: AnyAmount, noun: str, plural: str = "") -> str:
    """`1 Ship`, `D6 Ships`, `Ships equal to your score`, `1 Ship for each rival`."""
    plural = plural or f"{noun}s"
    if isinstance(amount, Quantity):
        return amount._so_many(noun, plural)
    return f"{amount} {noun if amount == 1 else plural}"


def of_them(text: str) -> str:
    """`text`, said of a subject who is not the card's player."""
    return _YOURS.sub("theirs", _YOUR.sub("their", _YOU.sub("they", text)))


def of_yourself(text: str) -> str:
    """`text`, said of the card's player whoever is the subject."""
    return _YOUR.sub("your own", _YOU.sub("you yourself", text))


def said_of(group: Group, text: str) -> str:
    """`text`, said of a member of `group`."""
    if not isinstance(group, Who):
        return text
    return of_yourself(text) if str(group) == "you" else of_them(text)


def one_of(group: Group) -> str:
    """`a rival`, `the defender`."""
    return str(group) if group._single else with_article(str(group))


def with_article(noun: str) -> str:
    """`an Event`."""
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def plural_of(noun: str) -> str:
    """`adjacent spaces`, `ships of yours`."""
    head, *rest = _QUALIFIER.split(noun, maxsplit=1)
    return re.sub("(?<=[^aeiou])ys$", "ies", f"{head}s") + "".join(rest)


def provided(group: Group, where: AnyCondition | None) -> str:
    """` where they hold no card`, or nothing."""
    return "" if where is None else f" where {said_of(group, str(where))}"


def third_person(deed: str) -> str:
    """`conquers a location`."""
    verb, space, rest = deed.partition(" ")
    ending = "es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s"
    return f"{_IRREGULAR.get(verb, verb + ending)}{space}{rest}"


def _is_plural(party: str) -> bool:
    return party.startswith("the ") and party.endswith("s")


def _opening(party: str) -> str:
    return f"{party[:1].upper()}{party[1:]}"


def does(party: str, deed: str) -> str:
    """`Blue rolls`, `The Antillians roll`."""
    return f"{_opening(party)} {deed if _is_plural(party) else third_person(deed)}"


def whose(party: str, *, opening: bool = False) -> str:
    """`Blue's`, `the Antillians'`."""
    return (_opening(party) if opening else party) + ("'" if _is_plural(party) else "'s")


def read_out(word: object) -> str:
    """A whole effect as a card's description gives it."""
    return str(word).replace("you yourself", "you")


def in_order(effects: Iterable[object]) -> str:
    """One effect, or several in brackets, so that it is plain where they end."""
    texts = [str(effect) for effect in effects]
    if len(texts) == 1:
        return f"({texts[0]})" if ";" in texts[0] else texts[0]
    return f"({', then '.join(texts)})" if texts else "do nothing"


def spoken(word: Word) -> str:
    """How a word reads that has no text of its own: as what it is short for, or else as its name."""
    meaning = meaning_of(word)
    return in_order(meaning) if meaning else stored_name(type(word)).replace("-", " ")
