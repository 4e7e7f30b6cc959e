"""What a player of Conquest knows."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType

from attrs import frozen

from siegekit.conquest.content.board import Board
from siegekit.conquest.content.entries import (
    BoxCard,
    CommandCounter,
    EventCard,
    Location,
    Race,
    ResistanceCard,
    ResistanceCounter,
    Ship,
    SpaceStuff,
    Tech,
)
from siegekit.conquest.content.keywords import TERROR_EACH
from siegekit.conquest.content.odds import Side
from siegekit.conquest.content.vocabulary import Trait
from siegekit.conquest.rules.base import group_asked
from siegekit.conquest.rules.sides import sides
from siegekit.conquest.rules.turn import intelligence
from siegekit.conquest.state import Alien, Announcement, BattleKind, Boon, Lasting, Raid, Space, State
from siegekit.conquest.view import array, chart, legend, picture, text
from siegekit.kernel import Features, GameView, Move
from siegekit.kernel.formats import Spot


@frozen
class BattleReport:
    """The battle in progress. `strengths` and `dice` are the attacker's, then its opponent's."""

    kind: BattleKind
    space: str
    attacker: int
    defender: int | None
    beaten: int
    counter: ResistanceCounter | Ship | None
    cards: tuple[ResistanceCard, ...]
    borrowed: tuple[ResistanceCard, ...]
    coastal: bool
    boons: tuple[Boon, ...]
    strengths: tuple[int, int]
    dice: tuple[tuple[int, ...], tuple[int, ...]] | None


class View(GameView[State]):
    """One viewer's knowledge. Rows are indexed by group, which is the seat unless a solo player runs several."""

    __slots__ = ()
    _array_legend = legend.LEGEND
    _array_prompts = array.PROMPTS
    _array_terms = array.TERMS
    _text = text.table
    _picture = picture.draw

    @property
    def board(self) -> Board:
        """The layout, with its `neighbours(space)` and `distance(a, b)`."""
        return self._state.zones.board

    @property
    def spaces(self) -> Mapping[str, Space]:
        """Every space by name, with its location, marker and counters."""
        return MappingProxyType(self._state.spaces)

    @property
    def resistance(self) -> Mapping[str, int]:
        """Each space's Resistance as it stands: 0 if it is unexplored, conquered or demolished."""
        return MappingProxyType({name: space.resistance for name, space in self.spaces.items()})

    @property
    def population(self) -> Mapping[str, int]:
        """Each space's Population as it stands."""
        return MappingProxyType({name: space.population for name, space in self.spaces.items()})

    @property
    def round(self) -> int:
        """The current round, from 1. It is 0 during set-up."""
        return self._state.round

    @property
    def first_player(self) -> int:
        """The group that goes first this round, and has priority."""
        return self._state.first_player

    @property
    def active_group(self) -> int | None:
        """The group whose turn it is; `None` between turns."""
        return self._state.active

    @property
    def races(self) -> tuple[Race, ...]:
        """Each group's race."""
        return self._state.races

    @property
    def partners(self) -> tuple[tuple[int, ...], ...]:
        """For each group, the groups that win with it, itself included."""
        return self._state.zones.partners

    @property
    def landing_sites(self) -> tuple[str, ...]:
        """Each group's landing site."""
        return self._state.zones.landing_sites

    @property
    def aliens(self) -> tuple[tuple[Alien, ...], ...]:
        """Each group's figures on the board."""
        return tuple(self._state.aliens)

    @property
    def pools(self) -> tuple[tuple[SpaceStuff | None, ...], ...]:
        """Each group's destroyed aliens: allies by their cards, and `None` for each saucer."""
        return tuple(tuple(self._state.pool(group)) for group in range(len(self.races)))

    @property
    def actions(self) -> tuple[int, ...]:
        """The action points that each group has left this round."""
        return tuple(self._state.actions)

    @property
    def menace(self) -> tuple[int, ...]:
        """Each group's Alien Menace tokens."""
        return tuple(self._state.menace)

    @property
    def terror(self) -> tuple[int, ...]:
        """Each group's Terror points."""
        return tuple(self._state.terror)

    @property
    def terror_needed(self) -> int:
        """The total with which a side wins."""
        return TERROR_EACH * len(self.partners[0])

    @property
    def intelligence(self) -> tuple[int, ...]:
        """The hand size that each group draws up to."""
        return tuple(intelligence(self._state, group) for group in range(len(self.races)))

    @property
    def hand(self) -> tuple[EventCard, ...]:
        """The viewer's own Events: for a solo player, those of the group deciding."""
        group = None if self.seat is None else group_asked(self.prompt, self.seat)
        return () if group is None else self._known(self._state.zones.hands[group])

    @property
    def known_hands(self) -> tuple[tuple[EventCard, ...], ...]:
        """The Events that the viewer knows each group to hold: all of its own and its partners'."""
        return tuple(map(self._known, self._state.zones.hands))

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many Events each group holds."""
        return tuple(map(self._size, self._state.zones.hands))

    @property
    def spent_commands(self) -> tuple[tuple[CommandCounter, ...], ...]:
        """The Command counters that each group has set aside. Empty in the cooperative game."""
        return tuple(map(self._known, self._state.zones.spent))

    @property
    def chosen_commands(self) -> tuple[CommandCounter | None, ...]:
        """The Command counter that each group has face down, where the viewer knows it."""
        return tuple(next(iter(self._known(zone)), None) for zone in self._state.zones.chosen)

    @property
    def ready_stuff(self) -> tuple[tuple[SpaceStuff, ...], ...]:
        """Each group's face-up Space Stuff."""
        return tuple(map(self._known, self._state.zones.ready))

    @property
    def activated_stuff(self) -> tuple[tuple[SpaceStuff, ...], ...]:
        """Each group's face-down Space Stuff."""
        return tuple(map(self._known, self._state.zones.activated))

    @property
    def battle(self) -> BattleReport | None:
        """The battle in progress, if any."""
        battle, zones = self._state.battle, self._state.zones
        if battle is None:
            return None
        ours, theirs = sides(self._state)
        return BattleReport(
            battle.kind,
            battle.space,
            battle.attacker,
            battle.defender,
            battle.beaten,
            battle.counter,
            self._known(zones.fighting),
            self._known(zones.borrowed),
            battle.coastal,
            battle.boons,
            (ours.strength, theirs.strength),
            battle.dice,
        )

    @property
    def announced(self) -> tuple[Announcement, ...]:
        """The cards waiting to take effect, oldest first. A cancel answers the last one."""
        return self._state.announced

    @property
    def targets(self) -> tuple[tuple[Move, ...], ...]:
        """For each announced card, the moves that named its target; none if it has no target."""
        return tuple(target or () for target in self._state.targets)

    @property
    def events_in_play(self) -> tuple[Lasting, ...]:
        """The Events that remain in play."""
        return self._state.lasting

    @property
    def surprises(self) -> tuple[str, ...]:
        """The spaces whose aliens have yet to meet counters that appeared there."""
        return self._state.surprises

    @property
    def raids(self) -> tuple[Raid, ...]:
        """The Captain's counter while it is out of the cup, with the spaces that it has yet to strike."""
        return self._state.raids

    @property
    def tech_step(self) -> int:
        """The step of the Human Tech track. It stays 0 outside the cooperative game."""
        return self._state.tech_step

    @property
    def techs(self) -> tuple[Tech, ...]:
        """The Human Tech cards in play."""
        return self._known(self._state.zones.discovered)

    @property
    def cup(self) -> tuple[ResistanceCounter, ...]:
        """The counters that are not on the board."""
        return self._known(self._state.zones.cup)

    @property
    def damaged_ships(self) -> tuple[Ship, ...]:
        """The ships on the board that have been defeated once."""
        return self._known(self._state.zones.damaged)

    @property
    def sunk_ships(self) -> tuple[tuple[Ship, ...], ...]:
        """The ships that each group has sunk."""
        return tuple(map(self._known, self._state.zones.sunk))

    @property
    def discards(self) -> Mapping[str, tuple[BoxCard, ...]]:
        """Each discard pile, by the name of its deck."""
        return MappingProxyType({deck.name: self._known(deck.discards) for deck in self._state.zones.decks})

    @property
    def unseen(self) -> Mapping[str, tuple[BoxCard, ...]]:
        """What each deck's next card is among. For Events, that includes the hands hidden from the viewer."""
        decks = self._state.zones.decks
        return MappingProxyType({d.name: self._known(d.pile) + self._unseen(d.pile) for d in decks})

    @property
    def unseen_locations(self) -> tuple[Location, ...]:
        """The Location cards not yet drawn."""
        pile = self._state.zones.locations
        return self._known(pile) + self._unseen(pile)

    def traits(self, group: int) -> tuple[Trait, ...]:
        """Every trait that holds for `group` now, from its race and from cards."""
        return self._state.traits(group)

    def sides(self) -> tuple[Side, Side] | None:
        """New records of the attacker and its opponent in the current fight, with every bonus applied."""
        return None if self._state.battle is None else sides(self._state)

    def _features(self, out: Features) -> None:
        array.write(self, self._state, out)

    def _board(self) -> Iterator[Spot]:
        for space, (x, y) in chart.positions(self.board).items():
            yield Spot(space, round(x, 3), round(y, 3), self.board.neighbours(space))
