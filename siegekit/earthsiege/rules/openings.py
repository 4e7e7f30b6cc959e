"""What could be done now: effects that would do something, and the instants and powers on offer."""

from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import ALIEN, OWN_TURN, PARTY, TACTICIAN, Side, Timing
from siegekit.earthsiege.content.timing import COMBAT, REVEALING, sway_of
from siegekit.earthsiege.content.vocabulary import FREE, Effect, Effects
from siegekit.earthsiege.moves import Menu
from siegekit.earthsiege.state import State
from siegekit.kernel import NO_MOVES, Entry, Moves
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import CardUse, Scene


def can_resolve(state: State, effect: Effect, here: Region | None) -> bool:
    """Whether the effect itself can be paid for and would do something."""
    bot = state.zones.bot
    if bot and effect.needs_player is bot:
        return False
    return (effect.cost is FREE or state.can_pay(effect.cost)) and effect.possible(state, here)


def use_of(side: Side, here: Region | None, card: Entry | None) -> CardUse:
    """A side's use of a card, as the card language reads it."""
    party = PARTY[side]
    return CardUse(party, party, party, card, None if here is None else here.name)


def does_something(
    state: State, effects: Effects, side: Side, here: Region | None, card: Entry | None = None
) -> bool:
    """Whether any of `effects`, or what happens failing them, can be resolved."""
    if not state.menu.is_plain:
        return Scene(state, use_of(side, here, card)).can(effects)
    for effect in effects:
        assert isinstance(effect, Effect)
        if can_resolve(state, effect, here):
            return True
        if effect.otherwise and does_something(state, effect.otherwise, side, here):
            return True
    return False


def usable_powers(state: State, side: Side, timing: Timing, here: Region | None = None) -> Moves:
    """The powers with a use left that would do something now."""
    moves = NO_MOVES
    for power, move in state.menu.powers[side][timing]:
        if state.uses[power] and (power.value or does_something(state, power.effects, side, here, power)):
            moves |= move
    return moves


def free_plays(state: State, side: Side, timing: Timing, here: Region | None = None) -> Moves:
    """The instants and powers that would do something at this moment."""
    moves = usable_powers(state, side, timing, here)
    instants = state.menu.instants[side][timing]
    for card in state.cards[state.zones.actions[side].hand]:
        if card in instants:
            for instant, move in instants[card]:
                if does_something(state, instant.effects, side, here, card):
                    moves |= move
    return moves


def free_actions(state: State, side: Side, seat: int | None = None) -> Moves:
    """What a side may do at any point of its own turn: instants, powers, and revealing a hidden base.

    With a `seat`, only those over which it has authority.
    """
    moves = free_plays(state, side, OWN_TURN)
    if side is ALIEN and state.hidden_bases and len(state.cards[state.zones.actions[ALIEN].hand]) > 0:
        for region in state.hidden_bases:
            if state.alien_forces(region) or state.occupied_bases(region):
                moves |= state.menu.reveal[region]
    if seat is None or len(state.zones.seats[side]) == 1:
        return moves
    tactical = state.menu.tactical
    return moves & (tactical if seat == state.zones.seat_of[TACTICIAN[side]] else ~tactical)


@remembered
def fitting_between(menu: Menu, done: Effects, due: Effects) -> Moves:
    """The free actions that might do more between `done` and `due` than before both or after both.

    With nothing `done`, a card has just been turned up, and to have seen it is reason enough.
    With nothing `due`, the turn ends, and there is no after.
    """
    first, last = sway_of(done), sway_of(due)
    plays = [(sway_of(chain), move) for chain, move in menu.chains] + [(REVEALING, menu.reveal.all)]
    early = [(sway, move) for sway, move in plays if (done and not due) or sway.is_better_before(last)]
    return sum([move for sway, move in early if not done or first.is_better_before(sway)])


@remembered
def bearing_on_combat(menu: Menu) -> Moves:
    """The instants and powers that may need a combat to have begun."""
    return sum([move for chain, move in menu.chains if sway_of(chain).needs & COMBAT])
