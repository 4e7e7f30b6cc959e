"""Funding, by the Human's cards and by the Human bot's."""

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content import occasions
from siegekit.earthsiege.content.entries import HumanBotCard, Region, named
from siegekit.earthsiege.content.keywords import DESTRUCTION, HUMAN, PARTY, Role
from siegekit.earthsiege.rules.choices import ask
from siegekit.earthsiege.rules.money import GainDollars, gain_dollars
from siegekit.earthsiege.rules.performing import pause, perform
from siegekit.earthsiege.rules.resources import RestockRegion, can_restock, restock
from siegekit.earthsiege.rules.salvage import SellSalvage
from siegekit.earthsiege.rules.targeting import domination_tokens
from siegekit.earthsiege.state import State
from siegekit.kernel import Step
from siegekit.kernel.cards import announce

_INCOME = GainDollars(amount=1)


def paying_space(state: State, region: Region) -> int:
    """The space that pays: the first free one, or the next if the Human is absent. It may be past the last."""
    first_free = max(state.domination[region], state.pieces[DESTRUCTION][region])
    return first_free + (not state.human_is_present(region))


def income(state: State, region: Region) -> int:
    """The dollars that funding the region would give."""
    space = paying_space(state, region)
    return region.spaces[space] if space < len(region.spaces) else 0


def one_region_left(state: State) -> bool:
    """Whether the next funding ends the Year."""
    return len(state.funded) + 1 == len(state.content.nations)


def fund(state: State, region: Region) -> None:
    """The funding sequence: presence, dollars and bonus, salvage, a resource, the token."""
    state.emit(events.RegionFunded, region)
    gain_dollars(state, income(state, region))
    bonus = region.bonus if paying_space(state, region) == 0 else ()
    state.push(MarkFunded(region))
    if one_region_left(state):
        pause(state, HUMAN, (_INCOME, *bonus), ())
    state.push(ask(state, Role.GOVERNMENT, SellSalvage), ask(state, Role.GOVERNMENT, RestockRegion, region))
    perform(state, bonus, HUMAN, region, region)


@frozen
class MarkFunded(Step):
    """Place the funded token. The last one of the Year earns $1."""

    region: Region

    def run(self, state: State) -> None:
        state.funded += (self.region,)
        announce(state, occasions.FundRegion, PARTY[HUMAN], self.region.name)
        if state.year_is_funded():
            gain_dollars(state, 1)


def fund_bot(state: State, card: HumanBotCard) -> None:
    """The funding on a revealed bot card, unless that region has funded already."""
    region = named(state.content.regions, card.funds) if card.funds else None
    if region is None or region in state.funded:
        return
    state.funded += (region,)
    announce(state, occasions.FundRegion, PARTY[HUMAN], region.name)
    state.emit(events.RegionFunded, region)
    tokens = domination_tokens(state, region) + state.pieces[DESTRUCTION][region]
    gain_dollars(state, (tokens <= 1) + (region.wealthy and tokens <= 2))
    if card.resource and can_restock(state, card.resource, region):
        restock(state, card.resource, region)
