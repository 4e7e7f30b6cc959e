"""The start of a turn, as a player would type it."""

from typing import Annotated, Self

from attrs import Factory, frozen

from siegekit.islandsiege.content.entries import Building, Card, Fort, Ship
from siegekit.islandsiege.content.keywords import (
    CARDS_DRAWN,
    COLONISTS,
    COLOURS,
    CUBES_PER_COLOUR,
    FLAGS,
    SEATS,
    Colonists,
    Colour,
    Cubes,
)
from siegekit.islandsiege.rules import turn as turns
from siegekit.islandsiege.rules.scoring import victory
from siegekit.islandsiege.rules.uses import owner_of, use_of
from siegekit.islandsiege.state import Count, State
from siegekit.kernel import Seat, Within
from siegekit.kernel.cards import SpentTrigger, Whenever, triggers_of
from siegekit.kernel.table import NO_CARDS, THE_REST, Cards, GamePosition, Laying, Note, Seen

_FRESH = Cards(CARDS_DRAWN)
_GAP = "."


@frozen(kw_only=True)
class Standing:
    """A fort in play."""

    name: Fort
    cubes: Annotated[str, Note("B, G, W or . for each space, front row first. A / may part the rows.")]
    colonists: Colonists = 0


@frozen(kw_only=True)
class Staffed:
    """A building or a ship in play."""

    name: Building | Ship
    colonists: Annotated[Colonists | None, Note("Left out, it is the card's cost.")] = None
    behind: Annotated[Fort | None, Note("The fort of a building.")] = None


@frozen(kw_only=True)
class Side:
    """One seat's things. The colonists that are on none of its cards are on its imperial card."""

    coins: Count = 0
    cubes: Annotated[str, Note("Its own supply, a letter a cube.")] = "BW"
    hand: Cards = _FRESH
    fleet: Annotated[Fort | None, Note("The opposing fort at which its fleet lies.")] = None
    buildings: Annotated[tuple[Staffed, ...], Note('As [{ name = "Armory", behind = "Spy Outpost" }].')] = ()
    ships: Annotated[tuple[Staffed, ...], Note('As [{ name = "Raven", colonists = 2 }].')] = ()
    forts: Annotated[tuple[Standing, ...] | None, Note("Left out, it has its starting fort, as set up.")] = (
        None
    )


@frozen(kw_only=True)
class Position(GamePosition):
    """A seat is about to take its action."""

    turn: Annotated[int, Within(1, 10**9), Note("The number of the turn, counting both seats'.")] = 1
    active: Annotated[Seat | None, Note("The seat whose turn it is.")] = None
    colonize: Annotated[bool, Note("Whether its Colonize Phase is still to come.")] = False
    discards: Cards = NO_CARDS
    deck: Annotated[Cards, Note("Left out, it is the rest of the cards.")] = THE_REST
    used: Annotated[tuple[Building, ...], Note("A building for each use of its ability this turn.")] = ()
    spent: Annotated[
        dict[Card, tuple[int, ...]],
        Note('A card\'s "once" effects that are used, from 1, as { Mint = [1] }.'),
    ] = Factory(dict)
    seats: dict[Seat, Side] = Factory(dict)

    @classmethod
    def of(cls, state: State, seen: Seen) -> Self | None:
        top = state.agenda[-1]
        colonize = isinstance(top, turns.PickColony) and top.forts == turns.with_room(state, top.seat)
        if not (colonize or isinstance(top, turns.PickAction)):
            return None
        spent: dict[Card, tuple[int, ...]] = {}
        for each in state.spent:
            card = state.content.named[str(each.source.card)]
            if owner_of(state, card) == each.source.owner:
                spent[card] = (*spent.get(card, ()), card.effects.index(triggers_of(card)[each.index]) + 1)
        return cls(
            turn=state.turn,
            active=state.active,
            colonize=colonize,
            discards=seen.cards(state.zones.discards),
            deck=seen.rest(state.zones.deck),
            used=state.used,
            spent=spent,
            seats={seat: _side(state, seen, seat) for seat in SEATS},
        )

    def lay(self, state: State, table: Laying) -> None:
        first = state.options.first_player if self.active is None else self.active
        state.active = state.pick(SEATS) if first is None else first
        state.turn, state.used, state.colonists, state.cubes = self.turn, self.used, {}, {}
        owners: dict[Card, int] = {}
        for seat in SEATS:
            owners |= dict.fromkeys(_lay_side(state, table, seat, self.seats.get(seat, Side())), seat)
        cubes = [cube for wall in state.cubes.values() for cube in wall]
        for colour in COLOURS:
            taken = cubes.count(colour) + sum(supply[colour] for supply in state.supplies)
            state.general_supply[colour] = CUBES_PER_COLOUR - taken
            if taken > CUBES_PER_COLOUR:
                table.fault(f"{taken} {colour} cubes, but the box has {CUBES_PER_COLOUR}")
        for card, numbers in self.spent.items():
            effects = dict(enumerate(card.effects, 1))
            for number in numbers:
                if card in owners and isinstance(trigger := effects.get(number), Whenever) and trigger.once:
                    index = triggers_of(card).index(trigger)
                    state.spent += (SpentTrigger(use_of(owners[card], card), index, trigger.once),)
                else:
                    table.fault(f"{card} is not in play, or its effect {number} is not limited to once")
        if self._is_won(state):
            table.fault(f"seat {state.active} has already won, in this turn's Victory Phase")
        table.put(state.zones.discards, self.discards)
        table.rest(state.zones.deck, self.deck)

    def _is_won(self, state: State) -> bool:
        """Only where nothing can have changed since the Victory Phase: a card's effect might have."""
        if any(card.effects for card in state.content.named.values()):
            return False
        just_colonized = not self.colonize and not state.at_home[state.active]
        return victory(state, state.active) is not None and not just_colonized

    def begin(self, state: State) -> None:
        state.push(turns.NextTurn())
        (turns.colonize_phase if self.colonize else turns.action_phase)(state, state.active)


def _letters(cubes: Cubes) -> str:
    return "".join(cube[0].upper() if cube else _GAP for cube in cubes)


def _side(state: State, seen: Seen, seat: int) -> Side:
    staff = state.colonists
    return Side(
        coins=state.coins[seat],
        cubes="".join(_letters((colour,) * count) for colour, count in state.supplies[seat].items()),
        hand=seen.cards(state.zones.hand[seat]),
        fleet=state.fleets[seat],
        forts=tuple(
            Standing(name=f, cubes=_letters(state.cubes[f]), colonists=staff[f]) for f in state.forts(seat)
        ),
        buildings=tuple(
            Staffed(name=b, colonists=staff[b], behind=state.hosts[b]) for b in state.buildings(seat)
        ),
        ships=tuple(Staffed(name=ship, colonists=staff[ship]) for ship in state.ships(seat)),
    )


def _read(table: Laying, text: str, where: str) -> tuple[Colour | None, ...]:
    """The cubes that `text` draws. What parts rows or stands for no space is passed over."""
    marks = [mark for mark in text.upper() if mark not in " ,/-"]
    if strange := [mark for mark in marks if mark not in (*FLAGS, _GAP, "O")]:
        table.fault(f"{where}: {strange[0]!r} is no cube: write B, G or W, and . for an empty space")
    return tuple(map(FLAGS.get, marks))


def _lay_side(state: State, table: Laying, seat: int, side: Side) -> list[Card]:
    """Lay one seat's things, and list its cards in play."""
    zones, start = state.zones, state.content.starting_forts[seat]
    forts = (Standing(name=start, cubes=_letters(start.flags)),) if side.forts is None else side.forts
    supply = _read(table, side.cubes, f"seat {seat}'s cubes")
    state.supplies[seat] = {colour: supply.count(colour) for colour in COLOURS}
    state.coins[seat], state.fleets[seat] = side.coins, side.fleet
    staff: dict[Card, int] = {fort.name: fort.colonists for fort in forts}
    for fort in forts:
        cubes, spaces = _read(table, fort.cubes, fort.name.name), len(fort.name.spaces)
        if len(cubes) != spaces:
            table.fault(f"{fort.name} has {spaces} cube spaces, but {len(cubes)} are given")
        state.cubes[fort.name] = (cubes + (None,) * spaces)[:spaces]
    for each in (*side.buildings, *side.ships):
        staff[each.name] = each.name.cost if each.colonists is None else each.colonists
        if isinstance(each.name, Building) and (host := each.behind or (len(forts) == 1 and forts[0].name)):
            state.hosts[each.name] = host
    state.colonists |= staff
    state.at_home[seat] = max(0, COLONISTS - sum(staff.values()))
    if sum(staff.values()) > COLONISTS:
        table.fault(f"seat {seat} has {sum(staff.values())} colonists in play, but only {COLONISTS} in all")
    table.hand(zones.hand[seat], side.hand, CARDS_DRAWN)
    table.put(zones.forts[seat], [fort.name for fort in forts])
    table.put(zones.buildings[seat], [each.name for each in side.buildings])
    table.put(zones.ships[seat], [each.name for each in side.ships])
    return list(staff)
