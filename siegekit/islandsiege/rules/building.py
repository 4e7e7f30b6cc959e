"""The Build action: forts, buildings and ships."""

from typing import ClassVar

from attrs import frozen

from siegekit.islandsiege.content.abilities import Activity, BuildingBonus, TaxBuilds, abilities_of
from siegekit.islandsiege.content.entries import Building, Card, Fort, Ship
from siegekit.islandsiege.content.keywords import Colour, Cubes
from siegekit.islandsiege.content.occasions import BuildCard, ScoreCoins
from siegekit.islandsiege.events import Built, BuiltFort, Placed, Scored
from siegekit.islandsiege.moves import Menu, Place, Repair, StaffFrom
from siegekit.islandsiege.rules.uses import announce_later, use_of
from siegekit.islandsiege.rules.walls import replaced
from siegekit.islandsiege.state import State
from siegekit.kernel import NO_MOVES, PASSING, Decision, Moves, Seat, Step
from siegekit.kernel.base import counted, remembered
from siegekit.kernel.cards import Scene, announce, blame

_BUILD = BuildCard()


def possible_builds(state: State, seat: int, forbidden: tuple[Activity, ...]) -> Moves:
    """Any fort in hand, and each building or ship whose cost one of the seat's forts can meet."""
    menu = state.menu
    possible = menu.build_fort
    for fort in state.forts(seat):
        possible |= menu.build_costing_up_to[state.colonists[fort]]
    for activity in forbidden:
        possible &= ~menu.builds_banned.get(activity, NO_MOVES)
    return possible & menu.build.of(state.cards[state.zones.hand[seat]])


def build(state: State, seat: int, card: Card) -> None:
    """Start building a card from the hand."""
    if isinstance(card, Fort):
        build_fort(state, seat, card)
    else:
        state.move(card, state.zones.hand[seat], to=state.zones.announced)
        state.push(PickFort(seat, card))


def score(state: State, seat: int, coins: int) -> None:
    """Add coins to a score pile."""
    if coins > 0:
        state.coins[seat] += coins
        state.emit(Scored, seat, coins, state.coins[seat])
        announce(state, ScoreCoins, seat, None, coins)


def finish_build(state: State, seat: int, card: Card) -> None:
    """Line up what comes last in a build: the card's own effects, and then the cards that wait for one."""
    announce_later(state, _BUILD, seat, card)
    if card.effects:
        Scene(state, use_of(seat, card)).then(card.effects)


def score_build(state: State, seat: int, coins: int) -> None:
    """Score for a build, less what the opponent's forts take off, down to nothing."""
    for _, tax in abilities_of(state.forts(1 - seat), TaxBuilds):
        coins -= tax.coins
    score(state, seat, coins)


def place(state: State, seat: int, fort: Fort, colour: Colour, space: int, *, free: bool) -> None:
    """Put a cube on a fort: a free one from the general supply, or else one of the seat's own."""
    (state.general_supply if free else state.supplies[seat])[colour] -= 1
    state.cubes[fort] = replaced(state.cubes[fort], space, colour)
    state.emit(Placed, seat, fort, colour, fort.spaces[space], free)


def build_fort(state: State, seat: int, fort: Fort) -> None:
    """Lay a fort down, fill its flags while the general supply lasts, and ask for the seat's own cubes."""
    state.move(fort, state.zones.hand[seat], to=state.zones.forts[seat])
    state.colonists[fort] = 0
    state.cubes[fort] = (None,) * len(fort.spaces)
    state.emit(BuiltFort, seat, fort)
    for space, flag in enumerate(fort.flags):
        if flag and state.general_supply[flag]:
            place(state, seat, fort, flag, space, free=True)
    state.push(PickPlacement(seat, fort, 0))


@remembered
def empty_spaces(fort: Fort, cubes: Cubes) -> tuple[str, ...]:
    """The names of the spaces that hold no cube."""
    return tuple([space for space, cube in zip(fort.spaces, cubes, strict=True) if not cube])


@remembered
def _placements(menu: Menu, colour: Colour, spaces: tuple[str, ...]) -> Moves:
    return menu.place.of([(colour, space) for space in spaces])


@frozen
class PickPlacement(Decision):
    """The seat may add a cube of its own to its new fort. It has added `placed` so far; `pass` scores them."""

    fort: Fort
    placed: int

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        moves, spaces = PASSING, empty_spaces(self.fort, state.cubes[self.fort])
        for colour, count in state.supplies[self.seat].items():
            if count:
                moves |= _placements(state.menu, colour, spaces)
        return moves

    def apply(self, state: State, move: Place) -> None:
        place(state, self.seat, self.fort, move.colour, self.fort.spaces.index(move.space), free=False)
        state.push(PickPlacement(self.seat, self.fort, self.placed + 1))

    def passed(self, state: State) -> None:
        finish_build(state, self.seat, self.fort)
        score_build(state, self.seat, self.placed)

    def __str__(self) -> str:
        return f"Which cube do you add to {self.fort}, and where? Pass to finish it."


@frozen
class PickFort(Decision):
    """The seat picks the fort whose colonists move onto `card`. A building stands behind that fort."""

    card: Building | Ship

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        able = [fort for fort in state.forts(self.seat) if state.colonists[fort] >= self.card.cost]
        return state.menu.staff_from.of(able)

    def apply(self, state: State, move: StaffFrom) -> None:
        seat, card = self.seat, self.card
        state.colonists[move.fort] -= card.cost
        state.colonists[card] = card.cost
        state.emit(Built, seat, card, move.fort)
        if isinstance(card, Ship):
            state.move(card, state.zones.announced, to=state.zones.ships[seat])
            finish_build(state, seat, card)
            score_build(state, seat, card.coins)
        else:
            put_up(state, seat, card, move.fort)

    def __str__(self) -> str:
        return f"From which fort does {self.card} take {counted(self.card.cost, 'colonist')}?"


def put_up(state: State, seat: int, building: Building, fort: Fort) -> None:
    """Stand a building behind a fort. It scores, then repairs, then acts."""
    state.move(building, state.zones.announced, to=state.zones.buildings[seat])
    state.hosts[building] = fort
    finish_build(state, seat, building)
    coins = building.coins
    for _, bonus in abilities_of((fort,), BuildingBonus):
        coins += bonus.coins
    score_build(state, seat, coins)
    for number in reversed(range(len(building.abilities))):
        state.push(OnBuild(seat, building, number))
    if state.general_supply[building.repair]:
        state.push(PickRepair(seat, fort, building.repair))


@frozen
class PickRepair(Decision):
    """The seat picks the empty space of `fort` that gets a free cube."""

    fort: Fort
    colour: Colour

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        return state.menu.repair.of(empty_spaces(self.fort, state.cubes[self.fort]))

    def apply(self, state: State, move: Repair) -> None:
        place(state, self.seat, self.fort, self.colour, self.fort.spaces.index(move.space), free=True)

    def __str__(self) -> str:
        return f"Which space of {self.fort} do you repair with a {self.colour} cube?"


@frozen
class OnBuild(Step):
    """One of a new building's abilities acts, if it is of a kind that does and the building still stands."""

    seat: Seat
    building: Building
    ability: int

    def run(self, state: State) -> None:
        ability = self.building.abilities[self.ability]
        try:
            if self.building in state.hosts:
                ability.when_built(state, self.seat, self.building)
        except Exception as error:
            blame(error, ability, self.building)
            raise
