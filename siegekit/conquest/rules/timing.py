"""When a card or power may be used, and on whom."""

from enum import StrEnum

from attrs import frozen

from siegekit.conquest.content.entries import Playable
from siegekit.conquest.content.keywords import FIGHT_TIMINGS, HOSTILE_TIMINGS, Foe, Timing
from siegekit.conquest.content.vocabulary import Effect
from siegekit.conquest.moves import Menu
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
_ANY_FOE = Foe.ANY  # A global is read far faster than an enum's member.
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


@frozen
class Opening:
    """A card or power whose timing fits: its move and price, and the ways in which one group could use it."""

    move: Moves
    menace: int
    actions: int
    plays: tuple[Play, ...]
    against: Foe
    first_effect: Effect | None

    def works(self, state: State, play: Play) -> bool:
        """Whether the subject's foe is of the kind that the card asks for, and its first effect is possible."""
        foe = self.against
        if foe is not _ANY_FOE and foe not in sides(state)[play.subject == state.fight.attacker].kinds:
            return False
        return self.first_effect is None or self.first_effect.possible(state, play)


Openings = dict[Playable, Opening]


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


@remembered(most=512)
def _openings(
    zones: Zones, menu: Menu, moment: Moment, attacker: int | None, defender: int | None
) -> list[Openings]:
    return [
        {
            card: Opening(
                menu.use[card],
                card.menace,
                card.actions,
                tuple(Play(group, subject, card) for subject in subjects),
                card.against,
                card.effects[0] if card.effects else None,
            )
            for card in zones.playables
            if (subjects := _subjects(zones, group, card, moment, (attacker, defender)))
        }
        for group in range(len(zones.seats))
    ]


def _openings_now(state: State, moment: Moment) -> list[Openings]:
    """Each group's openings at `moment`."""
    if battle := state.battle:
        return _openings(state.zones, state.menu, moment, battle.attacker, battle.defender)
    return _openings(state.zones, state.menu, moment, state.active, None)


def possible_plays(state: State, group: int, card: Playable, moment: Moment) -> list[Play]:
    """The ways in which `group` can use a card that is on offer now."""
    opening = _openings_now(state, moment)[group][card]
    if len(opening.plays) == 1:
        return [*opening.plays]
    return [play for play in opening.plays if opening.works(state, play)]


def _is_close(state: State, group: int) -> bool:
    """Close Rivals: in another group's turn, only its two neighbours may play Events."""
    count = len(state.races)
    return state.active is None or (group - state.active) % count in (0, 1, count - 1)


def play_moves(state: State, group: int, moment: Moment) -> Moves:
    """The Events, Space Stuff and powers that `group` may use at `moment`, and the factories it may scrap."""
    return _moves_among(state, group, _openings_now(state, moment)[group])


def has_play(state: State, group: int, moment: Moment) -> bool:
    """Whether `group` has anything to play at `moment`."""
    return bool(_moves_among(state, group, _openings_now(state, moment)[group], one_will_do=True))


def _moves_among(state: State, group: int, openings: Openings, one_will_do: bool = False) -> Moves:
    menu, zones = state.menu, state.zones
    held: tuple[Playable, ...] = zones.powers[state.races[group]] + state.cards[zones.ready[group]]
    if not state.options.close_rivals or _is_close(state, group):
        held += state.cards[zones.hands[group]]
    moves = scrap_moves(state, group) if menu.scrap and not state.announced else 0
    for card in held:
        if card in openings:
            opening = openings[card]
            if opening.menace <= state.menace[group] and opening.actions <= state.actions[group]:
                for play in opening.plays:
                    if opening.works(state, play):
                        moves |= opening.move
                        if one_will_do:
                            return moves
    return moves
