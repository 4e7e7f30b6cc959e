"""The cards and tiles of a typed position."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any

from attrs import frozen

from siegekit.earthsiege.content.entries import Salvage, named
from siegekit.earthsiege.content.keywords import ALIEN, HUMAN
from siegekit.earthsiege.rules.cards import GainCombatCard
from siegekit.earthsiege.rules.salvage import AddSalvage
from siegekit.earthsiege.state import State
from siegekit.earthsiege.zones import BotDeck, PlayerDeck
from siegekit.kernel import Card, Zone
from siegekit.kernel.table import NO_CARDS, THE_REST, Cards, Laying, Note, Seen


@frozen(kw_only=True)
class Deck:
    """One side's action cards or combat cards."""

    hand: Annotated[Cards | None, Note("Left out, it is as many unknown cards as at set-up.")] = None
    discards: Cards = NO_CARDS
    trashed: Cards = NO_CARDS
    set_aside: Annotated[Cards | None, Note("Left out, it follows from the Threat and the research.")] = None
    draw_pile: Cards = THE_REST

    @classmethod
    def of(cls, seen: Seen, deck: PlayerDeck[Any]) -> "Deck":
        """What the viewer knows of them."""
        return cls(
            hand=seen.cards(deck.hand),
            discards=seen.cards(deck.discards),
            trashed=seen.cards(deck.trash),
            set_aside=seen.cards(deck.aside),
            draw_pile=seen.rest(deck.pile),
        )

    def lay(self, state: State, opening: State, table: Laying, deck: PlayerDeck[Any]) -> None:
        """A funded region's card is among the discards, whether or not it is typed there."""
        kept = table.hand(deck.hand, self.hand, len(opening.cards[deck.hand]))
        kept += table.put(deck.pile, self.draw_pile)
        gone = table.put(deck.discards, self.discards)
        out = table.put(deck.trash, self.trashed)
        out += _set_aside(state, opening, table, deck.aside, self.set_aside, kept + gone + out)
        table.rest(deck.pile, self.draw_pile, name=f"the box of {deck.stock.name}")
        if deck is not state.zones.actions[HUMAN]:
            return
        for card in (card for card in deck.stock.kinds if card.funds):
            funded = named(state.content.regions, card.funds) in state.funded
            if card in out or card in (kept if funded else gone):
                table.fault(
                    f"{card} is among the discards if {card.funds} has funded, and else in the hand or deck"
                )
            elif funded and card not in gone:
                gone = table.put(deck.discards, (*gone, card))


def _set_aside(
    state: State,
    opening: State,
    table: Laying,
    zone: Zone[Any],
    typed: Cards | None,
    elsewhere: Iterable[Card],
) -> tuple[Card, ...]:
    if typed is not None:
        return table.put(zone, typed)
    effects = [effect for technology in state.researched for effect in technology.effects]
    gained = [effect.card for effect in effects if isinstance(effect, GainCombatCard)]
    gained += [tile for effect in effects if isinstance(effect, AddSalvage) for tile in effect.tiles]
    waiting = Counter(opening.cards[zone]) & (Counter(zone.stock.cards) - Counter(elsewhere))
    joined = [card for card in waiting if 0 < getattr(card, "joins_at_threat", 0) <= state.threat]
    return table.put(
        zone, [card for card in waiting.elements() if card.name not in gained and card not in joined]
    )


@frozen(kw_only=True)
class Tiles:
    """The salvage."""

    held: Annotated[Cards | None, Note("On the Human mat, and not yet researched.")] = None
    spent: Annotated[Cards | None, Note("Used or scrapped. Researched tiles need not be listed again.")] = (
        None
    )
    set_aside: Cards | None = None
    pool: Cards = THE_REST

    @classmethod
    def of(cls, seen: Seen, state: State) -> "Tiles":
        """What the viewer knows of them."""
        zones = state.zones
        return cls(
            held=seen.cards(zones.salvage_owned),
            spent=seen.cards(zones.salvage_spent),
            set_aside=seen.cards(zones.salvage_aside),
            pool=seen.rest(zones.salvage_pool),
        )

    def lay(self, state: State, opening: State, table: Laying) -> None:
        """A tile that an Origin drew lies where it fell only if no other is spoken of."""
        zones = state.zones
        done = [tile for tile in state.researched if isinstance(tile, Salvage)]
        as_drawn = self == Tiles() and not done
        held = table.put(zones.salvage_owned, self.held or opening.cards[zones.salvage_owned] * as_drawn)
        spent = table.put(zones.salvage_spent, self.spent or opening.cards[zones.salvage_spent] * as_drawn)
        spent = table.put(zones.salvage_spent, (*spent, *[tile for tile in done if tile not in spent]))
        pooled = table.put(zones.salvage_pool, self.pool)
        _set_aside(state, opening, table, zones.salvage_aside, self.set_aside, held + spent + pooled)
        table.rest(zones.salvage_pool, self.pool, name="the box of salvage")
        for tile in held:
            if not tile.price.dollars:
                table.fault(f"{tile} acts when it is drawn, so it cannot be held")
        for project, dollars in state.progress.items():
            if dollars and isinstance(project, Salvage) and project not in held:
                table.fault(f"there are dollars on {project}, which the Human does not hold")


def bot_deck(state: State) -> BotDeck[Any]:
    """The cards of the bot in play, of either kind."""
    return state.zones.alien_bot if state.is_bot(ALIEN) else state.zones.human_bot
