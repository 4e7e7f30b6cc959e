"""When a card or power may be used, and on whom."""

from enum import StrEnum

from siegekit.conquest.content.entries import Playable
from siegekit.conquest.content.keywords import FIGHT_TIMINGS, HOSTILE_TIMINGS, Timing
from siegekit.conquest.rules.locations import scrap_moves
from siegekit.conquest.rules.sides import sides
from siegekit.conquest.state import Play, State
from siegekit.conquest.zones import Zones
from siegekit.kernel import Moves
from siegekit.kernel.base import remembered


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


FIGHT_MOMENTS = frozenset({Moment.REVEAL, Moment.BEFORE_ROLL, Moment.AFTER_ROLL})
_TIMINGS = {
    Moment.COMMAND: frozenset({Timing.COMMAND}),
    Moment.TURN_START: frozenset({Timing.RIVAL_TURN}),
    Moment.ACTION: frozenset({Timing.ACTION}),
    Moment.BATTLE_PHASE: frozenset({Timing.OWN_BATTLES, Timing.RIVAL_BATTLES}),
    Moment.TURN_END: frozenset({Timing.TURN_END}),
    **dict.fromkeys(FIGHT_MOMENTS, FIGHT_TIMINGS),
}

Involved = tuple[int | None, int | None]
"""The attacker and the defender of the battle; outside one, the group whose turn it is."""


def _subjects(zones: Zones, group: int, card: Playable, moment: Moment, involved: Involved) -> list[int]:
    """Whom the card could befall if `group` used it at `moment`."""
    if moment is Moment.ANNOUNCEMENT:
        return [group] if card.cancels else []
    if card.timing is Timing.ANY_TIME:
        return [group]
    if card.timing not in _TIMINGS[moment]:
        return []
    if card.timing in HOSTILE_TIMINGS:
        return [rival for rival in zones.rivals[group] if rival in involved]
    if group in involved or moment is Moment.COMMAND:
        return [group]
    helps = card.timing is Timing.FRIENDLY_FIGHT
    return [partner for partner in zones.partners[group] if helps and partner in involved]


@remembered(most=2048)
def _openings(zones: Zones, group: int, moment: Moment, involved: Involved) -> dict[Playable, list[Play]]:
    """The cards and powers whose timing fits, each with the ways in which `group` might use it."""
    subjects = {card: _subjects(zones, group, card, moment, involved) for card in zones.playables}
    return {card: [Play(group, one, card) for one in some] for card, some in subjects.items() if some}


def _works(state: State, card: Playable, play: Play) -> bool:
    """Whether the subject's foe is of the kind that the card asks for, and its first effect is possible."""
    foe = card.against
    if foe != "any" and foe not in sides(state)[play.subject == state.fight.attacker].kinds:
        return False
    return not card.effects or card.effects[0].possible(state, play)


def possible_plays(state: State, group: int, card: Playable, moment: Moment) -> list[Play]:
    """The ways in which `group` can use a card that is on offer now."""
    battle = state.battle
    involved = (battle.attacker, battle.defender) if battle else (state.active, None)
    plays = _openings(state.zones, group, moment, involved)[card]
    return [play for play in plays if len(plays) == 1 or _works(state, card, play)]


def _is_close(state: State, group: int) -> bool:
    """Close Rivals: in another group's turn, only its two neighbours may play Events."""
    count = len(state.races)
    return state.active is None or (group - state.active) % count in (0, 1, count - 1)


def play_moves(state: State, group: int, moment: Moment, one_will_do: bool = False) -> Moves:
    """The Events, Space Stuff and powers that `group` may use at `moment`, and the factories it may scrap."""
    menu, zones, battle = state.menu, state.zones, state.battle
    involved = (battle.attacker, battle.defender) if battle else (state.active, None)
    openings = _openings(zones, group, moment, involved)
    held: tuple[Playable, ...] = zones.powers[state.races[group]] + state.cards[zones.ready[group]]
    if not state.options.close_rivals or _is_close(state, group):
        held += state.cards[zones.hands[group]]
    moves = scrap_moves(state, group) if menu.scrap and not state.announced else 0
    for card in held:
        if card in openings and card.menace <= state.menace[group] and card.actions <= state.actions[group]:
            for play in openings[card]:
                if _works(state, card, play):
                    moves |= menu.use[card]
                    if one_will_do:
                        return moves
    return moves
