"""The order of events when cards and battles interrupt one another.

A card can bring counters, counters bring a battle out of turn, and each fight of a battle allows more cards.
The tasks of that circle are here, in that order. What they do to the table is in the other chapters.
"""

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content import occasions
from siegekit.conquest.content.entries import EventCard, Playable, Power, ResistanceCounter, SpaceStuff, Tech
from siegekit.conquest.content.keywords import (
    AFTER_ROLL,
    ANNOUNCEMENT,
    BATTLE_PHASE,
    BEFORE_ROLL,
    COMMAND,
    FIGHT_MOMENTS,
    REVEAL,
    TURN_END,
    TURN_START,
    Ability,
    Moment,
    Trigger,
)
from siegekit.conquest.content.vocabulary import Effect, is_plain
from siegekit.conquest.moves import Activate, ChooseGroup, Engage, PlayEvent, ScrapFactory, UsePower
from siegekit.conquest.rules import battles
from siegekit.conquest.rules.aliens import ChooseCasualty, fire_barrage
from siegekit.conquest.rules.base import GroupDecision, taking_effect, trigger
from siegekit.conquest.rules.counters import launch, ship_in_harbour
from siegekit.conquest.rules.decks import discard_resistance
from siegekit.conquest.rules.locations import explore, scrap_factory
from siegekit.conquest.rules.plays import Settle, leading_effect
from siegekit.conquest.rules.sides import (
    is_super_attack,
    is_undecided,
    is_under_barrage,
    note_causes,
    roll_missing_dice,
    sides,
)
from siegekit.conquest.rules.timing import has_pressing_play, play_moves, polled, possible_plays, spending
from siegekit.conquest.state import Announcement, Battle, BattleKind, Play, Raid, State
from siegekit.kernel import Moves, Step, Window
from siegekit.kernel.cards import announce
from siegekit.kernel.table import Polling

PlayMove = PlayEvent | Activate | UsePower | ScrapFactory
_WORDS = {
    COMMAND: "the Command phase ends",
    TURN_START: "a turn starts",
    BATTLE_PHASE: "a Battle phase starts",
    TURN_END: "a turn ends",
    REVEAL: "the fight begins",
    BEFORE_ROLL: "the Fight dice are about to be rolled",
    AFTER_ROLL: "the fight round is about to be resolved",
}


@frozen
class Poll(Polling):
    """Offer every group a play, in order of priority. Each play starts the offers again.

    The offers after the roll begin with that roll, so a card that adds a die is answered with it on the table.
    """

    moment: Moment
    passes: int = 0
    """How many groups have had their offer already."""

    def parties(self, state: State) -> tuple[int, ...]:
        return polled(state, self.moment, self.passes)

    def window(self, state: State, party: int) -> "Respond":
        card = state.announced[-1].card if state.announced else None
        return Respond(state.seat_of(party), party, self.moment, card)

    def has_play(self, state: State, party: int) -> bool:
        return has_pressing_play(state, party, self.moment)

    def run(self, state: State) -> None:
        if self.moment in FIGHT_MOMENTS:
            if not is_undecided(state):
                return
            if not self.passes and self.moment is AFTER_ROLL:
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


def make_play(state: State, group: int, move: PlayMove, moment: Moment) -> None:
    """Pay for a card or power. The price is lost even if the card is cancelled."""
    if isinstance(move, ScrapFactory):
        scrap_factory(state, group, move.space)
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
    elif isinstance(card, Power) and card.once:
        state.spent += (spending(group, card),)
    if len(plays) > 1:
        state.push(ChooseSubject(state.seat_of(group), group, card, tuple(play.subject for play in plays)))
    else:
        declare(state, card, plays[0])


@frozen
class ChooseSubject(GroupDecision):
    """A bystander to a fight between two rivals says on which of them its card is played."""

    card: Playable
    rivals: tuple[int, ...]

    def moves(self, state: State) -> Moves:
        return state.menu.choose_group.of(self.rivals)

    def apply(self, state: State, move: ChooseGroup) -> None:
        declare(state, self.card, Play(self.group, move.group, self.card))

    def _question(self) -> str:
        return f"On which rival do you play {self.card}?"


def declare(state: State, card: Playable, play: Play) -> None:
    """A card is announced first, with its target. A power takes effect at once."""
    state.emit(events.CardPlayed, play.group, card, play.subject)
    if isinstance(card, (EventCard, SpaceStuff)):
        state.push(Announce(card, play))
        leading = card.effects[leading_effect(card)] if card.effects else None
        if isinstance(leading, Effect) and is_plain(leading):
            leading.aim(state, play)
    else:
        state.push(*taking_effect(card.effects, play), MeetCounters())


@frozen
class Announce(Step):
    card: EventCard | SpaceStuff
    play: Play

    def run(self, state: State) -> None:
        proclaim(state, self.card, self.play)


def proclaim(state: State, card: EventCard | SpaceStuff | Tech, play: Play | None) -> None:
    """Read a card out. Cancels may answer it, and one another, before it takes effect."""
    state.announced += (Announcement(card, play),)
    state.targets += (state.aim,)
    state.aim = None
    state.push(Poll(ANNOUNCEMENT), Settle(), MeetCounters())


@frozen
class DrawResistanceEvent(Step):
    def run(self, state: State) -> None:
        for card in state.zones.resistance_events.draw(state, 1, to=state.zones.resistance_played):
            state.emit(events.ResistanceEventDrawn, card)
            proclaim(state, card, None)


def _must_wait(state: State) -> bool:
    """A running battle is finished first, and so is a card that has been announced."""
    return state.battle is not None or bool(state.announced)


@frozen
class MeetCounters(Step):
    """Fight whatever has appeared among aliens, group by group in order of priority."""

    engaged: str | None = None
    """A space whose own battle is about to begin, and will take in its counters."""

    def run(self, state: State) -> None:
        if not (state.surprises or state.raids) or _must_wait(state):
            return
        if state.raids:
            state.push(MeetCaptain(), self)
            return
        met = [space for space in state.surprises if state.groups_in(space)]
        state.surprises = tuple(space for space in met if state.spaces[space].defenders)
        for group in state.turn_order:
            if _surprised(state, group, self.engaged):
                state.push(ChooseSurprise(state.seat_of(group), group, self.engaged), self)
                return


def _surprised(state: State, group: int, engaged: str | None) -> list[str]:
    return [space for space in state.surprises if space != engaged and state.occupies(group, space)]


@frozen
class ChooseSurprise(GroupDecision):
    """The group picks which of its surprised spaces fights next."""

    engaged: str | None = None

    skip_if_forced = True

    def moves(self, state: State) -> Moves:
        return state.menu.engage.of(_surprised(state, self.group, self.engaged))

    def apply(self, state: State, move: Engage) -> None:
        state.push(BeginBattle(BattleKind.SURPRISE, move.space, self.group))
        explore(state, self.group, move.space)

    def _question(self) -> str:
        return "Counters have appeared among your aliens. Where do you fight first?"


@frozen
class MeetCaptain(Step):
    """The Captain's counter strikes its next space, or goes back to the cup."""

    def run(self, state: State) -> None:
        if not state.raids or _must_wait(state):
            return
        if _targets(state):
            state.push(DirectCaptain(state.seat_of(state.first_player), state.first_player), self)
        else:
            state.move(state.raids[0].counter, state.zones.deployed, to=state.zones.cup)
            state.raids = state.raids[1:]


def _targets(state: State) -> list[str]:
    return [space for space in state.raids[0].spaces if state.groups_in(space)]


@frozen
class DirectCaptain(GroupDecision):
    """The first player picks the space where the Captain next fights a round, with each group there."""

    skip_if_forced = True

    def moves(self, state: State) -> Moves:
        return state.menu.engage.of(_targets(state))

    def apply(self, state: State, move: Engage) -> None:
        raid, groups = state.raids[0], state.groups_in(move.space)
        rest = tuple(space for space in raid.spaces if space != move.space)
        state.raids = (Raid(raid.counter, rest), *state.raids[1:])
        state.push(*[BeginBattle(BattleKind.CAPTAIN, move.space, g, None, raid.counter) for g in groups])
        explore(state, groups[0], move.space)

    def _question(self) -> str:
        return "Which space does the Captain strike next?"


@frozen
class BeginBattle(Step):
    kind: BattleKind
    space: str
    attacker: int
    defender: int | None = None
    captain: ResistanceCounter | None = None

    def run(self, state: State) -> None:
        if state.occupies(self.attacker, self.space):
            battle = state.battle = Battle(self.kind, self.space, self.attacker, self.defender)
            state.emit(events.BattleBegan, self.attacker, self.space, self.defender)
            if self.captain:
                battles.face(state, self.captain)
            if self.captain or self.defender is not None:
                state.push(BeginRound(True))
            else:
                battle.waiting = state.spaces[self.space].defenders
                state.push(NextFight())


@frozen
class NextFight(Step):
    """Counters and ships come first, then one fight for each point of Resistance."""

    def run(self, state: State) -> None:
        battle = state.fight
        if not (state.occupies(battle.attacker, battle.space) and battles.fights_remain(state)):
            state.push(battles.EndBattle())
        elif battle.waiting:
            state.push(
                battles.ChooseCounter(state.seat_of(battle.attacker), battle.attacker), BeginRound(True)
            )
        else:
            battle.coastal = battles.comes_by_sea(state)
            state.push(DrawResistance(), BeginRound(True))


@frozen
class DrawResistance(Step):
    """Draw cards for the fight until one is not a hero. If the deck runs dry first, the humans lose it."""

    def run(self, state: State) -> None:
        battle = state.fight
        is_first = not battle.counter and all(card.hero for card in state.cards[state.zones.fighting])
        deck = state.resistance_deck
        if not deck.restock(state):
            battle.routed = is_first
            return
        (card,) = state.draw(1, deck.pile, to=state.zones.fighting)
        state.emit(events.ResistanceRevealed, card)
        if card.captain and is_super_attack(state):
            return
        if card.hero:
            state.push(self)
            battle.heroes += 1
            if battle.heroes == 2 and state.options.cooperative:
                state.push(DrawResistanceEvent())
        elif card.ship and is_first and (ship := ship_in_harbour(state, card.ship)):
            discard_resistance(state, (card,), state.zones.fighting)
            launch(state, ship, battle.space)
            battle.counter = ship
            battle.beaten += 1
        if card.revealed:
            play = Play(battle.attacker, battle.attacker, None, battle.space)
            state.push(*taking_effect(card.revealed, play, card))


@frozen
class BeginRound(Step):
    """The first round of a fight opens with a chance to answer what has been revealed."""

    is_first: bool

    def run(self, state: State) -> None:
        state.push(OpenFire(self.is_first))
        if self.is_first:
            battle = state.fight
            state.push(Poll(REVEAL))
            if battle.defender is not None:
                announce(state, occasions.FightStart, battle.defender, battle.space)
            announce(state, occasions.FightStart, battle.attacker, battle.space)


@frozen
class OpenFire(Step):
    """Barrage, then the dice with a chance to play before and after them, then the result."""

    just_polled: bool

    def run(self, state: State) -> None:
        state.push(Poll(AFTER_ROLL), ResolveRound())
        has_barrage = is_undecided(state) and is_under_barrage(state)
        if has_barrage or not self.just_polled:
            state.push(Poll(BEFORE_ROLL))
        if has_barrage:
            note_causes(state, state.fight.attacker, *sides(state), Ability.BARRAGE)
            fire_barrage(state, state.fight.space)


@frozen
class ResolveRound(Step):
    def run(self, state: State) -> None:
        battle = state.fight
        if battle.routed and state.occupies(battle.attacker, battle.space):
            _win_fight(state)
        elif not is_undecided(state):
            state.push(battles.EndBattle())
        else:
            lead, beaten = battles.compare_totals(state)
            if lead > 0 and battle.defender is None:
                _win_fight(state)
                return
            battles.end_round(state)
            state.push(OfferEscape(BeginRound(False)))
            loser = battle.attacker if lead < 0 else battle.defender
            if lead and loser is not None and not beaten.shielded:
                state.push(ChooseCasualty(state.seat_of(loser), loser, battle.space))


def _win_fight(state: State) -> None:
    battles.defeat_resistance(state)
    state.push(OfferEscape(NextFight()) if battles.fights_remain(state) else NextFight())
    battle = state.fight
    announce(state, occasions.Victory, battle.attacker, battle.space)
    trigger(state, battle.attacker, Trigger.VICTORY)


@frozen
class OfferEscape(Step):
    """After a round that settles nothing, the attacker and then a defending group may escape."""

    otherwise: BeginRound | NextFight

    def run(self, state: State) -> None:
        battle = state.fight
        if battle.kind is BattleKind.CAPTAIN or not is_undecided(state):
            state.push(battles.EndBattle())
            return
        state.push(self.otherwise)
        if battle.defender is not None:
            state.push(battles.StayOrEscape(state.seat_of(battle.defender), battle.defender))
        state.push(battles.StayOrEscape(state.seat_of(battle.attacker), battle.attacker))
