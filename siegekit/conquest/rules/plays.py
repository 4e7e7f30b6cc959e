"""What becomes of a card that has been announced."""

from attrs import frozen

from siegekit.conquest.content import occasions
from siegekit.conquest.content.entries import EventCard, Playable, SpaceStuff, Tech
from siegekit.conquest.content.vocabulary import Effect, commits
from siegekit.conquest.rules import decks
from siegekit.conquest.rules.base import TakeEffect, taking_effect
from siegekit.conquest.state import Announcement, Lasting, Play, State
from siegekit.kernel import Step
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import AnyEffect, announce


def _is_steady(effect: AnyEffect) -> bool:
    return isinstance(effect, Effect) and effect.steady and not commits(effect)


@remembered
def leading_effect(card: Playable) -> int:
    """The place of the effect whose target, if it has one, is named with the card."""
    return next((at for at, effect in enumerate(card.effects) if not _is_steady(effect)), 0)


def take_announcement(state: State) -> Announcement:
    """The card announced last, which nobody answers any more. If it was cancelled, it is discarded."""
    last, state.announced = state.announced[-1], state.announced[:-1]
    state.targets = state.targets[:-1]
    card, play = last.card, last.play
    if last.cancelled:
        if isinstance(card, Tech):
            state.move(card, state.zones.discovered, to=state.zones.techs.discards)
        elif isinstance(card, EventCard):
            _discard_played(state, card, play)
        elif play is not None and card in state.space_stuff(play.group):
            decks.discard_space_stuff(state, play.group, card, just_activated=True)
    return last


@frozen
class Settle(Step):
    """The card announced last takes effect, unless it was cancelled."""

    def run(self, state: State) -> None:
        target = state.targets[-1]
        last = take_announcement(state)
        card, play = last.card, last.play
        if last.cancelled or isinstance(card, Tech):
            return
        state.push(PutAway(card, play))
        if play is not None:
            steps = list(taking_effect(card.effects, play))
            if target is not None:
                at = leading_effect(card)
                leading = card.effects[at]
                assert isinstance(leading, Effect)
                steps[at] = TakeEffect(leading, play, target)
            state.push(*steps)
        elif isinstance(card, EventCard):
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
    """The end of a card's effects. An Event is discarded, unless it remains in play or has shuffled itself away."""

    card: EventCard | SpaceStuff
    play: Play | None

    def run(self, state: State) -> None:
        card, play = self.card, self.play
        if isinstance(card, SpaceStuff):
            return
        if play is not None:
            announce(state, occasions.EventPlayed, play.group)
        if card.remains:
            state.lasting += (Lasting(card, play),)
        elif play is None or not any(
            isinstance(effect, Effect) and effect.reshuffles for effect in card.effects
        ):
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
