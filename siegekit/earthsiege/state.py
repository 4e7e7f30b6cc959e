"""The position, and the questions that the rules ask of it."""

from typing import Annotated

from attrs import Factory, define, frozen

from siegekit.earthsiege.content.entries import BaseAbility, Origin, Power, Region, Technology
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_BASES,
    ALIEN_TROOP,
    ALLOY,
    BLUE,
    BOT_LEADERS,
    BOT_RESEARCH_TOKENS,
    COMBAT_VALUE,
    DELEGATION,
    DOLLARS,
    DOMINATION_TOKENS,
    ELITE,
    GREEN,
    HAND_SIZE,
    HUMAN_BASE,
    HUMAN_TROOP,
    IN_THE_BOX,
    LEADER,
    MAX_AGGRESSION,
    MAX_DEFENCE,
    MAX_THREAT,
    MIN_DEFENCE,
    SIDES,
    YEARS,
    PerkKind,
    Piece,
    Resource,
    Side,
)
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.content.vocabulary import Cost
from siegekit.earthsiege.moves import Menu
from siegekit.earthsiege.options import Options
from siegekit.earthsiege.zones import Zones
from siegekit.kernel import GameState, Within
from siegekit.kernel.cards import SpentTrigger

BaseNumber = Annotated[int, Within(1, ALIEN_BASES)]


@frozen
class AlienBase:
    """An Alien base. `detection` counts its tokens, and `terraformed` says that Domination lies under it."""

    number: BaseNumber
    region: Region
    ability: BaseAbility | None = None
    occupant: Piece | None = None
    detection: int = 0
    terraformed: bool = False

    @property
    def detected(self) -> bool:
        """Whether the Human may attack it."""
        return self.detection >= (self.ability.detection if self.ability else 1)

    @property
    def value(self) -> int:
        """Its combat value when assaulted."""
        return COMBAT_VALUE[self.occupant] if self.occupant else 0


@define
class Combat:
    """A combat in progress."""

    region: Region
    attacker: Side
    totals: dict[Side, int] = Factory(dict.fromkeys(SIDES, 0).copy)
    human_bases: Annotated[int, Within(0, IN_THE_BOX[HUMAN_BASE])] = 0
    """How many Human bases are assaulted."""
    alien_bases: tuple[BaseNumber, ...] = ()
    must_play: dict[Side, int] = Factory(dict.fromkeys(SIDES, 1).copy)
    may_play: dict[Side, int] = Factory(dict.fromkeys(SIDES, 0).copy)
    picking: tuple[Side, ...] = ()
    """The sides that play a card from their hand this round."""
    powers: tuple[Power, ...] = ()
    """The Origin powers played this round in place of cards."""
    pinned: bool = False
    evaded: bool = False
    alien_wins_ties: bool = False
    losers_of_pieces: tuple[Side, ...] = ()
    bases_destroyed: Annotated[int, Within(0, ALIEN_BASES)] = 0


@define(eq=False, repr=False)
class State(GameState[Options, Content, Zones, Menu]):
    """Everything on the table but the cards and tiles."""

    year: Annotated[int, Within(1, YEARS)] = 1
    turn: Side | None = None
    """Whose turn it is; `None` in setup and between Years."""
    turns: int = 0
    funded: tuple[Region, ...] = ()
    passes: int = 0
    threat: Annotated[int, Within(0, MAX_THREAT)] = 0

    pieces: dict[Piece, dict[Region, int]] = Factory(dict)
    face_down: tuple[tuple[Region, Piece], ...] = ()
    hidden_bases: tuple[Region, ...] = ()
    alien_bases: tuple[AlienBase, ...] = ()
    defence: Annotated[int, Within(MIN_DEFENCE, MAX_DEFENCE)] = MIN_DEFENCE

    domination: dict[Region, int] = Factory(dict)
    """How many regional spaces hold Domination."""
    permanent: tuple[Region, ...] = ()
    terraformed: tuple[Region, ...] = ()
    score: Annotated[int, Within(0, DOMINATION_TOKENS)] = 0
    """How many tokens have left the Domination track."""
    best_score: Annotated[int, Within(0, DOMINATION_TOKENS)] = 0

    alloys: dict[Region, int] = Factory(dict)
    samples: dict[Region, tuple[Resource | None, ...]] = Factory(dict)
    bank: dict[Resource, int] = Factory(dict)
    holding_box: dict[Resource, int] = Factory(dict)
    dollars: Annotated[int, Within(0, DOLLARS)] = 0

    origins: tuple[Origin, ...] = ()
    researched: tuple[Technology, ...] = ()
    progress: dict[Technology, int] = Factory(dict)
    uses: dict[Power, int] = Factory(dict)
    spent: tuple[SpentTrigger, ...] = ()

    activated: tuple[Region, ...] = ()
    """Where the active side has moved or placed Forces, and so may fight."""
    must_assault: tuple[Region, ...] = ()
    combat: Combat | None = None

    aggression: Annotated[int, Within(1, MAX_AGGRESSION)] = 1
    bot_tokens: Annotated[int, Within(0, BOT_RESEARCH_TOKENS)] = 0
    bot_box: int = 0
    labs: tuple[Region, ...] = ()

    @property
    def battle(self) -> Combat:
        """The combat in progress, for rules that apply only during one."""
        assert self.combat is not None
        return self.combat

    def is_bot(self, side: Side | None) -> bool:
        """Whether the rulebook's bot plays `side`."""
        return side is not None and self.zones.bot is side

    def human_forces(self, region: Region) -> int:
        """The face-up Troops and Elites in a region."""
        return self.pieces[HUMAN_TROOP][region] + self.pieces[ELITE][region]

    def alien_forces(self, region: Region) -> int:
        """The Troops and Leaders in a region, outside its bases."""
        return self.pieces[ALIEN_TROOP][region] + self.pieces[LEADER][region]

    def forces(self, side: Side, region: Region) -> int:
        """The Forces of `side` that would fight in a region."""
        return self.alien_forces(region) if side is ALIEN else self.human_forces(region)

    def occupied_bases(self, region: Region) -> int:
        """The occupied Alien bases in a region. Each counts as a Troop for action cards."""
        return len([base for base in self.alien_bases if base.region is region and base.occupant])

    def alien_regions(self) -> list[Region]:
        """The regions outside Orbit with an Alien Force, in a base or not."""
        troops, leaders = self.pieces[ALIEN_TROOP], self.pieces[LEADER]
        manned = [base.region for base in self.alien_bases if base.occupant]
        return [r for r in self.content.surface if troops[r] or leaders[r] or r in manned]

    def human_is_present(self, region: Region) -> bool:
        """Whether the Human has a Force or a base there."""
        return self.human_forces(region) > 0 or self.pieces[HUMAN_BASE][region] > 0

    def exposed_bases(self, region: Region) -> int:
        """The Human bases there that can be targeted."""
        return self.pieces[HUMAN_BASE][region] - self.hidden_bases.count(region)

    def detected_bases(self, region: Region) -> list[AlienBase]:
        """The Alien bases there that can be attacked."""
        return [base for base in self.alien_bases if base.region is region and base.detected]

    def alien_base(self, number: int) -> AlienBase:
        """The standing base with this number."""
        return next(base for base in self.alien_bases if base.number == number)

    def has_surrendered(self, region: Region) -> bool:
        """Whether Domination covers the region's flag."""
        return 0 < len(region.spaces) == self.domination[region]

    def threat_in(self, region: Region) -> int:
        """The Threat track, raised by the region's Delegations."""
        return self.threat + self.pieces[DELEGATION][region]

    def supply(self, piece: Piece) -> int:
        """How many of a piece are left to place."""
        left = IN_THE_BOX[piece] - sum(self.pieces[piece].values())
        if piece is LEADER and self.zones.bot is ALIEN:
            left -= IN_THE_BOX[LEADER] - BOT_LEADERS
        elif piece is LEADER and self.year == 1:
            left -= 1  # It waits on the Year track.
        for base in self.alien_bases:
            if base.occupant is piece:
                left -= 1
        for _, lying in self.face_down:
            if lying is piece:
                left -= 1
        return left

    def spare_dollars(self) -> int:
        """The dollars that are neither in the bank nor on a technology."""
        return DOLLARS - self.dollars - sum(self.progress.values())

    def can_pay(self, cost: Cost) -> bool:
        """Whether a price can be met. The Alien bot has whatever it needs."""
        if self.dollars < cost.dollars:
            return False
        bank = self.bank
        has_samples = not cost.samples or bank[GREEN] + 2 * bank[BLUE] >= cost.samples
        return (has_samples and bank[ALLOY] >= cost.alloys) or self.zones.bot is ALIEN

    def perk(self, side: Side, kind: PerkKind) -> int:
        """How much of a perk a side has, from its Origin, technologies and bases."""
        total = 0
        for giver, amount in self.content.perk_givers[side][kind]:
            if isinstance(giver, BaseAbility):
                total += amount * (giver in [base.ability for base in self.alien_bases])
            elif giver in self.researched or giver in self.origins:
                total += amount
        return total

    def hand_size(self, side: Side) -> int:
        """How many action cards a side draws up to."""
        return HAND_SIZE + self.perk(side, PerkKind.HAND_SIZE)

    def year_is_funded(self) -> bool:
        """Whether every region has funded, which ends the Year."""
        return len(self.funded) == len(self.content.nations)
