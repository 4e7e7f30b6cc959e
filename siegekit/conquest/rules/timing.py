"""When a card or power may be used, and on whom."""

from siegekit.conquest.content.entries import EventCard, Playable, Power
from siegekit.conquest.content.keywords import (
    ACTION,
    AFTER_ROLL,
    ANNOUNCEMENT,
    BATTLE_PHASE,
    BEFORE_ROLL,
    COMMAND,
    FIGHT_MOMENTS,
    FIGHT_TIMINGS,
    HOSTILE_TIMINGS,
    REVEAL,
    TURN_END,
    TURN_START,
    Moment,
    Timing,
)
from siegekit.conquest.content.vocabulary import Effect, is_plain, verbs_in
from siegekit.conquest.rules.base import can_happen
from siegekit.conquest.rules.locations import scrap_moves
from siegekit.conquest.rules.sides import is_under_barrage, sides
from siegekit.conquest.state import Play, State
from siegekit.conquest.zones import Zones
from siegekit.kernel import Moves
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import AnyEffect, CardUse, SpentTrigger
from siegekit.kernel.table import clockwise

_TIMINGS = {
    COMMAND: frozenset({Timing.COMMAND}),
    TURN_START: frozenset({Timing.RIVAL_TURN}),
    ACTION: frozenset({Timing.ACTION}),
    BATTLE_PHASE: frozenset({Timing.OWN_BATTLES, Timing.RIVAL_BATTLES}),
    TURN_END: frozenset({Timing.TURN_END}),
    **dict.fromkeys(FIGHT_MOMENTS, FIGHT_TIMINGS),
}

Involved = tuple[int | None, int | None]
"""The attacker and the defender of the battle; outside one, the group whose turn it is."""


def _subjects(zones: Zones, group: int, card: Playable, moment: Moment, involved: Involved) -> list[int]:
    """Whom the card could befall if `group` used it at `moment`."""
    if moment is ANNOUNCEMENT:
        return [group] if card.cancels else []
    if card.timing is Timing.ANY_TIME:
        return [group]
    if card.timing not in _TIMINGS[moment]:
        return []
    if card.timing in HOSTILE_TIMINGS:
        return [rival for rival in zones.rivals[group] if rival in involved]
    if group in involved or moment is COMMAND:
        return [group]
    helps = card.timing is Timing.FRIENDLY_FIGHT
    return [partner for partner in zones.partners[group] if helps and partner in involved]


class _Opening:
    """A card or power whose timing fits: its price, what it asks for, and the ways in which a group might use it."""

    __slots__ = ("actions", "card", "foe", "menace", "plays", "verb")

    def __init__(self, zones: Zones, card: Playable, plays: list[Play]) -> None:
        self.card, self.plays = card, plays
        self.menace, self.actions = card.menace, card.actions
        self.foe = None if card.against == "any" else card.against
        self.verb = zones.first_verbs.get(card)

    def works(self, state: State, play: Play) -> bool:
        """Whether the subject's foe is of the kind that the card asks for, and its first effect is possible."""
        if self.foe and self.foe not in sides(state)[play.subject == state.fight.attacker].kinds:
            return False
        if self.verb is not None:
            return self.verb.possible(state, play)
        return not self.card.effects or can_happen(state, self.card.effects[0], play)


@remembered(most=2048)
def _openings(
    zones: Zones, group: int, moment: Moment, attacker: int | None, defender: int | None
) -> dict[Playable, _Opening]:
    """The cards and powers whose timing fits."""
    return {
        card: _Opening(zones, card, [Play(group, subject, card) for subject in subjects])
        for card in zones.playables
        if (subjects := _subjects(zones, group, card, moment, (attacker, defender)))
    }


def _openings_now(state: State, group: int, moment: Moment) -> dict[Playable, _Opening]:
    if (battle := state.battle) is None:
        return _openings(state.zones, group, moment, state.active, None)
    return _openings(state.zones, group, moment, battle.attacker, battle.defender)


def _may_press(card: Playable, moment: Moment, is_calm: bool, can_cancel: bool) -> bool:
    if card.cancels:
        return can_cancel and not is_calm
    return _remains(card) or not (is_calm and all(_can_wait(effect, moment) for effect in card.effects))


@remembered
def _can_wait(effect: AnyEffect, moment: Moment) -> bool:
    return all(verb.can_wait(moment) for verb in verbs_in(effect))


def _remains(card: Playable) -> bool:
    return isinstance(card, EventCard) and card.remains


def _is_calm(state: State, moment: Moment) -> bool:
    """Whether the Fight dice come next, with no Barrage first and no Event that they could put beyond cancelling."""
    if moment is not REVEAL and moment is not BEFORE_ROLL:
        return False
    for lasting in state.lasting:
        if not lasting.caused_roll:
            return False
    return moment is BEFORE_ROLL or not is_under_barrage(state)


@remembered(most=4096)
def _concerned(
    zones: Zones,
    first: int,
    passes: int,
    moment: Moment,
    attacker: int | None,
    defender: int | None,
    is_calm: bool,
    cancellers: tuple[int, ...] | None,
) -> tuple[int, ...]:
    """`cancellers` have something to cancel; with `None`, everyone may have."""
    groups = []
    for group in clockwise(first, len(zones.seats))[passes:]:
        can_cancel = cancellers is None or group in cancellers
        if any(
            _may_press(card, moment, is_calm, can_cancel)
            for card in _openings(zones, group, moment, attacker, defender)
        ):
            groups.append(group)
    return tuple(groups)


def polled(state: State, moment: Moment, passes: int) -> tuple[int, ...]:
    """The groups after the first `passes` that, for all that is public, may have reason to play at `moment`."""
    zones = state.zones
    if state.menu.scrap and state.active is not None and scrap_moves(state, state.active):
        return state.turn_order[passes:]
    cancellers: tuple[int, ...] | None = None
    if moment is ANNOUNCEMENT:
        news = state.announced[-1]
        if news.cancelled:
            return ()
        if news.play is not None and news.card not in zones.immediate:
            cancellers = zones.rivals[news.play.group]
    elif not (zones.rivals[0] or state.lasting or state.cards[zones.discovered]):
        cancellers = ()
    is_calm = moment in FIGHT_MOMENTS and _is_calm(state, moment)
    battle = state.battle
    attacker, defender = battle.attacker if battle else state.active, battle.defender if battle else None
    return _concerned(zones, state.first_player, passes, moment, attacker, defender, is_calm, cancellers)


def possible_plays(state: State, group: int, card: Playable, moment: Moment) -> list[Play]:
    """The ways in which `group` can use a card that is on offer now."""
    opening = _openings_now(state, group, moment)[card]
    plays = opening.plays
    return plays if len(plays) == 1 else [play for play in plays if opening.works(state, play)]


def _is_close(state: State, group: int) -> bool:
    """Close Rivals: in another group's turn, only its two neighbours may play Events."""
    count = len(state.races)
    return state.active is None or (group - state.active) % count in (0, 1, count - 1)


def spending(group: int, power: Power) -> SpentTrigger:
    """The record that a group has used a power that it may use only once."""
    return SpentTrigger(CardUse(group, group, group, power), 0, power.once or "")


def _unspent(state: State, group: int, powers: tuple[Power, ...]) -> tuple[Power, ...]:
    return tuple([power for power in powers if spending(group, power) not in state.spent])


def _held(state: State, group: int) -> tuple[Playable, ...]:
    zones, cards = state.zones, state.cards
    powers = zones.powers[state.races[group]]
    if state.spent:
        powers = _unspent(state, group, powers)
    if state.options.close_rivals and not _is_close(state, group):
        return powers + cards[zones.ready[group]]
    return powers + cards[zones.ready[group]] + cards[zones.hands[group]]


def play_moves(state: State, group: int, moment: Moment) -> Moves:
    """The Events, Space Stuff and powers that `group` may use at `moment`, and the factories it may scrap."""
    openings = _openings_now(state, group, moment)
    moves = scrap_moves(state, group) if state.options.apocalypse else 0
    for card in _held(state, group):
        if card in openings:
            opening = openings[card]
            if opening.menace <= state.menace[group] and opening.actions <= state.actions[group]:
                for play in opening.plays:
                    if opening.works(state, play):
                        moves |= state.menu.use[card]
    return moves


def has_pressing_play(state: State, group: int, moment: Moment) -> bool:
    """Whether `group` has a play whose timing could change something. Only then is it asked."""
    openings = _openings_now(state, group, moment)
    can_scrap = state.options.apocalypse and group == state.active and scrap_moves(state, group) != 0
    if can_scrap and _is_last_chance_to_scrap(state, group, moment):
        return True
    for card in _held(state, group):
        if card in openings:
            opening = openings[card]
            has_menace = can_scrap or opening.menace <= state.menace[group]
            if has_menace and opening.actions <= state.actions[group]:
                for play in opening.plays:
                    if opening.works(state, play) and _presses(state, card, play, moment):
                        return True
    return False


def _presses(state: State, card: Playable, play: Play, moment: Moment) -> bool:
    """Whether a play that works may lose something by waiting."""
    if _remains(card) or not card.effects:
        return True
    if moment is AFTER_ROLL and not state.fight.rounds and isinstance(card, EventCard) and not card.cancels:
        return True  # Even to no effect, it makes room in the hand. One offer a fight is enough for that.
    for effect in card.effects[:1] if card.cancels else card.effects:
        matters = not (isinstance(effect, Effect) and is_plain(effect)) or effect.matters(state, play, moment)
        if matters and not (_can_wait(effect, moment) and _is_calm(state, moment)):
            return True
    return False


def _is_last_chance_to_scrap(state: State, group: int, moment: Moment) -> bool:
    """The turn ends, a card from elsewhere is about to take effect, or rivals may win the factory's space."""
    if moment is ANNOUNCEMENT:
        play = state.announced[-1].play
        return play is None or play.group != group or play.card in state.zones.immediate
    battle = state.battle
    if battle is not None and battle.defender is not None and moment is AFTER_ROLL:
        return state.spaces[battle.space].factory
    return moment is TURN_END
