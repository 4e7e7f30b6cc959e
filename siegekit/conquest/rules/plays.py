"""What becomes of a card that has been announced."""

from attrs import frozen

from siegekit.conquest.content.entries import EventCard, SpaceStuff, Tech
from siegekit.conquest.rules import decks
from siegekit.conquest.rules.base import taking_effect
from siegekit.conquest.state import Lasting, Play, State
from siegekit.kernel import Step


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
