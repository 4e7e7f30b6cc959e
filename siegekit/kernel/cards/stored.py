"""What is impossible about the effects on a stored agenda. They are held to all that a pack's are."""

from siegekit.kernel.base import remembered, stored_name
from siegekit.kernel.base.hints import Hint, field_types, shape_of
from siegekit.kernel.cards.asking import CardPrompt
from siegekit.kernel.cards.checks import is_shared, word_faults
from siegekit.kernel.cards.scene import CardUse, Scene
from siegekit.kernel.cards.terms import Word
from siegekit.kernel.cards.triggers import FireTrigger, triggers_of
from siegekit.kernel.cards.walking import records_in
from siegekit.kernel.packs import Notation
from siegekit.kernel.packs.content import COUNT, Pack, Term, Within
from siegekit.kernel.packs.schema import marks_inside
from siegekit.kernel.table.state import AnyState

_ANYTHING = frozenset(["place", "thing", "number", "other", "someone"])


def _fits(value: object, hint: Hint) -> bool:
    """Whether a pack could hold this number or text there. A record's own fields are checked in their turn."""
    shape = shape_of(marks_inside(hint))
    if shape.is_union:
        return any(_fits(value, arm) for arm in shape.arguments)
    if isinstance(value, tuple):
        hints = shape.arguments[:1] * len(value) if shape.repeats else shape.arguments
        return shape.origin is tuple and all(
            _fits(item, kind) for item, kind in zip(value, hints, strict=False)
        )
    if shape.is_literal:
        return value in shape.arguments
    if type(value) is int:
        bounds = shape.mark(Within) or COUNT
        return shape.bare is int and bounds.low <= value <= bounds.high
    if type(value) is str:
        notation = shape.mark(Notation)
        return shape.bare is str and (notation is None or notation.read(value) is not None)
    return True


@remembered(most=16)
def _held_by(pack: Pack) -> frozenset[Term]:
    return frozenset([record for record in records_in(pack, meanings=True) if isinstance(record, Term)])


def _term_faults(state: AnyState, term: Term) -> list[str]:
    faults = []
    for record in records_in(term):
        for name, hint in field_types(type(record), extras=True).items():
            if not _fits(getattr(record, name), hint):
                faults.append(
                    f"the {name} of a waiting '{stored_name(type(record))}' is beyond what a pack allows"
                )
    if not faults and isinstance(term, Word) and is_shared(term):
        menu = state.menu.language
        faults += word_faults(term, _ANYTHING)
        if not all(menu.has(move) for move in term._moves(menu.box)):
            faults.append(f"a waiting '{stored_name(type(term))}' needs moves that this pack does not have")
    return faults


def _is_sound(state: AnyState, record: object) -> bool:
    if isinstance(record, FireTrigger):
        return 0 <= record.index < len(triggers_of(record.source.card))
    if not isinstance(record, CardUse | CardPrompt):
        return True
    parties = range(len(state.menu.language.box.parties))
    if isinstance(record, CardPrompt):
        return record.party in parties
    named = [record.owner, record.subject, record.chooser, record.other or 0]
    return record.number >= 0 and all(party in parties for party in named)


def agenda_faults(state: AnyState) -> list[str]:
    """Whatever no card of the pack could have put on the agenda."""
    faults, held = [], _held_by(state.content)
    for task in state.agenda:
        for record in records_in(task):
            if isinstance(record, Term) and record not in held:
                faults += _term_faults(state, record)
            elif not _is_sound(state, record):
                faults.append(
                    f"a waiting '{stored_name(type(task))}' names a player or a trigger that is not there"
                )
    return faults or [
        f"a waiting '{stored_name(type(task))}' {fault}"
        for task in state.agenda
        if isinstance(task, CardPrompt)
        for fault in task._faults(Scene(state, task.use))
    ]
