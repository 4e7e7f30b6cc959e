"""How effects are carried out, and the family of those that act on a chosen region."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Annotated

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import ALIEN, SIDE_OF, STRATEGIST, Role, Side
from siegekit.earthsiege.content.vocabulary import FREE, Effect, Effects
from siegekit.earthsiege.moves import ChooseRegion
from siegekit.earthsiege.rules.choices import OpenChoice, ask
from siegekit.earthsiege.rules.money import pay
from siegekit.earthsiege.rules.targeting import by_closeness, human_target
from siegekit.earthsiege.state import State
from siegekit.kernel import NO_MOVES, PASSING, Move, Moves, Step, Within


def perform(state: State, effects: Effects, side: Side, here: Region | None = None) -> None:
    """Do `effects` next, in order, for `side`."""
    for effect in reversed(effects):
        state.push(Perform(effect, side, here))


def can_resolve(state: State, effect: Effect, here: Region | None) -> bool:
    """Whether the effect itself can be paid for and would do something."""
    bot = state.zones.bot
    if bot and effect.needs_player is bot:
        return False
    return (effect.cost is FREE or state.can_pay(effect.cost)) and effect.possible(state, here)


def does_something(state: State, effects: Effects, here: Region | None = None) -> bool:
    """Whether any of `effects`, or what happens failing them, can be resolved."""
    for effect in effects:
        if can_resolve(state, effect, here):
            return True
        if effect.otherwise and does_something(state, effect.otherwise, here):
            return True
    return False


@frozen
class Perform(Step):
    """Check an effect, pay for it and resolve it."""

    effect: Effect
    side: Side
    here: Region | None

    def run(self, state: State) -> None:
        effect, side, here = self.effect, self.side, self.here
        if not can_resolve(state, effect, here):
            if effect.otherwise:
                perform(state, effect.otherwise, side, here)
            elif side is not state.zones.bot:
                state.emit(events.EffectLapsed, effect)
        elif isinstance(effect, RegionEffect):
            effect.choose(state, side, here, effect.times)
        else:
            _pay_and_resolve(state, effect, side, here)


@frozen
class Resolve(Step):
    """Resolve an effect that has been paid for."""

    effect: Effect
    side: Side
    here: Region | None

    def run(self, state: State) -> None:
        self.effect.resolve(state, self.side, self.here)


def _pay_and_resolve(state: State, effect: Effect, side: Side, here: Region | None) -> None:
    if effect.then:
        perform(state, effect.then, side, here)
    if effect.cost is FREE:
        effect.resolve(state, side, here)
    else:
        state.push(Resolve(effect, side, here))
        pay(state, effect.cost)


@frozen(kw_only=True)
class RegionEffect(Effect):
    """An effect on one region, chosen afresh and paid for each of `times`.

    `here` confines it to the region that led to it, and `optional` lets the chooser stop.
    """

    times: Annotated[int, Within(1, 20)] = 1
    here: bool = False
    optional: bool = False

    @abstractmethod
    def deed(self) -> str:
        """What happens in the region, as a clause."""

    @abstractmethod
    def regions(self, state: State) -> Iterable[Region]:
        """Where it can happen."""

    @abstractmethod
    def act(self, state: State, side: Side, region: Region) -> None:
        """Make it happen there."""

    def words(self) -> str:
        times = f", {'up to ' * self.optional}{self.times} times" if self.times > 1 else ""
        return f"{self.deed()}{' there' * self.here}{times or ' (optional)' * self.optional}"

    def chooser(self, side: Side) -> Role:
        """The role that picks the region when the card is `side`'s."""
        return self.role or STRATEGIST[side]

    def eligible(self, state: State, here: Region | None) -> list[Region]:
        """The regions on offer. The Alien bot keeps away from Antarctica and the Moon."""
        regions = list(self.regions(state))
        if self.here:
            regions = [region for region in regions if region is here]
        if state.zones.bot is ALIEN and SIDE_OF[self.chooser(ALIEN)] is ALIEN:
            return [region for region in regions if region.spaces]
        return regions

    def possible(self, state: State, here: Region | None) -> bool:
        narrowed = self.here or state.is_bot(ALIEN)
        return any(self.eligible(state, here) if narrowed else self.regions(state))

    def choose(self, state: State, side: Side, here: Region | None, times: int) -> None:
        """Ask for the next region."""
        state.push(ask(state, self.chooser(side), PickRegion, self, side, here, times))

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        assert here is not None
        self.act(state, side, here)


@frozen
class PickRegion(OpenChoice):
    """Where does `effect` happen? It may happen `left` more times, this one included."""

    effect: RegionEffect
    side: Side
    here: Region | None
    left: int

    def moves(self, state: State) -> Moves:
        effect = self.effect
        if not state.can_pay(effect.cost):
            return NO_MOVES
        return state.menu.region.of(effect.eligible(state, self.here)) | PASSING * effect.optional

    def bot_move(self, state: State, moves: Sequence[Move]) -> Move:
        regions = [move.region for move in moves if isinstance(move, ChooseRegion)]
        if state.is_bot(ALIEN):
            return ChooseRegion(by_closeness(state, regions)[0])
        return ChooseRegion(next(r for r in (self.here, human_target(state), *regions) if r and r in regions))

    def apply(self, state: State, move: ChooseRegion) -> None:
        if self.left > 1:
            self.effect.choose(state, self.side, self.here, self.left - 1)
        _pay_and_resolve(state, self.effect, self.side, move.region)

    def __str__(self) -> str:
        effect = self.effect
        price = "" if effect.cost is FREE else f" for {effect.cost}"
        more = f" ({self.left} left)" if self.left > 1 else ""
        return f"Choose a region: {effect.deed()}{price}{more}.{' Or pass.' * effect.optional}"
