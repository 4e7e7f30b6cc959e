"""A pack of Conquest content, and the checks that it must pass."""

from collections.abc import Iterable, Iterator
from typing import SupportsIndex, TypeVar

from attrs import frozen

from siegekit.conquest.content import traits
from siegekit.conquest.content.board import Board
from siegekit.conquest.content.entries import (
    BoxCard,
    CommandCounter,
    EventCard,
    Location,
    Playable,
    Power,
    Race,
    ResistanceCard,
    ResistanceCounter,
    Sheet,
    Ship,
    SpaceStuff,
    Tech,
    Unit,
)
from siegekit.conquest.content.keywords import (
    FIGHT_TIMINGS,
    HOSTILE_TIMINGS,
    LAST_STEP,
    MOST_GROUPS,
    Ability,
    Foe,
    Timing,
)
from siegekit.conquest.content.occasions import FightStart
from siegekit.conquest.content.vocabulary import Effect, verbs_in
from siegekit.kernel import Entry, Fault, Pack, deck_of
from siegekit.kernel.cards import AnyEffect, Draw, Whenever, language_faults, records_in, triggers_of

B = TypeVar("B", bound=BoxCard)


def in_play(cards: Iterable[B], apocalypse: bool) -> tuple[B, ...]:
    """Every copy of the cards that a game with or without the expansion uses."""
    return deck_of(card for card in cards if apocalypse or not card.apocalypse)


@frozen(kw_only=True, repr=False)
class Content(Pack):
    """Everything in the box. `coastal` and `ships` are used only with Apocalypse."""

    game = "conquest"

    boards: tuple[Board, ...] = ()
    commands: tuple[CommandCounter, ...] = ()
    races: tuple[Race, ...] = ()
    powers: tuple[Power, ...] = ()
    events: tuple[EventCard, ...] = ()
    space_stuff: tuple[SpaceStuff, ...] = ()
    objectives: tuple[Location, ...] = ()
    locations: tuple[Location, ...] = ()
    resistance: tuple[ResistanceCard, ...] = ()
    coastal: tuple[ResistanceCard, ...] = ()
    counters: tuple[ResistanceCounter, ...] = ()
    ships: tuple[Ship, ...] = ()
    techs: tuple[Tech, ...] = ()
    sheets: tuple[Sheet, ...] = ()

    def board_for(self, groups: SupportsIndex, brutal: object) -> Board | None:
        """The first layout that seats so many groups."""
        return next((b for b in self.boards if b.brutal == brutal and b.landing_sites(groups)), None)

    def powers_of(self, race: Race) -> tuple[Power, ...]:
        """What `race` can do with its Menace."""
        return tuple(power for power in self.powers if power.race == race.name)

    def faults(self) -> Iterator[Fault]:
        yield from self._shortages()
        yield from language_faults(
            self, placeless=("races", "powers", "events", "space_stuff", "techs"), given=_given
        )
        yield from self._name_clashes("events", "space_stuff", "techs", "resistance", "coastal")
        yield from self._name_clashes("counters", "ships")
        yield from self._name_clashes("objectives", "locations")
        for section, entries in self.sections().items():
            for entry in entries:
                yield from (Fault(problem, section, entry.name, field) for problem, field in _problems(entry))

    def _shortages(self) -> Iterator[Fault]:
        if self.board_for(2, brutal=False) is None:
            yield Fault("there must be a board for two players", "boards")
        if len(self.races) < 2:
            yield Fault("there must be two races or more", "races")
        if not self.objectives:
            yield Fault("there must be an objective", "objectives")
        if sum(counter.rolled for counter in self.commands) != 1:
            yield Fault("exactly one Command counter must be rolled", "commands")
        if sorted(sheet.difficulty for sheet in self.sheets) != ["brutal", "standard"]:
            yield Fault("there must be one sheet for each difficulty", "sheets")
        for board in self.boards:
            for groups in map(len, board.seatings):
                held = len(in_play(self.locations, apocalypse=board.brutal or groups > MOST_GROUPS))
                if held < (needed := len(board.spaces) - len(board.objectives) - groups):
                    yield Fault(f"{board} needs {needed} Location cards, but there are {held}", "locations")

    def _name_clashes(self, *sections: str) -> Iterator[Fault]:
        """Entries of these sections stand in the same move texts."""
        taken = {"saucer", *(space for board in self.boards for space in board.spaces)}
        for section in sections:
            for entry in getattr(self, section):
                if entry.slug in taken:
                    yield Fault("a space or another card has this name", section, entry.name, "name")
                taken.add(entry.slug)


def sheet_for(content: Content, difficulty: str) -> Sheet:
    """That side of the Resistance Phase sheet."""
    return next(sheet for sheet in content.sheets if sheet.difficulty == difficulty)


def _given(entry: Entry) -> tuple[str, ...]:
    """A card that is played on a rival speaks to that rival."""
    return ("someone",) if isinstance(entry, Playable) and entry.timing in HOSTILE_TIMINGS else ()


def _problems(entry: Entry) -> Iterator[tuple[str, str]]:
    """What is wrong with one entry, and in which field."""
    if isinstance(entry, Board):
        yield from entry.problems()
    yield from _trigger_problems(entry)
    yield from _local_problems(entry)
    if isinstance(entry, Playable):
        yield from _playable_problems(entry)
    if isinstance(entry, EventCard):
        yield from _event_problems(entry)
    if isinstance(entry, Unit):
        yield from _unit_problems(entry)
    if isinstance(entry, Race):
        yield from _unprompted_problems(entry.opening, "opening")
    if isinstance(entry, Location):
        yield from _unprompted_problems(entry.explored, "explored")
        yield from _unprompted_problems(entry.conquered, "conquered")
    if isinstance(entry, SpaceStuff) and entry.ally and entry.copies > 1:
        yield "an ally has one figure, so one copy", "copies"
    if isinstance(entry, Power) and not (entry.effects and (entry.menace or entry.actions)):
        yield "a power needs an effect, and a price in Menace or action points", "menace"
    if isinstance(entry, Sheet) and len(entry.stages) != LAST_STEP:
        yield f"give one stage for each of the steps 0 to {LAST_STEP - 1}", "stages"


def _verbs(effects: Iterable[AnyEffect]) -> list[Effect]:
    """The game's verbs among some effects, but for those that wait in a `whenever`."""
    return [verb for effect in effects if not isinstance(effect, Whenever) for verb in verbs_in(effect)]


def _trigger_problems(entry: Entry) -> Iterator[tuple[str, str]]:
    held = entry.triggers if isinstance(entry, Race | SpaceStuff | Tech) else ()
    own = (*entry.effects, *entry.triggers) if isinstance(entry, EventCard) else held
    waiting = [verb for trigger in triggers_of(entry) for verb in verbs_in(trigger)]
    field = "effects" if isinstance(entry, Playable) else "name"
    for verb in records_in(entry):
        if isinstance(verb, Effect) and verb.needs_trigger and verb not in waiting:
            yield f"a card can {verb} only in a 'whenever'", field
    for trigger in triggers_of(entry):
        if trigger not in own:
            yield "a 'whenever' goes in the triggers of a race, Space Stuff, Human Tech or an Event", field
        elif isinstance(entry, EventCard) and not entry.remains:
            yield "a 'whenever' needs remains = true", "remains"
        yield from _unprompted_problems(
            trigger.effects, "triggers", in_fight=isinstance(trigger.event, FightStart)
        )


def _local_problems(entry: Entry) -> Iterator[tuple[str, str]]:
    for word in records_in(entry):
        if isinstance(word, traits.InItsSpace):
            if not (isinstance(entry, SpaceStuff) and entry.ally and word in entry.traits):
                yield "'in-its-space' is a trait of an ally", "traits"
            if isinstance(
                word.trait, traits.ActionPoints | traits.Intelligence | traits.Whenever | traits.InItsSpace
            ):
                yield "'in-its-space' takes a trait that acts on fights or Barrage", "traits"


def _playable_problems(card: Playable) -> Iterator[tuple[str, str]]:
    verbs = _verbs(card.effects)
    if any(verb.reshuffles and verb not in card.effects for verb in verbs):
        yield "'reshuffle-events' cannot stand inside another effect", "effects"
    if card.actions and card.timing is not Timing.ACTION:
        yield 'whatever costs action points has the timing "action"', "timing"
    if card.timing is Timing.IMMEDIATELY and (card.menace or not isinstance(card, EventCard)):
        yield "only an Event without a price can be Play Immediately", "timing"
    if card.timing not in FIGHT_TIMINGS and (
        card.against is not Foe.ANY or any(verb.needs_fight for verb in verbs)
    ):
        yield "it acts on a fight, so it needs a fight's timing", "timing"
    if any(verb.cancels for verb in verbs[card.cancels :]) or (
        card.cancels and card.timing is not Timing.ANY_TIME
    ):
        yield 'a cancel comes first on its card, with the timing "any-time"', "effects"


def _surely_draws(effect: AnyEffect) -> bool:
    return isinstance(effect, Draw) or (isinstance(effect, Effect) and effect.draws_events)


def _event_problems(card: EventCard) -> Iterator[tuple[str, str]]:
    red = card.resistance
    if card.timing is Timing.IMMEDIATELY and any(map(_surely_draws, card.effects)):
        yield "a Play Immediately Event that draws Events could go on for ever", "effects"
    if not card.remains and (card.traits or card.fades_on or (red and red.traits)):
        yield "traits and fades_on need remains = true", "remains"
    if red:
        yield from _unprompted_problems(red.effects, "resistance")


def _unit_problems(unit: Unit) -> Iterator[tuple[str, str]]:
    is_hero = isinstance(unit, ResistanceCard) and unit.hero
    if is_hero != (unit.armour is None):
        yield "a hero is neither hard nor soft, and every other resistance is one of them", "armour"
    abilities = unit.abilities + (unit.damaged_abilities if isinstance(unit, Ship) else ())
    if Ability.MOVE in abilities and not isinstance(unit, ResistanceCounter):
        yield "only counters from the cup can Move", "abilities"
    if isinstance(unit, Ship) and unit.copies != 1:
        yield "each ship is an entry of its own, with one copy", "copies"
    if isinstance(unit, ResistanceCard):
        yield from _unprompted_problems(unit.revealed, "revealed", in_fight=True)
        if unit.hero and (unit.captain or unit.ship):
            yield "a hero cannot be the Captain or call a ship", "hero"


def _unprompted_problems(
    effects: Iterable[AnyEffect], field: str, *, in_fight: bool = False
) -> Iterator[tuple[str, str]]:
    for effect in _verbs(effects):
        if effect.cancels or (effect.needs_fight and not in_fight):
            yield f"this is no place to {effect}", field
