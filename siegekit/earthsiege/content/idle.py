"""Words that can do nothing where they stand. Released packs may hold them, so they are no faults."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from siegekit.earthsiege.content.entries import (
    Action,
    ActionCard,
    CombatCard,
    Crisis,
    HumanBotCard,
    Origin,
    Power,
    Technology,
)
from siegekit.earthsiege.content.keywords import Timing
from siegekit.earthsiege.content.vocabulary import Effect, Effects
from siegekit.kernel import Entry, Fault
from siegekit.kernel.base import stored_name
from siegekit.kernel.cards import Each, Pick, Whenever, Where, is_ours, parts_of

if TYPE_CHECKING:
    from siegekit.earthsiege.content.pack import Content


def idle_words(content: "Content") -> Iterator[Fault]:
    """Each word that needs a combat or a region, on a card that is played with none, and each unused value."""
    for section, entries in content.sections().items():
        for entry in entries:
            plain, others = _regionless(entry)
            problems = [text for word in plain for text in _idle(word, False, False)]
            problems += [text for word in others for text in _idle(word, False, True)]
            if isinstance(entry, (CombatCard, HumanBotCard)):
                problems += [text for word in entry.after for text in _idle(word, True, False)]
            if isinstance(entry, Power) and entry.value and entry.timing is not Timing.COMBAT_CARD:
                problems.append("'value' counts only with timing = 'combat-card': use 'add-strength'")
            for problem in dict.fromkeys(problems):
                yield Fault(problem, section, entry.name)


def _in_sequence(actions: tuple[Action, ...]) -> Effects:
    return tuple([effect for action in actions for effect in action.effects])


def _regionless(entry: Entry) -> tuple[Effects, Effects]:
    """The effects that begin with no region: those that never come in a combat, and those that might."""
    if isinstance(entry, ActionCard):
        own_turn = tuple([each for each in entry.instants if each.when is Timing.OWN_TURN])
        return _in_sequence(entry.actions), _in_sequence(own_turn)
    if isinstance(entry, Action):
        return entry.effects, ()
    if isinstance(entry, Crisis):
        return _in_sequence(entry.events) + entry.solo, ()
    if isinstance(entry, Origin):
        return entry.setup, ()
    if isinstance(entry, Power) and entry.timing in (Timing.OWN_TURN, Timing.ACTION):
        return (), entry.effects
    return (), entry.effects if isinstance(entry, Technology) else ()


def _idle(word: object, has_region: bool, may_fight: bool) -> list[str]:
    if isinstance(word, Whenever) or not is_ours(type(word)):  # These may lead anywhere.
        return []
    name, problems = stored_name(type(word)), []
    if isinstance(word, Effect) and word._needs_combat and not may_fight:
        problems.append(f"'{name}' needs a combat, and this is never played in one")
    if getattr(word, "here", False) and not has_region:
        problems.append(f"'{name}' has here = true, and nothing leads it to a region")
    if isinstance(word, Effect):
        names_region = has_region or word._picks_region
        inside: list[tuple[object, bool]] = [(part, names_region) for part in word.then]
        inside += [(part, has_region) for part in word.otherwise]
    else:
        names_region = isinstance(word, Each | Pick) and isinstance(word.of, Where)
        inside = [(part, has_region or names_region) for part in parts_of(word)]
    return problems + [text for part, is_placed in inside for text in _idle(part, is_placed, may_fight)]
