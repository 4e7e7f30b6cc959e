"""The things that a pack lists: regions, cards, technologies and the rest."""

from collections.abc import Iterable
from typing import Annotated, TypeVar

from attrs import frozen

from siegekit.earthsiege.content.keywords import (
    MAX_AGGRESSION,
    MAX_THREAT,
    Chain,
    CrisisDeck,
    Direction,
    PerkKind,
    Resource,
    Side,
    Terrain,
    Timing,
)
from siegekit.earthsiege.content.vocabulary import FREE, Cost, Effects, clauses
from siegekit.kernel import Card, Entry, Names, Signed, Within
from siegekit.kernel.base import capitalised, counted, listing
from siegekit.kernel.cards import AnyEffect, Dice, Whenever, usual_total

E = TypeVar("E", bound=Entry)


def named(entries: Iterable[E], name: str) -> E:
    """The entry that another refers to."""
    for entry in entries:
        if entry.name == name:
            return entry
    raise KeyError(name)


def _sentences(parts: Iterable[object]) -> str:
    texts = [str(part) for part in parts if part]
    return " ".join(f"{capitalised(text)}." for text in texts)


@frozen(kw_only=True)
class Perk:
    """A standing advantage."""

    kind: PerkKind
    """What it improves."""
    amount: Annotated[int, Within(1, 10)] = 1
    """By how much."""

    def __str__(self) -> str:
        return {
            PerkKind.HAND_SIZE: f"hold {counted(self.amount, 'more action card')}",
            PerkKind.MOON_ACCESS: "Forces may move between a base and the Moon",
            PerkKind.EXTRA_MOVES: f"cards that move Forces give {counted(self.amount, 'more move')}",
            PerkKind.YEARLY_DOLLARS: f"gain ${self.amount} at the start of Years 2 and 3",
            PerkKind.EXTRA_CLONES: f"cloning gives {counted(self.amount, 'more Troop')}",
            PerkKind.EXTRA_EXTRACTION: f"extract from {counted(self.amount, 'more location')}",
            PerkKind.WINS_TIES: "win tied combats",
        }[self.kind]


@frozen(kw_only=True)
class Border:
    """A connection. Its direction and length only break the Alien bot's ties."""

    to: Annotated[str, Names("regions")]
    """The neighbouring region."""
    direction: Direction
    """Where that lies."""
    length: int = 1
    """How long the border is, for the Alien bot's ties."""


@frozen(kw_only=True)
class Region(Entry):
    """A place on the map. `spaces` are its incomes in placement order, and the last has the flag."""

    terrain: Terrain = Terrain.EARTH
    """The kind of place."""
    position: tuple[Annotated[int, Within(0, 9)], Annotated[int, Within(0, 9)]]
    """Its column and row in the picture."""
    spaces: tuple[int, ...] = ()
    """Its incomes, in placement order."""
    bonus: Effects = ()
    """What its bonus does."""
    alloys: int = 0
    """The Alloys that start here."""
    samples: tuple[Resource, ...] = ()
    """The Samples that start here."""
    resistance: int = 0
    """Its Resistance."""
    nuclear: bool = False
    """Whether it is marked nuclear."""
    water: bool = False
    """Whether it has Water."""
    wealthy: bool = False
    """Whether it pays the Human bot a second dollar."""
    borders: tuple[Border, ...] = ()
    """Its neighbours."""

    @property
    def description(self) -> str:
        return _sentences([
            self.spaces and f"pays {', '.join(f'${income}' for income in self.spaces)}",
            self.bonus and f"bonus: {clauses(self.bonus)}",
            self.nuclear and "has nuclear weapons",
            self.water and "has Water",
            self.borders and f"borders {listing(border.to for border in self.borders)}",
            self.terrain is Terrain.ORBIT and "Alien Forces are safe here",
            self.terrain is Terrain.MOON and "Human Forces need access to the Moon",
        ])  # fmt: skip


@frozen(kw_only=True)
class Action(Entry):
    """One of the things that a card offers."""

    effects: Effects = ()
    """What it does, in order."""

    @property
    def description(self) -> str:
        return _sentences([clauses(self.effects)])


@frozen(kw_only=True)
class Instant(Action):
    """A use of an action card that is not the turn's action."""

    when: Timing = Timing.OWN_TURN
    """When it may be played."""

    @property
    def description(self) -> str:
        return f"{self.when.label}, {clauses(self.effects)}."


@frozen(kw_only=True)
class ActionCard(Card):
    """A card that drives a turn."""

    side: Side
    """Whose card it is."""
    actions: tuple[Action, ...] = ()
    """The actions that it offers."""
    instants: tuple[Instant, ...] = ()
    """The instants that it offers."""
    funds: Annotated[str | None, Names("regions")] = None
    """The region of a funding card."""
    compulsory: bool = False
    """Whether it must be played."""
    set_aside: bool = False
    """Whether it starts outside the deck."""
    joins_at_threat: Annotated[int, Within(0, MAX_THREAT)] = 0
    """The Threat at which it joins the deck."""

    @property
    def description(self) -> str:
        if self.funds:
            return f"Funds {self.funds}. Play another card, or end the Year if every region is funded."
        parts = ["Must be played if held."] * self.compulsory + ["No action."] * (not self.actions)
        parts += [f"{action}: {action.description}" for action in self.actions]
        return " ".join(parts + [f"{instant} (instant): {instant.description}" for instant in self.instants])


@frozen(kw_only=True)
class CombatCard(Card):
    """A card played in combat. `evades` is the most Human pieces that it escapes from."""

    side: Side
    """Whose card it is."""
    value: Signed | Dice = 0
    """Its combat value, or dice that are rolled as it is revealed."""
    absorb: int = 0
    """The losses that it absorbs."""
    chain: Chain = Chain.NEVER
    """Whether another card follows it."""
    evades: int = 0
    """The most Human pieces that it escapes from."""
    pins: bool = False
    """Whether it stops an evasion."""
    wins_ties: bool = False
    """Whether it wins a tie."""
    after: Effects = ()
    """What it does after the combat."""
    single_use: bool = False
    """Whether it is used only once."""
    trash_cost: int = 0
    """What trashing it costs."""
    price: Cost | None = None
    """What buying it costs."""
    set_aside: bool = False
    """Whether it starts outside the deck."""

    @property
    def description(self) -> str:
        return f"{value_text(self.value)}. {combat_text(self)}".rstrip()


def value_text(value: int | str) -> str:
    """`+2`, `-1`, `+D6`."""
    return f"+{value}" if isinstance(value, str) else f"{value:+}"


def usual_value(value: int | str) -> int:
    """A combat value, with dice at their mean."""
    return usual_total(value) if isinstance(value, str) else value


def combat_text(card: CombatCard) -> str:
    """What a combat card does, beyond its value."""
    chains = {
        Chain.MUST: "play another card",
        Chain.MAY: "you may play another card",
        Chain.ON_EVADE: "if the Alien evades, you may play another card",
    }
    return _sentences([
        card.absorb and f"absorb {card.absorb}",
        card.evades and f"may evade up to {counted(card.evades, 'Human Force')}",
        card.pins and "the Alien cannot evade",
        card.wins_ties and "win a tie",
        chains.get(card.chain),
        card.after and f"afterwards, {clauses(card.after)}",
        card.single_use and "trash this card",
        card.trash_cost and f"costs {counted(card.trash_cost, 'Alloy')} to trash",
        card.price and f"Combat Mods price: {card.price}",
    ])  # fmt: skip


@frozen(kw_only=True)
class Technology(Card):
    """A research project on a player mat."""

    side: Side
    """Whose it is."""
    price: Cost = FREE
    """What it costs."""
    repeatable: bool = False
    """Whether it can be researched again."""
    effects: Effects = ()
    """What it does when gained."""
    perks: tuple[Perk, ...] = ()
    """Its standing advantages."""

    @property
    def description(self) -> str:
        reward = clauses(self.effects + self.perks) or "unlocks tableau actions"
        price = self.price is not FREE and f"costs {self.price}"
        return _sentences([price, reward, self.repeatable and "repeatable"])


@frozen(kw_only=True)
class Salvage(Technology):
    """A salvage tile: a technology if it has a price, and otherwise an immediate effect."""

    side: Side = Side.HUMAN
    """Whose it is."""
    base_reward: bool = False
    """Whether it can be claimed for destroying an Alien base."""
    set_aside: bool = False
    """Whether it starts outside the pool."""


@frozen(kw_only=True)
class TableauAction(Action):
    """An action on the Alien mat, paid for by discarding a card."""

    unlocked_by: Annotated[str | None, Names("technologies")] = None
    """The technology that makes it available."""
    covered_by: Annotated[str | None, Names("technologies")] = None
    """The technology that covers it."""


@frozen(kw_only=True)
class Power(Entry):
    """An ability with a limited number of uses. `value` is its strength as a combat card."""

    side: Side
    """Whose it is."""
    timing: Timing
    """When it may be used."""
    effects: Effects = ()
    """What it does."""
    value: int | Dice = 0
    """With the timing `combat-card`, its strength: a number or dice."""

    @property
    def description(self) -> str:
        has_value = self.timing is Timing.COMBAT_CARD and (self.value != 0 or not self.effects)
        words = clauses([value_text(self.value)] * has_value + [*self.effects])
        return f"{self.timing.label}, {words or 'nothing happens'}."


@frozen(kw_only=True)
class Origin(Entry):
    """A side's starting position and special abilities."""

    side: Side
    """Whose it is."""
    setup: Effects = ()
    """What it does at set-up."""
    perks: tuple[Perk, ...] = ()
    """Its standing advantages."""

    @property
    def description(self) -> str:
        setup = [effect for effect in self.setup if not isinstance(effect, Whenever)]
        lasting = [effect for effect in self.setup if isinstance(effect, Whenever)]
        return _sentences([setup and f"setup: {clauses(setup)}", clauses(lasting), *self.perks])


@frozen(kw_only=True)
class BaseAbility(Entry):
    """What an Alien base does. `detection` is how many tokens it takes to detect it."""

    perks: tuple[Perk, ...] = ()
    """Its standing advantages."""
    combat_cards: Annotated[tuple[str, ...], Names("combat_cards")] = ()
    """The combat cards that it brings."""
    detection: Annotated[int, Within(1, 4)] = 1
    """The tokens that it takes to detect the base."""
    effects: Effects = ()
    """What happens as it is built, and any `whenever` that holds while it stands."""
    pumps_water: bool = False
    """Whether the base can take Water."""

    @property
    def description(self) -> str:
        return _sentences([
            *self.perks,
            clauses(self.effects),
            self.combat_cards and f"gain {listing(self.combat_cards)} while it stands",
            self.detection > 1 and f"takes {self.detection} tokens to detect",
            self.pumps_water and "Water may be taken here; four Water score one Domination",
        ])  # fmt: skip


@frozen(kw_only=True)
class Crisis(Card):
    """A disaster. The Alien picks one of its `events`; against a bot, `solo` replaces them if given."""

    deck: CrisisDeck
    """The deck that it belongs to."""
    events: tuple[Action, ...]
    """What the Alien picks from, top first."""
    solo: Effects = ()
    """What happens instead against a bot."""

    @property
    def description(self) -> str:
        events = " Or ".join(f"{event}: {event.description}" for event in self.events)
        return f"{events} Solo: {clauses(self.solo)}." if self.solo else events


@frozen(kw_only=True)
class Order:
    """What an Alien bot card does from an aggression level up."""

    aggression: Annotated[int, Within(1, MAX_AGGRESSION)] = 1
    """The least aggression at which it applies."""
    effect: AnyEffect
    """What the bot does."""


@frozen(kw_only=True)
class AlienBotCard(Card):
    """A card of the Alien bot. `combat` has its values for no, one and two research tokens."""

    region: Annotated[str, Names("regions")]
    """The region that it names."""
    orders: tuple[Order, ...]
    """What it does, by aggression."""
    combat: tuple[int, int, int]
    """Its values for no, one and two research tokens."""
    evades: bool = False
    """Whether the bot evades with it."""
    reshuffles: bool = False
    """Whether it reshuffles the bot's deck."""

    @property
    def description(self) -> str:
        values = ["Evade" if self.evades else self.combat[0], *self.combat[1:]]
        return _sentences([
            *(f"aggression {order.aggression}+: {clauses([order.effect])}" for order in self.orders),
            self.reshuffles and "reshuffle",
            f"combat {'/'.join(map(str, values))}",
            f"next target: {self.region}",
        ])  # fmt: skip


@frozen(kw_only=True)
class HumanBotCard(Card):
    """A card of the Human bot. `column` is the highest box of the research track that it uses in combat."""

    funds: Annotated[str | None, Names("regions")] = None
    """The region of a funding card."""
    resource: Resource | None = None
    """The resource that a funding card shows."""
    effect: AnyEffect
    """What the bot does."""
    also: AnyEffect | None = None
    """What else it does."""
    column: int
    """The highest box of the research track that it uses in combat."""
    modifier: Signed = 0
    """What it adds in combat."""
    after: Effects = ()
    """What it does after a combat."""

    @property
    def description(self) -> str:
        return _sentences([
            self.funds and f"funds {self.funds}",
            clauses([self.effect]),
            self.also and f"also: {clauses([self.also])}",
            f"combat {self.column}" + (f", {self.modifier:+}" if self.modifier else ""),
            self.after and f"after combat, {clauses(self.after)}",
        ])  # fmt: skip


@frozen(kw_only=True)
class ResearchBox(Entry):
    """A box of the Human bot's research track. `kill` counts towards starting a combat."""

    price: int = 0
    """What the box costs."""
    value: int = 0
    """Its combat value."""
    absorb: int = 0
    """The losses that it absorbs."""
    kill: int = 0
    """What it counts towards starting a combat."""

    @property
    def description(self) -> str:
        return f"Costs ${self.price}. {self.value:+}, absorb {self.absorb}, Kill {self.kill}."
