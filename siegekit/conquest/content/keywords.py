"""The printed figures, and the keywords that cards are written in."""

from enum import StrEnum

MOST_GROUPS = 4
MOST_GROUPS_WITH_APOCALYPSE = 6
SAUCERS = 4
TERROR_EACH = 8
COUNTER_LIMIT = 3
MENACE_PRICE = 2
FACTORY_PRICE = 3
BARRAGE_HITS_ON = 2
TECH_CANCELLED_ON = 4
LAST_STEP = 10
"""The step of the Human Tech track on which the aliens lose."""


class Ability(StrEnum):
    """The printed abilities of the resistance. Cards can lend some of them to aliens."""

    ASSAULT = "assault"
    BARRAGE = "barrage"
    BOLD = "bold"
    CUNNING = "cunning"
    DEADLY = "deadly"
    MOVE = "move"


ASSAULT, BARRAGE, BOLD = Ability.ASSAULT, Ability.BARRAGE, Ability.BOLD
CUNNING, DEADLY = Ability.CUNNING, Ability.DEADLY


class Foe(StrEnum):
    """What a card may ask of the opponent in a fight. Aliens are never hard, soft or air."""

    ANY = "any"
    RESISTANCE = "resistance"
    HARD = "hard"
    SOFT = "soft"
    AIR = "air"
    ALIENS = "aliens"


NO_ABILITIES: frozenset[Ability] = frozenset()
ALIEN_KINDS = frozenset({Foe.ANY, Foe.ALIENS})
HUMAN_KINDS = frozenset({Foe.ANY, Foe.RESISTANCE})


class Armour(StrEnum):
    """Whether a resistance is hard or soft, which some bonuses depend on."""

    HARD = "hard"
    SOFT = "soft"


class Timing(StrEnum):
    """When a card or power may be used."""

    ACTION = "action"
    IMMEDIATELY = "immediately"
    ANY_TIME = "any-time"
    COMMAND = "command"
    OWN_BATTLES = "own-battles"
    TURN_END = "turn-end"
    OWN_FIGHT = "own-fight"
    FRIENDLY_FIGHT = "friendly-fight"
    RIVAL_FIGHT = "rival-fight"
    RIVAL_TURN = "rival-turn"
    RIVAL_BATTLES = "rival-battles"


FIGHT_TIMINGS = frozenset({Timing.OWN_FIGHT, Timing.FRIENDLY_FIGHT, Timing.RIVAL_FIGHT})
HOSTILE_TIMINGS = frozenset({Timing.RIVAL_FIGHT, Timing.RIVAL_TURN, Timing.RIVAL_BATTLES})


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


COMMAND, TURN_START, ACTION = Moment.COMMAND, Moment.TURN_START, Moment.ACTION
BATTLE_PHASE, TURN_END = Moment.BATTLE_PHASE, Moment.TURN_END
REVEAL, BEFORE_ROLL, AFTER_ROLL = Moment.REVEAL, Moment.BEFORE_ROLL, Moment.AFTER_ROLL
ANNOUNCEMENT = Moment.ANNOUNCEMENT
FIGHT_MOMENTS = frozenset({REVEAL, BEFORE_ROLL, AFTER_ROLL})


class Duration(StrEnum):
    """How long a combat effect lasts."""

    ROUND = "round"
    FIGHT = "fight"
    BATTLE = "battle"


class Trigger(StrEnum):
    """What a `Whenever` waits for."""

    TURN = "turn"
    EXPLORATION = "exploration"
    VICTORY = "victory"
    CONQUEST = "conquest"
    LOSS = "loss"
