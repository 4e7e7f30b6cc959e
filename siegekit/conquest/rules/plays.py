"""Playing cards and powers: when it is allowed, who has priority, and the chance to cancel."""

from enum import StrEnum

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.cards import EventCard, Playable, SpaceStuff, Tech
from siegekit.conquest.layout import Deck
from siegekit.conquest.moves import Activate, PlayEvent, ScrapFactory, UsePower
from siegekit.conquest.odds import Foe
from siegekit.conquest.rules import decks, surprises, terror
from siegekit.conquest.rules.base import GroupDecision, taking_effect
from siegekit.conquest.rules.sides import is_undecided, roll_missing_dice, sides
from siegekit.conquest.state import Announcement, Lasting, Play, State
from siegekit.conquest.terms import FIGHT_TIMINGS, HOSTILE_TIMINGS, Timing
from siegekit.kernel import Moves, Step, Window

PlayMove = PlayEvent | Activate | UsePower | ScrapFactory


class Moment(StrEnum):
    """A point at which cards and powers may be used."""

    COMMAND = "command"
    TURN_START = "turn-start"
    ACTION = "action"
    BATTLE_PHASE = "battle-phase"
    TURN_END = "turn-end"
    REVEAL = "reveal"
    BEFORE_ROLL = "before-roll"
    AFTER_ROLL = "after-roll"
    ANNOUNCEMENT = "announcement"


_FIGHT_MOMENTS = frozenset({Moment.REVEAL, Moment.BEFORE_ROLL, Moment.AFTER_ROLL})
_TIMINGS = {
    moment: frozenset({Timing.ANY_TIME, *timings})
    for moment, timings in {
        Moment.COMMAND: {Timing.COMMAND},
        Moment.TURN_START: {Timing.RIVAL_TURN},
        Moment.ACTION: {Timing.ACTION},
        Moment.BATTLE_PHASE: {Timing.OWN_BATTLES, Timing.RIVAL_BATTLES},
        Moment.TURN_END: {Timing.TURN_END},
        Moment.ANNOUNCEMENT: set(),
        **dict.fromkeys(_FIGHT_MOMENTS, FIGHT_TIMINGS),
    }.items()
}
_UNBOUND_TIMINGS = frozenset({Timing.ANY_TIME, Timing.COMMAND, Timing.ACTION})
_WORDS = {
    Moment.COMMAND: "the Command phase ends",
    Moment.TURN_START: "a turn starts",
    Moment.ACTION: "the Action phase ends",
    Moment.BATTLE_PHASE: "a Battle phase starts",
    Moment.TURN_END: "a turn ends",
    Moment.REVEAL: "the fight begins",
    Moment.BEFORE_ROLL: "the Fight dice are about to be rolled",
    Moment.AFTER_ROLL: "the fight round is about to be resolved",
    Moment.ANNOUNCEMENT: "the card just announced is about to take effect",
}


def _subject(state: State, group: int, timing: Timing) -> int | None:
    """Whom a card of this timing would befall if `group` played it now; `None` if nobody fits."""
    if timing in _UNBOUND_TIMINGS:
        return group
    concerned = (state.fight.attacker, state.fight.defender) if timing in FIGHT_TIMINGS else (state.active,)
    if timing in HOSTILE_TIMINGS:
        eligible = state.zones.rivals[group]
    elif group in concerned:
        return group
    else:
        eligible = state.zones.partners[group] if timing is Timing.FRIENDLY_FIGHT else ()
    for other in concerned:
        if other in eligible:
            return other
    return None


def _can_use(state: State, group: int, card: Playable) -> bool:
    """Whether `group` may use a card or power whose timing fits the moment."""
    if state.announced and not card.cancels:
        return False
    if card.menace > state.menace[group] or card.actions > state.actions[group]:
        return False
    subject = _subject(state, group, card.timing)
    if subject is None:
        return False
    if (
        card.against is not Foe.ANY
        and card.against not in sides(state)[subject == state.fight.attacker].kinds
    ):
        return False
    return not card.effects or card.effects[0].possible(state, Play(group, subject, card))


def _is_close(state: State, group: int) -> bool:
    """Close Rivals: in another group's turn, only its two neighbours may play Events."""
    count = len(state.races)
    return state.active is None or (group - state.active) % count in (0, 1, count - 1)


def play_moves(state: State, group: int, moment: Moment) -> Moves:
    """The Events, Space Stuff and powers that `group` may use at `moment`, and the factories it may scrap."""
    menu, zones, timings = state.menu, state.zones, _TIMINGS[moment]
    moves = 0
    if not state.options.close_rivals or _is_close(state, group):
        for event in state.cards[zones.hands[group]]:
            if event.timing in timings and _can_use(state, group, event):
                moves |= menu.play[event]
    for stuff in state.cards[zones.ready[group]]:
        if stuff.effects and stuff.timing in timings and _can_use(state, group, stuff):
            moves |= menu.activate[stuff]
    for power in zones.powers[state.races[group]]:
        if power.timing in timings and _can_use(state, group, power):
            moves |= menu.power[power]
    if menu.scrap and not state.announced:
        moves |= terror.scrap_moves(state, group)
    return moves


def make_play(state: State, group: int, move: PlayMove) -> None:
    """Pay for a card or power. A card is announced first, and its price is lost if it is cancelled."""
    if isinstance(move, ScrapFactory):
        terror.scrap_factory(state, group, move.space)
        return
    zones = state.zones
    card = move.power if isinstance(move, UsePower) else move.card
    subject = _subject(state, group, card.timing)
    assert subject is not None
    play = Play(group, subject, card)
    state.actions[group] -= card.actions
    state.menace[group] -= card.menace
    state.emit(events.CardPlayed, group, card, subject)
    if isinstance(card, EventCard):
        state.move(card, zones.hands[group], to=zones.played)
        announce(state, card, play)
    elif isinstance(card, SpaceStuff):
        state.move(card, zones.ready[group], to=zones.activated[group])
        announce(state, card, play)
    else:
        state.push(*taking_effect(card.effects, play), surprises.MeetCounters())


@frozen
class Poll(Step):
    """Offer every group a play, in order of priority. Each play starts the offers again.

    The offers after the roll begin with that roll, so a card that adds a die is answered with it on the table.
    """

    moment: Moment
    passes: int = 0
    """How many groups have had their offer already."""

    def run(self, state: State) -> None:
        if self.moment in _FIGHT_MOMENTS and not is_undecided(state):
            return
        if self.moment is Moment.AFTER_ROLL and not self.passes:
            roll_missing_dice(state)
        # Only the group being asked goes on the agenda, so no view shows who else holds a card.
        for group in state.turn_order[self.passes :]:
            if play_moves(state, group, self.moment):
                state.push(Respond.of(state, group, self.moment))
                return


@frozen
class Respond(GroupDecision, Window):
    """The group may use one card or power at this moment."""

    moment: Moment

    def moves(self, state: State) -> Moves:
        return play_moves(state, self.group, self.moment)

    def apply(self, state: State, move: PlayMove) -> None:
        state.push(Poll(self.moment))
        make_play(state, self.group, move)

    def passed(self, state: State) -> None:
        state.push(Poll(self.moment, state.turn_order.index(self.group) + 1))

    def __str__(self) -> str:
        return f"Does group {self.group} play anything as {_WORDS[self.moment]}?"


def announce(state: State, card: EventCard | SpaceStuff | Tech, play: Play | None) -> None:
    """Read a card out. Cancels may answer it, and one another, before it takes effect."""
    state.announced += (Announcement(card, play),)
    state.push(Poll(Moment.ANNOUNCEMENT), Settle(), surprises.MeetCounters())


@frozen
class Settle(Step):
    """The card announced last is discarded if it was cancelled, and otherwise takes effect."""

    def run(self, state: State) -> None:
        last, state.announced = state.announced[-1], state.announced[:-1]
        card, play = last.card, last.play
        if isinstance(card, Tech):
            if last.cancelled:
                state.move(card, state.zones.discovered, to=state.zones.techs.discards)
        elif isinstance(card, SpaceStuff):
            assert play is not None
            if not last.cancelled:
                state.push(*taking_effect(card.effects, play))
            elif card in state.space_stuff(play.group):
                decks.discard_space_stuff(state, play.group, card, just_activated=True)
        elif last.cancelled:
            discard_played(state, card, play)
        else:
            state.push(PutAway(card, play))
            if play is not None:
                state.push(*taking_effect(card.effects, play))
            else:
                _strike_victims(state, card)


def _strike_victims(state: State, card: EventCard) -> None:
    """Carry out a Resistance Event's red text. Among groups with equal Terror, priority picks the leader."""
    assert card.resistance is not None
    victims = state.turn_order
    if card.resistance.victims == "leader":
        victims = (max(victims, key=state.terror.__getitem__),)
    effects = card.resistance.effects
    state.push(*[step for group in victims for step in taking_effect(effects, Play(group, group, card))])


@frozen
class PutAway(Step):
    """An Event that has taken effect is discarded, unless it remains in play."""

    card: EventCard
    play: Play | None

    def run(self, state: State) -> None:
        card, play = self.card, self.play
        if card.remains:
            state.lasting += (Lasting(card, play),)
            return
        deck = discard_played(state, card, play)
        if play is not None and any(effect.reshuffles for effect in card.effects):
            state.shuffle_into(deck.discards, deck.pile)


def discard_played(state: State, card: EventCard, play: Play | None) -> Deck[EventCard]:
    """Discard an Event from the table, and say to which deck it belongs."""
    zones = state.zones
    table, deck = (
        (zones.resistance_played, zones.resistance_events) if play is None else (zones.played, zones.events)
    )
    state.move(card, table, to=deck.discards)
    return deck


def end_lasting(state: State, lasting: Lasting) -> None:
    """Discard an Event that remained in play."""
    at = state.lasting.index(lasting)
    state.lasting = state.lasting[:at] + state.lasting[at + 1 :]
    discard_played(state, lasting.card, lasting.play)


def draw_events(state: State, group: int, count: int) -> None:
    """Draw `count` Events. Those marked Play Immediately are played afterwards, in the order drawn."""
    zones = state.zones
    drawn: list[EventCard] = []
    immediate: list[EventCard] = []
    for _ in range(count):
        if card := decks.top_card(state, zones.events):
            is_immediate = card in zones.immediate
            state.draw(1, zones.events.pile, to=zones.played if is_immediate else zones.hands[group])
            (immediate if is_immediate else drawn).append(card)
    if drawn:
        state.emit_secret(zones.hands[group], events.EventsDrawn, group, len(drawn), tuple(drawn))
    state.push(*[PlayImmediately(group, card) for card in immediate])


@frozen
class PlayImmediately(Step):
    group: int
    card: EventCard

    def run(self, state: State) -> None:
        state.emit(events.CardPlayed, self.group, self.card, self.group)
        announce(state, self.card, Play(self.group, self.group, self.card))


@frozen
class DrawResistanceEvent(Step):
    def run(self, state: State) -> None:
        if card := decks.draw(state, state.zones.resistance_events, to=state.zones.resistance_played):
            state.emit(events.ResistanceEventDrawn, card)
            announce(state, card, None)


def draw_tech(state: State) -> None:
    if card := decks.draw(state, state.zones.techs, to=state.zones.discovered):
        state.emit(events.TechDrawn, card)
        announce(state, card, None)
