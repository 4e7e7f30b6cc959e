"""Research: the Human's by instalments, and the Alien's paid in full."""

from typing import ClassVar

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content import occasions
from siegekit.earthsiege.content.entries import Region, Salvage, TableauAction, Technology
from siegekit.earthsiege.content.keywords import ALIEN, HUMAN, PARTY, Role, Side
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.content.vocabulary import Effect, dollars
from siegekit.earthsiege.moves import Buy, Invest, Research
from siegekit.earthsiege.rules.cards import TakeCombatCard
from siegekit.earthsiege.rules.choices import OpenChoice, ask
from siegekit.earthsiege.rules.money import pay
from siegekit.earthsiege.rules.openings import does_something
from siegekit.earthsiege.rules.performing import pause, perform
from siegekit.earthsiege.state import State
from siegekit.kernel import PASSING, Moves, Step
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import AnyAmount, announce, whole


def open_tableau(state: State) -> tuple[TableauAction, ...]:
    """The tableau actions that are unlocked and not covered."""
    return _tableau_after(state.content, state.researched)


@remembered(most=512)
def _tableau_after(content: Content, researched: tuple[Technology, ...]) -> tuple[TableauAction, ...]:
    done = [technology.name for technology in researched]
    return tuple(
        action
        for action in content.tableau
        if (action.unlocked_by is None or action.unlocked_by in done) and action.covered_by not in done
    )


def open_projects(state: State) -> list[Technology]:
    """The Human technologies that can take another dollar: the mat's, and salvage."""
    done, owned = state.researched, state.cards[state.zones.salvage_owned]
    return [
        tech
        for tech, paid in state.progress.items()
        if (tech in owned if isinstance(tech, Salvage) else tech not in done) and paid < tech.price.dollars
    ]


@frozen
class Complete(Step):
    """A technology gives its reward. Unless it is repeatable it is marked, and its dollars leave it."""

    technology: Technology

    def run(self, state: State) -> None:
        tech = self.technology
        state.emit(events.Researched, tech)
        if not tech.repeatable:
            state.researched += (tech,)
            if tech.side is HUMAN:
                state.progress[tech] = 0
            if isinstance(tech, Salvage):
                state.move(tech, state.zones.salvage_owned, to=state.zones.salvage_spent)
        announce(state, occasions.CompleteResearch, PARTY[tech.side])
        perform(state, tech.effects, tech.side, None, tech)


@frozen
class InvestDollars(OpenChoice):
    """The Human puts dollars on technologies: its own, or `granted` ones from the supply."""

    granted: int | None

    def moves(self, state: State) -> Moves:
        funds = state.dollars if self.granted is None else min(self.granted, state.spare_dollars())
        return state.menu.invest.of(open_projects(state)) | PASSING if funds else PASSING

    def apply(self, state: State, move: Invest) -> None:
        tech = move.technology
        if self.granted is None:
            state.dollars -= 1
        state.progress[tech] += 1
        state.emit(events.Invested, tech, state.progress[tech])
        state.push(self if self.granted is None else InvestDollars(self.seat, self.granted - 1))
        if state.progress[tech] == tech.price.dollars:
            pause(state, HUMAN, tech.effects, _INVESTING)
            state.push(Complete(tech))

    def __str__(self) -> str:
        whose = "one of your dollars" if self.granted is None else f"a free dollar ({self.granted} left)"
        return f"Put {whose} on a technology, or pass."


@frozen
class ClearRepeatables(Step):
    """Completed repeatable technologies are cleared only when the research action ends."""

    def run(self, state: State) -> None:
        if self not in state.agenda:
            for tech, paid in state.progress.items():
                if paid and paid == tech.price.dollars:
                    state.progress[tech] = 0


@frozen
class BuyTechnology(OpenChoice):
    """The Alien completes technologies. `repeated` are the repeatable ones already used in this action."""

    repeated: tuple[Technology, ...]

    def moves(self, state: State) -> Moves:
        moves, done = PASSING, state.researched + self.repeated
        for tech, move in state.menu.research.items():
            affordable = tech not in done and state.can_pay(tech.price)
            if affordable and (not tech.repeatable or does_something(state, tech.effects, ALIEN, None, tech)):
                moves |= move
        return moves

    def apply(self, state: State, move: Research) -> None:
        tech = move.technology
        state.push(BuyTechnology(self.seat, self.repeated + (tech,) * tech.repeatable))
        pause(state, ALIEN, tech.effects, _BUYING)
        state.push(Complete(tech))
        pay(state, tech.price)

    def __str__(self) -> str:
        return "Research a technology, or pass."


def _mods_on_offer(state: State) -> Moves:
    aside = state.cards[state.zones.combat[ALIEN].aside]
    return state.menu.buy.of([card for card in aside if card.price and state.can_pay(card.price)])


@frozen
class PickMod(OpenChoice):
    """Which combat card does the Alien buy?"""

    def moves(self, state: State) -> Moves:
        return _mods_on_offer(state)

    def apply(self, state: State, move: Buy) -> None:
        assert move.card.price is not None
        state.push(TakeCombatCard(move.card))
        pay(state, move.card.price)

    def __str__(self) -> str:
        return "Choose the combat card to buy."


@frozen(kw_only=True)
class HumanResearch(Effect):
    """Put the Human's own dollars on technologies."""

    needs_player: ClassVar[Side | None] = HUMAN

    def words(self) -> str:
        return "put dollars on technologies"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        state.push(ask(state, Role.GOVERNMENT, InvestDollars, None), ClearRepeatables())


@frozen(kw_only=True)
class FreeResearch(Effect):
    """Put `amount` dollars from the supply on technologies."""

    amount: AnyAmount = 1

    needs_player: ClassVar[Side | None] = HUMAN
    _amounts: ClassVar[tuple[str, ...]] = ("amount",)

    def words(self) -> str:
        return f"put {dollars(self.amount)} from the supply on technologies"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        state.push(ask(state, Role.GOVERNMENT, InvestDollars, whole(self.amount)), ClearRepeatables())


@frozen(kw_only=True)
class AlienResearch(Effect):
    """Research Alien technologies."""

    needs_player: ClassVar[Side | None] = ALIEN

    def words(self) -> str:
        return "research Alien technologies"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        state.push(ask(state, Role.HIVE, BuyTechnology, ()))


_INVESTING, _BUYING = (HumanResearch(),), (AlienResearch(),)


@frozen(kw_only=True)
class BuyCombatCard(Effect):
    """Buy an Alien combat card at its price."""

    def words(self) -> str:
        return "buy an Alien combat card at its price"

    def possible(self, state: State, here: Region | None) -> bool:
        return bool(_mods_on_offer(state))

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        state.push(ask(state, Role.HIVE, PickMod))
