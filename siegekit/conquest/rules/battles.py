"""A battle is a series of fights, and a fight is a series of rounds."""

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content.entries import ResistanceCounter, Ship
from siegekit.conquest.content.odds import Ability, margin
from siegekit.conquest.content.traits import Trigger
from siegekit.conquest.content.vocabulary import Duration
from siegekit.conquest.moves import Escape, Fight
from siegekit.conquest.rules import counters, plays
from siegekit.conquest.rules.aliens import ChooseCasualty, fire_barrage, relocate
from siegekit.conquest.rules.base import GroupDecision, taking_effect, trigger
from siegekit.conquest.rules.decks import discard_resistance, draw
from siegekit.conquest.rules.locations import ClaimConquest, conquer, has_rival_marker
from siegekit.conquest.rules.sides import is_undecided, note_barrage, sides
from siegekit.conquest.rules.timing import Moment
from siegekit.conquest.state import Battle, BattleKind, Play, State
from siegekit.kernel import D6, PASSING, Moves, Step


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
                _face(state, self.captain)
            if self.captain or self.defender is not None:
                state.push(BeginRound(True))
            else:
                battle.waiting = state.spaces[self.space].defenders
                state.push(NextFight())


def _face(state: State, counter: ResistanceCounter | Ship) -> None:
    """Begin a fight with a counter. Any card that joins it is coastal if the counter or the location is."""
    battle = state.fight
    location = state.spaces[battle.space].location
    battle.counter = counter
    battle.coastal = isinstance(counter, Ship) or bool(
        state.options.apocalypse and location and location.coastal
    )
    state.emit(events.ResistanceRevealed, counter)


def _fights_remain(state: State) -> bool:
    battle = state.fight
    cards_remain = (
        battle.kind is BattleKind.LOCATION and battle.beaten < state.spaces[battle.space].resistance
    )
    return cards_remain or bool(battle.waiting)


@frozen
class NextFight(Step):
    """Counters and ships come first, then one fight for each point of Resistance."""

    def run(self, state: State) -> None:
        battle = state.fight
        if not (state.occupies(battle.attacker, battle.space) and _fights_remain(state)):
            state.push(EndBattle())
        elif battle.waiting:
            state.push(ChooseCounter.of(state, battle.attacker), BeginRound(True))
        else:
            battle.coastal = _comes_by_sea(state)
            state.push(DrawResistance(), BeginRound(True))


def _comes_by_sea(state: State) -> bool:
    location = state.spaces[state.fight.space].location
    if location is None or not state.options.apocalypse:
        return False
    if location.coastal or not location.coastal_roll:
        return location.coastal
    die = D6.roll(state)
    state.emit(events.CoastRolled, die, die >= location.coastal_roll)
    return die >= location.coastal_roll


@frozen
class ChooseCounter(GroupDecision):
    """The attacker picks the counter or ship to fight next."""

    skip_if_forced = True

    def moves(self, state: State) -> Moves:
        return state.menu.fight.of(state.fight.waiting)

    def apply(self, state: State, move: Fight) -> None:
        _face(state, move.counter)

    def _question(self) -> str:
        return "Which counter do you fight next?"


def _has_full_resistance(state: State) -> bool:
    return bool(state.fight.counter) or any(not card.hero for card in state.cards[state.zones.fighting])


@frozen
class DrawResistance(Step):
    """Draw cards for the fight until one is not a hero. If the deck runs dry first, the humans lose it."""

    def run(self, state: State) -> None:
        battle, is_first = state.fight, not _has_full_resistance(state)
        card = draw(state, state.resistance_deck, to=state.zones.fighting)
        if card is None:
            battle.routed = is_first
            return
        state.emit(events.ResistanceRevealed, card)
        if card.hero:
            state.push(self)
            battle.heroes += 1
            if battle.heroes == 2 and state.options.cooperative:
                state.push(plays.DrawResistanceEvent())
        elif card.ship and is_first and (ship := counters.ship_in_harbour(state, card.ship)):
            discard_resistance(state, (card,), state.zones.fighting)
            counters.launch(state, ship, battle.space)
            battle.counter, battle.waiting = ship, (ship,)
            battle.beaten += 1
        if card.revealed:
            state.push(
                *taking_effect(card.revealed, Play(battle.attacker, battle.attacker, None, battle.space))
            )


@frozen
class BeginRound(Step):
    """The first round of a fight opens with a chance to answer what has been revealed."""

    is_first: bool

    def run(self, state: State) -> None:
        if self.is_first:
            state.push(plays.Poll(Moment.REVEAL), OpenFire(True))
        else:
            state.push(OpenFire(False))


@frozen
class OpenFire(Step):
    """Barrage, then the dice with a chance to play before and after them, then the result."""

    just_polled: bool

    def run(self, state: State) -> None:
        state.push(plays.Poll(Moment.AFTER_ROLL), ResolveRound())
        has_barrage = is_undecided(state) and Ability.BARRAGE in sides(state)[1].abilities
        if has_barrage or not self.just_polled:
            state.push(plays.Poll(Moment.BEFORE_ROLL))
        if has_barrage:
            note_barrage(state)
            fire_barrage(state, state.fight.space)


@frozen
class ResolveRound(Step):
    def run(self, state: State) -> None:
        battle = state.fight
        if battle.routed and state.occupies(battle.attacker, battle.space):
            _win_fight(state)
        elif not is_undecided(state):
            state.push(EndBattle())
        else:
            _compare_totals(state)


def _compare_totals(state: State) -> None:
    battle = state.fight
    assert battle.dice is not None
    ours, theirs = sides(state)
    our_die, their_die = ours.best(battle.dice[0]), theirs.best(battle.dice[1])
    lead = margin(ours, our_die, theirs, their_die)
    result = "wins" if lead > 0 else "loses" if lead < 0 else "ties"
    state.emit(
        events.RoundResolved, battle.attacker, (ours.strength, theirs.strength), (our_die, their_die), result
    )
    if lead > 0 and battle.defender is None:
        _win_fight(state)
        return
    battle.dice = None
    _expire(state, Duration.ROUND)
    state.push(OfferEscape(BeginRound(False)))
    loser, side = (battle.attacker, ours) if lead < 0 else (battle.defender, theirs)
    if lead and loser is not None and not side.shielded:
        state.push(ChooseCasualty.of(state, loser, battle.space))


def _expire(state: State, *durations: Duration) -> None:
    battle = state.fight
    if battle.boons:
        battle.boons = tuple(boon for boon in battle.boons if boon.lasts not in durations)


def _win_fight(state: State) -> None:
    battle = state.fight
    counter, cards = battle.counter, state.cards[state.zones.fighting]
    state.emit(events.ResistanceDefeated, battle.attacker, (counter, *cards) if counter else cards)
    _end_fight(state)
    if counter is None:
        battle.beaten += 1
    elif battle.kind is not BattleKind.CAPTAIN:
        counters.defeat_counter(state, battle.attacker, counter, battle.space)
        if counter not in state.cards[state.zones.damaged]:
            at = battle.waiting.index(counter)
            battle.waiting = battle.waiting[:at] + battle.waiting[at + 1 :]
    state.push(OfferEscape(NextFight()) if _fights_remain(state) else EndBattle())
    trigger(state, battle.attacker, Trigger.VICTORY)


def _end_fight(state: State) -> None:
    battle, zones = state.fight, state.zones
    if state.cards[zones.borrowed]:
        discard_resistance(state, state.cards[zones.borrowed], zones.borrowed)
    discard_resistance(state, state.cards[zones.fighting], zones.fighting)
    battle.counter, battle.coastal, battle.heroes, battle.routed, battle.dice = None, False, 0, False, None
    _expire(state, Duration.ROUND, Duration.FIGHT)


@frozen
class OfferEscape(Step):
    """After a round that settles nothing, the attacker and then a defending group may escape."""

    otherwise: BeginRound | NextFight

    def run(self, state: State) -> None:
        battle = state.fight
        if battle.kind is BattleKind.CAPTAIN or not is_undecided(state):
            state.push(EndBattle())
            return
        state.push(self.otherwise)
        if battle.defender is not None:
            state.push(StayOrEscape.of(state, battle.defender))
        state.push(StayOrEscape.of(state, battle.attacker))


@frozen
class StayOrEscape(GroupDecision):
    """All of the group's aliens in the battle may leave for one adjacent space."""

    skip_if_forced = True

    def moves(self, state: State) -> Moves:
        moves = PASSING
        if is_undecided(state):
            for space in state.zones.board.neighbours(state.fight.space):
                there = state.spaces[space]
                is_calm = there.location is not None and there.resistance == 0
                if is_calm or there.landing_site_of == self.group or state.occupies(self.group, space):
                    moves |= state.menu.escape[space]
        return moves

    def apply(self, state: State, move: Escape) -> None:
        for alien in state.aliens_in(self.group, state.fight.space):
            relocate(state, self.group, alien, move.space)
        state.emit(events.Escaped, self.group, move.space)

    def _question(self) -> str:
        return "Do you escape, or pass and fight on?"


@frozen
class EndBattle(Step):
    """Clear the table, and let aliens that hold the field take what they have won."""

    def run(self, state: State) -> None:
        battle = state.fight
        space = battle.space
        _end_fight(state)
        state.battle = None
        standing = [
            g for g in (battle.attacker, battle.defender) if g is not None and state.occupies(g, space)
        ]
        if not standing:
            return
        winner = standing[0]
        if battle.kind is BattleKind.ALIENS:
            if has_rival_marker(state, winner, space):
                state.push(ClaimConquest.of(state, winner, space))
            trigger(state, winner, Trigger.VICTORY)
        elif battle.kind is BattleKind.LOCATION and 0 < state.spaces[space].resistance <= battle.beaten:
            conquer(state, winner, space)
