"""How effects are carried out, and the family of those that act on a chosen region."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from inspect import getfullargspec, isfunction, unwrap
from typing import Annotated, Any, ClassVar

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import Power, Region
from siegekit.earthsiege.content.keywords import ALIEN, SIDE_OF, STRATEGIST, Role, Side
from siegekit.earthsiege.content.timing import bare
from siegekit.earthsiege.content.vocabulary import FREE, Effect, Effects, clauses, settled
from siegekit.earthsiege.moves import ChooseRegion, PlayInstant, RevealBase, UsePower
from siegekit.earthsiege.rules.cards import discard_actions
from siegekit.earthsiege.rules.choices import OpenChoice, ask
from siegekit.earthsiege.rules.money import pay
from siegekit.earthsiege.rules.openings import can_resolve, fitting_between, free_actions, use_of
from siegekit.earthsiege.rules.targeting import by_closeness, human_target
from siegekit.earthsiege.state import State
from siegekit.kernel import NO_MOVES, PASSING, Entry, Move, Moves, Step, Window, Within
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import AnyEffect, CardUse, Scene, blame, leave, times_in_words

FreeAction = PlayInstant | UsePower | RevealBase


def perform(
    state: State, effects: Effects, side: Side, here: Region | None = None, card: Entry | None = None
) -> None:
    """Do the `effects` of a card next, in order, for `side`."""
    _follow(state, effects, side, here, None if state.menu.is_plain else use_of(side, here, card))


def _follow(state: State, effects: Effects, side: Side, here: Region | None, use: CardUse | None) -> None:
    at = len(effects)
    while at:
        at -= 1
        state.push(Perform(effects[at], side, here, use))
        if at:
            pause(state, side, effects[:at], effects[at:])


def pause(state: State, side: Side, done: Effects, due: Effects) -> None:
    """Let the active side play instants inside an action, if any could gain by coming just here."""
    if side is state.turn and state.combat is None and fitting_between(state.menu, done, due):
        for seat in state.zones.seats[side][::-1]:
            state.push(Interject(seat, side, done, due))


def go_round(state: State, window: Window, other: Window) -> None:
    """After a play at `window`, its seat may play again, and then the other may answer."""
    if other != window and other not in state.agenda[-1:]:
        state.push(other)
    state.push(window)


def partner_of(state: State, side: Side, seat: int) -> int:
    """The other seat of a side, or the same if it has only one."""
    seats = state.zones.seats[side]
    return seats[0] if seat == seats[-1] else seats[-1]


def spend_use(state: State, power: Power) -> None:
    """Take a tracking token off a power."""
    state.uses[power] -= 1
    state.emit(events.PowerUsed, power.side, power)


def play_free(state: State, side: Side, move: FreeAction, here: Region | None = None) -> None:
    """Play an instant, use a power or reveal a hidden base."""
    if isinstance(move, UsePower):
        spend_use(state, move.power)
        perform(state, move.power.effects, side, here, move.power)
    elif isinstance(move, RevealBase):
        at = state.hidden_bases.index(move.region)
        state.hidden_bases = state.hidden_bases[:at] + state.hidden_bases[at + 1 :]
        state.emit(events.BaseRevealed, move.region)
        discard_actions(state, ALIEN, 1)
    else:
        deck = state.zones.actions[side]
        state.move(move.card, deck.hand, to=deck.discards)
        state.emit(events.InstantPlayed, side, move.card, move.instant)
        perform(state, move.instant.effects, side, here, move.card)


@frozen
class Interject(Window):
    """The active player may play an instant inside an action, after the effects `done` and before those `due`."""

    side: Side
    done: Effects
    due: Effects

    def moves(self, state: State) -> Moves:
        fitting = fitting_between(state.menu, self.done, self.due)
        return free_actions(state, self.side, self.seat) & fitting

    def apply(self, state: State, move: FreeAction) -> None:
        go_round(
            state, self, Interject(partner_of(state, self.side, self.seat), self.side, self.done, self.due)
        )
        play_free(state, self.side, move)

    def __str__(self) -> str:
        return f"Play an instant, or pass to go on: {clauses(self.due) or 'end the Year'}."


def _scene(state: State, side: Side, here: Region | None, use: CardUse | None) -> Scene[State]:
    return Scene(state, use or use_of(side, here, None)).but(place=None if here is None else here.name)


@frozen
class Perform(Step):
    """Check an effect, pay for it and resolve it. Only a pack that is not plain keeps the `use` of its card."""

    effect: AnyEffect
    side: Side
    here: Region | None
    use: CardUse | None = None

    def run(self, state: State) -> None:
        effect = self.effect
        if not isinstance(effect, Effect):
            _scene(state, self.side, self.here, self.use).do(effect)
        elif self.use is None:
            self._begin(state, effect)
        else:
            try:
                self._begin(
                    state, settled(_scene(state, self.side, self.here, self.use), effect, rolling=True)
                )
            except Exception as error:
                blame(error, effect, self.use.card)
                raise

    def _begin(self, state: State, effect: Effect) -> None:
        side, here, use = self.side, self.here, self.use
        if not can_resolve(state, effect, here):
            if effect.otherwise:
                _follow(state, effect.otherwise, side, here, use)
            elif side is not state.zones.bot:
                state.emit(events.EffectLapsed, self.effect)
        elif isinstance(effect, RegionEffect):
            _choose_region(state, effect, side, here, effect.times, use)
        else:
            _pay_and_resolve(state, effect, side, here, use)


@frozen
class Resolve(Step):
    """Resolve an effect that has been paid for."""

    effect: Effect
    side: Side
    here: Region | None
    use: CardUse | None = None

    def run(self, state: State) -> None:
        _resolve(state, self.effect, self.side, self.here, self.use)


@remembered
def _takes_table(kind: Any) -> bool:
    if not isfunction(kind.resolve):
        return False
    shape = getfullargspec(unwrap(kind.resolve))
    return shape.varargs is None and len(shape.args) == 2


def _resolve(state: State, effect: Effect, side: Side, here: Region | None, use: CardUse | None) -> None:
    if state.menu.is_plain:
        effect.resolve(state, side, here)
        return
    own: Any = effect  # A user's `resolve` has either shape.
    try:
        if _takes_table(type(effect)):
            scene = _scene(state, side, here, use)
            table = scene.language.table(scene)
            own.resolve(table)
            leave(table)
        else:
            own.resolve(state, side, here)
    except Exception as error:
        blame(error, effect, None if use is None else use.card)
        raise


def _pay_and_resolve(
    state: State, effect: Effect, side: Side, here: Region | None, use: CardUse | None
) -> None:
    if effect.then:
        _follow(state, effect.then, side, here, use)
        pause(state, side, (bare(effect),), effect.then)
    if effect.cost is not FREE:
        state.push(Resolve(effect, side, here, use))
        pay(state, effect.cost)
    elif state.menu.is_plain:
        effect.resolve(state, side, here)
    else:
        _resolve(state, effect, side, here, use)


def _choose_region(
    state: State, effect: "RegionEffect", side: Side, here: Region | None, times: int, use: CardUse | None
) -> None:
    """`choose` may be overridden and knows nothing of the card's use, so that is added to its question afterwards."""
    effect.choose(state, side, here, times)
    if use is not None and state.agenda[-1] == ask(
        state, effect.chooser(side), PickRegion, effect, side, here, times
    ):
        state.agenda[-1] = ask(state, effect.chooser(side), PickRegion, effect, side, here, times, use)


@frozen(kw_only=True)
class RegionEffect(Effect):
    """An effect on one region, chosen afresh and paid for each of `times`.

    `here` confines it to the region that led to it, and `optional` lets the chooser stop.
    """

    times: Annotated[int, Within(1, 20)] = 1
    here: bool = False
    optional: bool = False

    _picks_region: ClassVar[bool] = True

    @abstractmethod
    def deed(self) -> str:
        """What happens in the region, as a clause."""

    @abstractmethod
    def regions(self, state: State) -> Iterable[Region]:
        """Where it can happen."""

    @abstractmethod
    def act(self, state: State, side: Side, region: Region) -> None:
        """Make it happen there."""

    def _binds(self) -> tuple[str, ...]:
        return ("place",)

    def words(self) -> str:
        times = f", {'up to ' * self.optional}{times_in_words(self.times)}" if self.times > 1 else ""
        return f"{self.deed()}{' there' * self.here}{times or ' if you wish' * self.optional}"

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
    use: CardUse | None = None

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
            _choose_region(state, self.effect, self.side, self.here, self.left - 1, self.use)
            pause(state, self.side, (self.effect,), (self.effect,))
        _pay_and_resolve(state, self.effect, self.side, move.region, self.use)

    def __str__(self) -> str:
        effect = self.effect
        price = "" if effect.cost is FREE else f" for {effect.cost}"
        more = f" ({self.left} left)" if self.left > 1 else ""
        return f"Choose a region: {effect.deed()}{price}{more}.{' Or pass.' * effect.optional}"
