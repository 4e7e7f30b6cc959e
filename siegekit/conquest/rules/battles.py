"""What happens in a battle: facing the resistance, comparing totals, escaping and taking the field."""

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content import occasions
from siegekit.conquest.content.entries import ResistanceCounter, Ship
from siegekit.conquest.content.keywords import Duration, Trigger
from siegekit.conquest.content.odds import Side, margin
from siegekit.conquest.moves import Escape, Fight
from siegekit.conquest.options import Options
from siegekit.conquest.rules import counters
from siegekit.conquest.rules.aliens import relocate
from siegekit.conquest.rules.base import GroupDecision, trigger
from siegekit.conquest.rules.decks import discard_resistance
from siegekit.conquest.rules.locations import ClaimConquest, Ordinary, can_take_marker, conquer
from siegekit.conquest.rules.sides import is_undecided, sides
from siegekit.conquest.state import Battle, BattleKind, Space, State
from siegekit.kernel import D6, PASSING, Moves, Step
from siegekit.kernel.cards import announce


def is_coastal(options: Options, space: Space) -> bool:
    """Whether every card drawn in `space` is coastal, with no roll."""
    return options.apocalypse and space.location is not None and space.location.coastal


def face(state: State, counter: ResistanceCounter | Ship) -> None:
    """Begin a fight with a counter. Any card that joins it is coastal if the counter or the location is."""
    battle = state.fight
    battle.counter = counter
    battle.coastal = is_coastal(state.options, state.spaces[battle.space]) or isinstance(counter, Ship)
    state.emit(events.ResistanceRevealed, counter)


def fights_remain(state: State) -> bool:
    battle = state.fight
    cards = state.spaces[battle.space].resistance if battle.kind is BattleKind.LOCATION else 0
    return battle.beaten < cards or bool(battle.waiting)


def comes_by_sea(state: State) -> bool:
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
        face(state, move.counter)

    def _question(self) -> str:
        return "Which counter do you fight next?"


def compare_totals(state: State) -> tuple[int, Side]:
    """The attacker's margin in this round, with the side that lost unless it is 0."""
    battle = state.fight
    assert battle.dice is not None
    ours, theirs = sides(state)
    our_die, their_die = ours.best(battle.dice[0]), theirs.best(battle.dice[1])
    lead = margin(ours, our_die, theirs, their_die)
    result = "wins" if lead > 0 else "loses" if lead < 0 else "ties"
    strengths = ours.strength, theirs.strength
    state.emit(events.RoundResolved, battle.attacker, strengths, (our_die, their_die), result)
    return lead, theirs if lead > 0 else ours


def end_round(state: State) -> None:
    """The dice are taken up, and boosts for one round end."""
    battle = state.fight
    battle.dice = None
    battle.rounds += 1
    _expire(battle, Duration.ROUND)


def _expire(battle: Battle, duration: Duration) -> None:
    if battle.boons:
        battle.boons = tuple([boon for boon in battle.boons if boon.lasts is not duration])


def defeat_resistance(state: State) -> None:
    """The attacker has won the fight."""
    battle = state.fight
    counter, cards = battle.counter, state.cards[state.zones.fighting]
    state.emit(events.ResistanceDefeated, battle.attacker, (counter, *cards) if counter else cards)
    _end_fight(state)
    if counter is None:
        battle.beaten += 1
    elif battle.kind is not BattleKind.CAPTAIN:
        counters.defeat_counter(state, battle.attacker, counter, battle.space)


def _end_fight(state: State) -> None:
    battle, zones = state.fight, state.zones
    for zone in (zones.borrowed, zones.fighting):
        if cards := state.cards[zone]:
            discard_resistance(state, cards, zone)
    battle.counter, battle.coastal, battle.heroes, battle.routed = None, False, 0, False
    end_round(state)
    battle.rounds = 0
    _expire(battle, Duration.FIGHT)


@frozen
class StayOrEscape(Ordinary):
    """All of the group's aliens in the battle may leave for one adjacent space."""

    skip_if_forced = True

    def choices(self, state: State) -> Moves:
        moves = PASSING
        if is_undecided(state):
            for space in state.zones.board.neighbours(state.fight.space):
                there = state.spaces[space]
                is_calm = there.location is not None and there.resistance == 0
                if is_calm or there.landing_site_of == self.group or state.occupies(self.group, space):
                    moves |= state.menu.escape[space]
        return moves

    def choose(self, state: State, move: Escape) -> None:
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
        winner = battle.attacker if state.occupies(battle.attacker, space) else battle.defender
        if winner is None or not state.occupies(winner, space):
            return
        if battle.kind is BattleKind.ALIENS:
            if can_take_marker(state, winner, space):
                state.push(ClaimConquest(state.seat_of(winner), winner, space))
            announce(state, occasions.Victory, winner, space)
            trigger(state, winner, Trigger.VICTORY)
        elif battle.kind is BattleKind.LOCATION and 0 < state.spaces[space].resistance <= battle.beaten:
            if state.options.optional_markers:
                state.push(ClaimConquest(state.seat_of(winner), winner, space, True))
            else:
                conquer(state, winner, space)
