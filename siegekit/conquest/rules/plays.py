"""Playing cards and powers: who has priority, and the chance to cancel."""

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content.entries import EventCard, Playable, SpaceStuff, Tech
from siegekit.conquest.moves import Activate, ChooseGroup, PlayEvent, ScrapFactory, UsePower
from siegekit.conquest.rules import decks, locations, surprises
from siegekit.conquest.rules.base import GroupDecision, taking_effect
from siegekit.conquest.rules.sides import is_undecided, roll_missing_dice
from siegekit.conquest.rules.timing import FIGHT_MOMENTS, Moment, has_play, play_moves, possible_plays
from siegekit.conquest.state import Announcement, Lasting, Play, State
from siegekit.kernel import Moves, Step, Window
from siegekit.kernel.table import Polling

PlayMove = PlayEvent | Activate | UsePower | ScrapFactory


_WORDS = {
    Moment.COMMAND: "the Command phase ends",
    Moment.TURN_START: "a turn starts",
    Moment.BATTLE_PHASE: "a Battle phase starts",
    Moment.TURN_END: "a turn ends",
    Moment.REVEAL: "the fight begins",
    Moment.BEFORE_ROLL: "the Fight dice are about to be rolled",
    Moment.AFTER_ROLL: "the fight round is about to be resolved",
}


def make_play(state: State, group: int, move: PlayMove, moment: Moment) -> None:
    """Pay for a card or power. The price is lost even if the card is cancelled."""
    if isinstance(move, ScrapFactory):
        locations.scrap_factory(state, group, move.space)
        return
    zones = state.zones
    card = move.power if isinstance(move, UsePower) else move.card
    plays = possible_plays(state, group, card, moment)
    state.actions[group] -= card.actions
    state.menace[group] -= card.menace
    if isinstance(card, EventCard):
        state.move(card, zones.hands[group], to=zones.played)
    elif isinstance(card, SpaceStuff):
        state.move(card, zones.ready[group], to=zones.activated[group])
    if len(plays) > 1:
        state.push(ChooseSubject.of(state, group, card, tuple(play.subject for play in plays)))
    else:
        _declare(state, card, plays[0])


def _declare(state: State, card: Playable, play: Play) -> None:
    """A card is announced first. A power takes effect at once."""
    state.emit(events.CardPlayed, play.group, card, play.subject)
    if isinstance(card, EventCard | SpaceStuff):
        announce(state, card, play)
    else:
        state.push(*taking_effect(card.effects, play), surprises.MeetCounters())


@frozen
class ChooseSubject(GroupDecision):
    """A bystander to a fight between two rivals says on which of them its card is played."""

    card: Playable
    rivals: tuple[int, ...]

    def moves(self, state: State) -> Moves:
        return state.menu.choose_group.of(self.rivals)

    def apply(self, state: State, move: ChooseGroup) -> None:
        _declare(state, self.card, Play(self.group, move.group, self.card))

    def _question(self) -> str:
        return f"On which rival do you play {self.card}?"


@frozen
class Poll(Polling):
    """Offer every group a play, in order of priority. Each play starts the offers again.

    The offers after the roll begin with that roll, so a card that adds a die is answered with it on the table.
    """

    moment: Moment
    passes: int = 0
    """How many groups have had their offer already."""

    def parties(self, state: State) -> tuple[int, ...]:
        return state.turn_order[self.passes :]

    def window(self, state: State, party: int) -> "Respond":
        card = state.announced[-1].card if state.announced else None
        return Respond(state.zones.seats[party], party, self.moment, card)

    def has_play(self, state: State, party: int) -> bool:
        return has_play(state, party, self.moment)

    def run(self, state: State) -> None:
        if self.moment in FIGHT_MOMENTS:
            if not is_undecided(state):
                return
            if not self.passes and self.moment is Moment.AFTER_ROLL:
                roll_missing_dice(state)
        Polling.run(self, state)


@frozen
class Respond(GroupDecision, Window):
    """The group may use one card or power at this moment."""

    moment: Moment
    announced: EventCard | SpaceStuff | Tech | None = None

    def moves(self, state: State) -> Moves:
        return play_moves(state, self.group, self.moment)

    def apply(self, state: State, move: PlayMove) -> None:
        state.push(Poll(self.moment))
        make_play(state, self.group, move, self.moment)

    def passed(self, state: State) -> None:
        state.push(Poll(self.moment, state.turn_order.index(self.group) + 1))

    def _question(self) -> str:
        if self.announced:
            return f"Do you try to cancel {self.announced}?"
        return f"Do you play anything as {_WORDS[self.moment]}?"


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
            _discard_played(state, card, play)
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
    """An Event that has taken effect is discarded, unless it remains in play or has shuffled itself away."""

    card: EventCard
    play: Play | None

    def run(self, state: State) -> None:
        card, play = self.card, self.play
        if card.remains:
            state.lasting += (Lasting(card, play),)
        elif play is None or not any(effect.reshuffles for effect in card.effects):
            _discard_played(state, card, play)


def _discard_played(state: State, card: EventCard, play: Play | None) -> None:
    zones = state.zones
    if play is None:
        state.move(card, zones.resistance_played, to=zones.resistance_events.discards)
    else:
        state.move(card, zones.played, to=zones.events.discards)


def end_lasting(state: State, lasting: Lasting) -> None:
    """Discard an Event that remained in play."""
    at = state.lasting.index(lasting)
    state.lasting = state.lasting[:at] + state.lasting[at + 1 :]
    _discard_played(state, lasting.card, lasting.play)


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
        _declare(state, self.card, Play(self.group, self.group, self.card))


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
