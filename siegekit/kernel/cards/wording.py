"""Putting words into sentences.

Every word says "you" for its subject. Where another party is the subject, that becomes "they", while
"you yourself" and "your own" stay with the card's player.

An "if", a "for each" or a "may" governs the rest of its sentence, and a semicolon only ever parts alternatives.
Brackets are left for the nestings that those two rules cannot tell apart.
"""

import re
from collections.abc import Iterable

from siegekit.kernel.base import capitalised, stored_name
from siegekit.kernel.cards.terms import (
    AnyAmount,
    AnyCondition,
    AnyEffect,
    Group,
    Quantity,
    Who,
    Word,
    meaning_of,
)

_YOU = re.compile(r"\byou\b(?! yourself)")
_YOUR = re.compile(r"\byour\b(?! own)")
_YOURS = re.compile(r"\byours\b")
_QUALIFIER = re.compile(r"( (?:of|that|in|on|at|with|next to|you) )")
_IRREGULAR = {"have": "has", "are": "is", "may": "may", "did": "did"}
_NO_VERB = re.compile(
    r"\(*(?:[+-]|(?:if|unless|for|with|in|once|whenever|next"
    r"|you|your|they|each|every\w*|an?|the|one|two|enemy|chance) )"
)
_RUNS_ON = re.compile(
    r"^(?:if|unless|for|once|whenever) |^have |[:;]| then | may |, (?:up to )?(?:twice|\d+ times)"
)
_BRACKETED = re.compile(r"\([^()]*\)")
_CONJUNCT = re.compile(r"( (?:and|or) )(?=(?:it|its|you|your|a|the) )")


def so_many(amount: AnyAmount, noun: str, plural: str = "") -> str:
    """`1 Ship`, `D6 Ships`, `Ships equal to your score`, `1 Ship for each rival`."""
    plural = plural or f"{noun}s"
    if isinstance(amount, Quantity):
        return amount._so_many(noun, plural)
    return f"{amount} {noun if amount == 1 else plural}"


def times_in_words(times: int) -> str:
    """`twice`, `3 times`."""
    return {1: "once", 2: "twice"}.get(times, f"{times} times")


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


def _relative(fact: str, is_player: bool, is_plural: bool) -> str:
    """`whose score is 3`, `who lost`, `that you hold`; nothing if the fact is not plainly about the one member."""
    first, _, rest = fact.partition(" ")
    if first == ("your" if is_player else "its") and not rest.startswith("own "):
        return f"whose {rest}"
    if is_player and first == "you" and not rest.startswith("yourself "):
        return f"who {rest if is_plural or rest.partition(' ')[0].endswith('ed') else third_person(rest)}"
    if not is_player and first == "it":
        return f"that {re.sub('^has', 'have', re.sub('^is', 'are', rest)) if is_plural else rest}"
    return f"that {fact.removesuffix(' it')}" if not is_player and re.search("holds? it$", fact) else ""


def provided(group: Group, where: AnyCondition | None, *, plural: bool = False) -> str:
    """` that you hold`, ` where the Threat there is 3`, or nothing."""
    if where is None:
        return ""
    parts = _CONJUNCT.split(str(where))
    parts[::2] = [_relative(fact, isinstance(group, Who), plural) for fact in parts[::2]]
    if group._single or not all(parts):
        return f" where {said_of(group, str(where))}"
    return " " + said_of(group, re.sub(r" (and|or) that (?=(has|have|is|are) )", r" \1 ", "".join(parts)))


def third_person(deed: str) -> str:
    """`conquers a location`."""
    verb, space, rest = deed.partition(" ")
    ending = "es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s"
    return f"{_IRREGULAR.get(verb) or re.sub('(?<=[^aeiou])ys$', 'ies', verb + ending)}{space}{rest}"


def _is_plural(party: str) -> bool:
    return party.startswith("the ") and party.endswith("s")


def does(party: str, deed: str) -> str:
    """`Blue rolls`, `The Antillians roll`."""
    return f"{capitalised(party)} {deed if _is_plural(party) else third_person(deed)}"


def whose(party: str, *, opening: bool = False) -> str:
    """`Blue's`, `the Antillians'`."""
    return (capitalised(party) if opening else party) + ("'" if _is_plural(party) else "'s")


def read_out(word: object) -> str:
    """A whole effect as a card's description gives it."""
    return str(word).replace("you yourself", "you")


def _unbracketed(text: str) -> str:
    while _BRACKETED.search(text):
        text = _BRACKETED.sub("", text)
    return text


def has_subject(clause: str) -> bool:
    """Whether a clause starts with anything but the verb of an order."""
    return _NO_VERB.match(clause) is not None


def runs_on(clause: str) -> bool:
    """Whether whatever followed a clause would be read as part of it."""
    return _RUNS_ON.search(_unbracketed(clause)) is not None


def apart(text: str, *marks: str) -> str:
    """`text`, in brackets if it holds one of the `marks`, which the words around it would be taken to own."""
    return f"({text})" if any(mark in f" {_unbracketed(text)}" for mark in marks) else text


def _listed(parts: Iterable[object]) -> list[object]:
    """The parts, where a word that only lists others gives way to them."""
    found = []
    for part in parts:
        meaning = meaning_of(part) if isinstance(part, AnyEffect) else ()
        found += _listed(meaning) if len(meaning) > 1 else [part]
    return found


def in_order(effects: Iterable[object], joint: str = ", then ") -> str:
    """Effects in one clause."""
    texts = [str(effect).removesuffix(".") for effect in _listed(effects)]
    closed = [f"({text})" if runs_on(text) else text for text in texts[:-1]]
    return joint.join(closed + texts[-1:]) or "do nothing"


def in_sentences(parts: Iterable[object], *, of_others: bool = False, it: str = "it") -> str:
    """A card's effects and lasting abilities, without the first capital or the last full stop.

    With `of_others`, they befall someone who is not the card's player. `it` is the card's own place.
    """
    text, last = "", ""
    for part in _listed(parts):
        clause = str(part).removesuffix(".")
        if isinstance(part, AnyEffect) and part._needs == "place":
            clause = re.sub(r"\bit\b", it, clause)
        clause = read_out(of_them(clause) if of_others else clause)
        happens = isinstance(part, AnyEffect) and not part._waits
        if not text:
            text = clause
        elif last and happens:
            text += f"{'. Then' if runs_on(last) or runs_on(clause) else ', then'} {clause}"
        else:
            text += f". {capitalised(clause)}"
        last = clause if happens else ""
    return text


def spoken(word: Word) -> str:
    """How a word reads that has no text of its own: as what it is short for, or else as its name."""
    meaning = meaning_of(word)
    return in_order(meaning) if meaning else stored_name(type(word)).replace("-", " ")
