"""The rulebook's keywords and printed figures."""

from enum import StrEnum

YEARS = 3
HAND_SIZE = 4
DOMINATION_TOKENS = 12
DOMINATION_TO_WIN = 10
MAX_THREAT = 5
MIN_DEFENCE = 2
MAX_DEFENCE = 6
FORCE_LIMIT = 2
DOLLARS = 15
SALVAGE_PRICE = 2
ALIEN_BASES = 4
DETECTION_TOKENS = 4
WATER_TOKENS = 4
LABS = 4
STARTING_ALLOYS = 2
SPARE_GREEN_SAMPLES = 2
MAX_AGGRESSION = 3
BOT_RESEARCH_TOKENS = 3
BOT_LEADERS = 2
PASSES_AGAINST_BOT = 17


class Word(StrEnum):
    """A keyword, which has a form for sentences."""

    @property
    def label(self) -> str:
        """The keyword with capitals and spaces."""
        return self.value.replace("-", " ").title()


class Side(Word):
    """A faction."""

    ALIEN = "alien"
    HUMAN = "human"


ALIEN, HUMAN = SIDES = Side.ALIEN, Side.HUMAN
PARTY = {ALIEN: 0, HUMAN: 1}
"""Each side's number in the card language, which is its place in `SIDES`."""
ENEMY = {ALIEN: HUMAN, HUMAN: ALIEN}


class Role(Word):
    """A domain of authority. Where one player has a whole side, that seat holds both of its roles."""

    HIVE = "hive"
    SPEAR = "spear"
    MILITARY = "military-command"
    GOVERNMENT = "government"


STRATEGIST = {ALIEN: Role.HIVE, HUMAN: Role.GOVERNMENT}
TACTICIAN = {ALIEN: Role.SPEAR, HUMAN: Role.MILITARY}
SIDE_OF = {role: side for roles in (STRATEGIST, TACTICIAN) for side, role in roles.items()}


class Piece(Word):
    """Something that stands in a region and comes from a limited supply."""

    HUMAN_TROOP = "human-troop"
    ELITE = "elite"
    ALIEN_TROOP = "alien-troop"
    LEADER = "leader"
    HUMAN_BASE = "human-base"
    DELEGATION = "delegation"
    RESISTANCE = "resistance"
    DESTRUCTION = "destruction"


HUMAN_TROOP, ELITE, ALIEN_TROOP, LEADER = Piece.HUMAN_TROOP, Piece.ELITE, Piece.ALIEN_TROOP, Piece.LEADER
HUMAN_BASE, DELEGATION = Piece.HUMAN_BASE, Piece.DELEGATION
RESISTANCE, DESTRUCTION = Piece.RESISTANCE, Piece.DESTRUCTION
FORCES = {HUMAN: (HUMAN_TROOP, ELITE), ALIEN: (ALIEN_TROOP, LEADER)}
COMBAT_VALUE = {HUMAN_TROOP: 2, ELITE: 3, ALIEN_TROOP: 2, LEADER: 3}
IN_THE_BOX = {
    HUMAN_TROOP: 10,
    ELITE: 5,
    ALIEN_TROOP: 10,
    LEADER: 4,
    HUMAN_BASE: 6,
    DELEGATION: 6,
    RESISTANCE: 12,
    DESTRUCTION: 6,
}


class Resource(Word):
    """What the Alien collects. A blue Genetic Sample is worth two green ones."""

    ALLOY = "alloy"
    GREEN = "green"
    BLUE = "blue"
    WATER = "water"

    @property
    def label(self) -> str:
        """The token's name."""
        return f"{self.value} Sample" if self.value in ("green", "blue") else self.value.title()


ALLOY, GREEN, BLUE, WATER = Resource.ALLOY, Resource.GREEN, Resource.BLUE, Resource.WATER


class Terrain(Word):
    """What kind of place a region is."""

    EARTH = "earth"
    MOON = "moon"
    ORBIT = "orbit"


class Direction(Word):
    """The way across a border, in the order in which the Alien bot prefers them."""

    UP = "up"
    RIGHT = "right"
    LEFT = "left"
    DOWN = "down"


class Timing(Word):
    """When an instant or a power may be used. The first two are for powers alone."""

    ACTION = "action"
    COMBAT_CARD = "combat-card"
    OWN_TURN = "own-turn"
    BEFORE_COMBAT = "before-combat"
    DOMINATION_PLACED = "domination-placed"
    DOMINATION_REMOVED = "domination-removed"
    HUMAN_BASE_DESTROYED = "human-base-destroyed"
    DOMINATION_SCORED = "domination-scored"

    @property
    def label(self) -> str:
        """The moment, as the start of a sentence."""
        return {
            "action": "As your action",
            "combat-card": "As a combat card",
            "own-turn": "In your turn",
            "before-combat": "Before combat",
            "domination-placed": "When Domination is placed",
            "domination-removed": "When Domination is removed",
            "human-base-destroyed": "When a Human base is destroyed",
            "domination-scored": "When a token leaves the Domination track",
        }[self.value]


ACTION, OWN_TURN = Timing.ACTION, Timing.OWN_TURN


class Chain(Word):
    """Whether a combat card is followed by another."""

    NEVER = "never"
    MUST = "must"
    MAY = "may"
    ON_EVADE = "on-evade"


class PerkKind(Word):
    """A standing advantage, given by an Origin, a technology or a base."""

    HAND_SIZE = "hand-size"
    MOON_ACCESS = "moon-access"
    EXTRA_MOVES = "extra-moves"
    YEARLY_DOLLARS = "yearly-dollars"
    EXTRA_CLONES = "extra-clones"
    EXTRA_EXTRACTION = "extra-extraction"
    WINS_TIES = "wins-ties"


class CrisisDeck(Word):
    """One of the three Crisis tokens, and its deck."""

    UNREST = "unrest"
    CATACLYSM = "cataclysm"
    EXTINCTION = "extinction"


CRISIS_SPACES = {2: CrisisDeck.UNREST, 5: CrisisDeck.CATACLYSM, 8: CrisisDeck.EXTINCTION}


class Measure(Word):
    """An action of the Threat track."""

    AWARENESS = "awareness"
    RESISTANCE = "resistance"
    CONFLICT = "conflict"
    DETECTION = "detection"
    UPRISING = "uprising"
    NUCLEAR_STRIKE = "nuclear-strike"
    NUCLEAR_LAUNCH = "nuclear-launch"


THREAT_NEEDED = {
    Measure.AWARENESS: 1,
    Measure.RESISTANCE: 2,
    Measure.CONFLICT: 3,
    Measure.DETECTION: 3,
    Measure.UPRISING: 4,
    Measure.NUCLEAR_STRIKE: 5,
    Measure.NUCLEAR_LAUNCH: 5,
}
