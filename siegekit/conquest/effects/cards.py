"""Effects on Events and Space Stuff: drawing, discarding, stealing and cancelling."""

from typing import Literal

from attrs import evolve, frozen

from siegekit.conquest import events
from siegekit.conquest.content.entries import BoxCard, EventCard, SpaceStuff, Tech
from siegekit.conquest.content.keywords import FIGHT_MOMENTS, TECH_CANCELLED_ON, Ability, Moment, Timing
from siegekit.conquest.content.vocabulary import EVENT_WORTH, Effect, Gain, Trait
from siegekit.conquest.effects.aimed import Aimed, Naming
from siegekit.conquest.effects.decks import Events
from siegekit.conquest.effects.nouns import FullHand
from siegekit.conquest.moves import ChooseCard, ChooseGroup
from siegekit.conquest.rules import decks
from siegekit.conquest.rules.plays import end_lasting
from siegekit.conquest.rules.sides import added_by, sways
from siegekit.conquest.rules.turn import intelligence
from siegekit.conquest.state import Lasting, Play, State
from siegekit.kernel import D6, Moves
from siegekit.kernel.cards import AnyAmount, Difference, Discard, Draw, Effects, HandSize, Scene

_ROLLING = frozenset({Ability.BARRAGE, Ability.CUNNING})


@frozen
class DrawEvents(Gain):
    """Draw Events: short for a `draw`."""

    amount: AnyAmount

    draws_events = True
    usual_worth = EVENT_WORTH

    def _meaning(self) -> Effects:
        return (Draw(Events(), self.amount),)


@frozen
class RefillHand(Gain):
    """Draw Events up to your Intelligence. Short for a `draw`, but unplayable with a full hand, so it suits a power."""

    draws_events = True
    usual_worth = 0.15

    def possible(self, state: State, play: Play) -> bool:
        return len(state.cards[state.zones.hands[play.subject]]) < intelligence(state, play.subject)

    def _meaning(self) -> Effects:
        return (Draw(Events(), Difference((FullHand(), HandSize(Events())))),)

    def __str__(self) -> str:
        return "draw Events up to your Intelligence"


@frozen
class DiscardEvents(Effect):
    """Discard Events at random: short for a `discard`."""

    amount: AnyAmount

    steady = True
    usual_worth = -EVENT_WORTH

    def _meaning(self) -> Effects:
        return (Discard(Events(), self.amount, True),)


@frozen
class ReshuffleEvents(Effect):
    """Shuffle the Event discards, with this card, back into their deck."""

    commits = True
    reshuffles = True
    usual_worth = 0.0

    def apply(self, state: State, play: Play) -> None:
        card, zones = play.card, state.zones
        if isinstance(card, EventCard) and not card.remains and card in state.cards[zones.played]:
            state.move(card, zones.played, to=zones.events.discards)
        zones.events.reshuffle(state)

    def __str__(self) -> str:
        return "shuffle the Event discards, with this card, back into their deck"


@frozen
class DrawSpaceStuff(Gain):
    """Draw a Space Stuff card."""

    steady = False
    usual_worth = 0.8

    def possible(self, state: State, play: Play) -> bool:
        return decks.has_cards(state, state.zones.stuff)

    def apply(self, state: State, play: Play) -> None:
        decks.draw_space_stuff(state, play.subject)

    def __str__(self) -> str:
        return "draw a Space Stuff card"


@frozen
class ReadySpaceStuff(Effect):
    """Ready all your activated Space Stuff."""

    usual_worth = 0.1

    def possible(self, state: State, play: Play) -> bool:
        return bool(state.cards[state.zones.activated[play.subject]])

    def apply(self, state: State, play: Play) -> None:
        state.move_all(state.zones.activated[play.subject], to=state.zones.ready[play.subject])

    def __str__(self) -> str:
        return "ready all activated Space Stuff"


def _rivals_stuff(state: State, group: int) -> list[SpaceStuff]:
    return [card for rival in state.zones.rivals[group] for card in state.space_stuff(rival)]


@frozen
class DiscardThis(Effect):
    """In a `whenever`: this Event, Space Stuff or Human Tech card leaves play."""

    needs_trigger = True
    usual_worth = 0.0

    def _happen(self, scene: Scene[State]) -> None:
        state, owner, card = scene.state, scene.use.owner, scene.use.card
        mine = [
            each for each in state.lasting if each.card is card and each.play and each.play.group == owner
        ]
        if mine:
            end_lasting(state, next((e for e in mine if e.play and e.play.subject == scene.subject), mine[0]))
        elif isinstance(card, SpaceStuff) and card in state.space_stuff(owner):
            decks.discard_space_stuff(state, owner, card)
        elif isinstance(card, Tech) and card in state.cards[state.zones.discovered]:
            state.move(card, state.zones.discovered, to=state.zones.techs.discards)

    def __str__(self) -> str:
        return "discard this card"


@frozen
class StealSpaceStuff(Aimed):
    """Steal a rival's Space Stuff card."""

    usual_worth = 1.2

    def targets(self, state: State, play: Play) -> Moves:
        return state.menu.choose_card.of(_rivals_stuff(state, play.group))

    def then(self, state: State, play: Play, move: ChooseCard) -> Naming | None:
        return ChooseHolder(state.seat_of(play.group), play.group, move.card, True)

    def __str__(self) -> str:
        return "steal a rival's Space Stuff card"


@frozen
class Cancel(Aimed):
    """It answers the card just announced or, at any other moment, one that is in play.

    What cancels Events may be tried on Human Tech, even if it asks for a keyword.
    """

    target: Literal["event", "space-stuff"]
    keyword: str | None = None

    cancels = True

    def _fits(self, state: State, group: int, card: BoxCard, play: Play | None) -> bool:
        if isinstance(card, SpaceStuff) != (self.target == "space-stuff"):
            return False
        if self.keyword and (
            isinstance(card, SpaceStuff)
            or (isinstance(card, EventCard) and self.keyword not in card.keywords)
        ):
            return False
        return not _is_friendly(state, group, card, play)

    def possible(self, state: State, play: Play) -> bool:
        if not state.announced:
            if self.target == "event" and not state.lasting and not state.cards[state.zones.discovered]:
                return False
            return bool(self.targets(state, play))
        last = state.announced[-1]
        return not last.cancelled and self._fits(state, play.group, last.card, last.play)

    def can_wait(self, moment: Moment) -> bool:
        return True

    def matters(self, state: State, play: Play, moment: Moment) -> bool:
        if state.announced or state.menu.language.awaited:
            return True
        if self.target == "space-stuff":
            return any(
                _is_felt(state, (rival,), card.traits, moment)
                or (
                    card.ally > 0
                    and moment in (Moment.BATTLE_PHASE, Moment.AFTER_ROLL)
                    and _is_on(state, rival)
                )
                for rival in state.zones.rivals[play.group]
                for card in state.space_stuff(rival)
            )
        everyone = state.turn_order
        is_fading = moment is Moment.TURN_END and state.active == everyone[-1]
        for each in self._lasting(state, play.group):
            holders = (each.play.subject,) if each.play else everyone
            if (is_fading and each.card.fades_on) or _is_felt(
                state, holders, each.traits_for(holders[0]), moment
            ):
                return True
        return any(
            _is_felt(state, everyone, tech.traits, moment) for tech in state.cards[state.zones.discovered]
        )

    def aim(self, state: State, play: Play) -> bool:
        return not state.announced and Aimed.aim(self, state, play)

    def apply(self, state: State, play: Play) -> None:
        if not state.announced:
            Aimed.apply(self, state, play)
        elif _succeeds(state, play.group, state.announced[-1].card):
            state.announced = (*state.announced[:-1], evolve(state.announced[-1], cancelled=True))

    def targets(self, state: State, play: Play) -> Moves:
        group, choose = play.group, state.menu.choose_card
        if self.target == "space-stuff":
            return choose.of(_rivals_stuff(state, group))
        moves = choose.of([each.card for each in self._lasting(state, group)])
        return moves | choose.of(state.cards[state.zones.discovered])

    def _lasting(self, state: State, group: int) -> list[Lasting]:
        return [e for e in state.lasting if not e.caused_roll and self._fits(state, group, e.card, e.play)]

    def then(self, state: State, play: Play, move: ChooseCard) -> Naming | None:
        if isinstance(move.card, Tech):
            return None
        return ChooseHolder(state.seat_of(play.group), play.group, move.card, False)

    def hit(self, state: State, play: Play, move: ChooseCard) -> None:
        assert isinstance(move.card, Tech)
        if _succeeds(state, play.group, move.card):
            state.move(move.card, state.zones.discovered, to=state.zones.techs.discards)

    def __str__(self) -> str:
        if self.target == "space-stuff":
            return "cancel a rival's Space Stuff card"
        kind = f"{self.keyword} Event" if self.keyword else "Event"
        return f"cancel a hostile {kind}, or a Human Tech card on a roll of {TECH_CANCELLED_ON}+"


def _is_on(state: State, group: int) -> bool:
    """Whether the group is in the battle or, outside one, has the turn."""
    battle = state.battle
    return group in (battle.attacker, battle.defender) if battle else group == state.active


def _is_felt(state: State, holders: tuple[int, ...], traits: tuple[Trait, ...], moment: Moment) -> bool:
    """Whether one of the traits may do something for or to a holder before the next offer."""
    for trait in traits:
        if moment in trait.felt_at and (moment is not Moment.TURN_START or state.active in holders):
            return True
        for holder in holders if moment in FIGHT_MOMENTS else ():
            if not _is_on(state, holder):
                continue
            if moment is Moment.AFTER_ROLL:
                if sways(state, holder, trait, -1):
                    return True
            elif any(side.abilities & _ROLLING for side in added_by(state, holder, trait)):
                return True
    return False


def _is_friendly(state: State, group: int, card: BoxCard, play: Play | None) -> bool:
    """Whether `group` or a partner chose to play the card. Nobody chooses a Play Immediately Event."""
    forced = isinstance(card, EventCard) and card.timing is Timing.IMMEDIATELY
    return play is not None and play.group in state.zones.partners[group] and not forced


def _succeeds(state: State, group: int, card: BoxCard) -> bool:
    if isinstance(card, Tech):
        die = D6.roll(state)
        state.emit(events.CancelRolled, group, card, die)
        if die < TECH_CANCELLED_ON:
            return False
    state.emit(events.CardCancelled, group, card)
    return True


@frozen
class ChooseHolder(Naming):
    """The group says whose copy of a card in play it steals or cancels."""

    card: BoxCard
    steals: bool

    def _lasting(self, state: State) -> dict[int, Lasting]:
        """The copies that can be cancelled, by the group that they lie on."""
        return {
            each.play.subject if each.play else self.group: each
            for each in state.lasting
            if each.card is self.card
            and not each.caused_roll
            and not _is_friendly(state, self.group, each.card, each.play)
        }

    def moves(self, state: State) -> Moves:
        holders = [rival for rival in state.zones.rivals[self.group] if self.card in state.space_stuff(rival)]
        return state.menu.choose_group.of(holders or self._lasting(state))

    def hit(self, state: State, move: ChooseGroup) -> None:
        if not self.steals:
            state.emit(events.CardCancelled, self.group, self.card)
        if not isinstance(self.card, SpaceStuff):
            end_lasting(state, self._lasting(state)[move.group])
        elif self.steals:
            decks.steal_space_stuff(state, self.group, self.card, move.group)
        else:
            decks.discard_space_stuff(state, move.group, self.card)

    def _question(self) -> str:
        return f"Whose {self.card} do you {'steal' if self.steals else 'cancel'}?"
