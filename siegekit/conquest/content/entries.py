"""The kinds of entry in a pack, each able to describe itself."""

from collections.abc import Iterable
from typing import Annotated, Literal

from attrs import frozen

from siegekit.conquest.content.keywords import (
    HOSTILE_TIMINGS,
    HUMAN_KINDS,
    LAST_STEP,
    Ability,
    Armour,
    Foe,
    Timing,
)
from siegekit.conquest.content.vocabulary import Effect, Trait, against_words
from siegekit.kernel import Card, Entry, Names, Within
from siegekit.kernel.base import capitalised, remembered
from siegekit.kernel.cards import Effects, Whenever, in_sentences

_Roll = Annotated[int, Within(0, 6)]
_WHEN = {
    Timing.ACTION: "In your Action phase",
    Timing.IMMEDIATELY: "Play Immediately",
    Timing.ANY_TIME: "At any time",
    Timing.COMMAND: "At the end of the Command phase",
    Timing.OWN_BATTLES: "As your Battle phase starts",
    Timing.TURN_END: "As your turn ends",
    Timing.OWN_FIGHT: "In your fight",
    Timing.FRIENDLY_FIGHT: "In your or a partner's fight",
    Timing.RIVAL_FIGHT: "On a rival in a fight",
    Timing.RIVAL_TURN: "On a rival whose turn starts",
    Timing.RIVAL_BATTLES: "On a rival whose Battle phase starts",
}


def _sentence(terms: Iterable[object], lead: str = "", *, on_others: bool = False) -> str:
    words = in_sentences(terms, of_others=on_others)
    return words and (f"{lead}: {words}." if lead else f"{capitalised(words)}.")


def _prose(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


@frozen(kw_only=True)
class BoxCard(Card):
    """A card or counter. One marked `apocalypse` stays in the box unless the expansion is played."""

    apocalypse: bool = False
    """Whether it belongs to the expansion."""


@frozen(kw_only=True)
class CommandCounter(Entry):
    """A number of action points, or the D6 that is `rolled` for them."""

    actions: int = 0
    """Its action points."""
    rolled: bool = False
    """Whether a D6 gives them."""

    @property
    def description(self) -> str:
        return "Roll a die for action points." if self.rolled else f"{self.actions} action points."


@frozen(kw_only=True)
class Race(Entry):
    """An alien race sheet. Its Menace powers are entries of their own."""

    strength: int
    """The Strength of each saucer."""
    intelligence: Annotated[int, Within(0, 10)]
    """Its Intelligence."""
    traits: tuple[Trait, ...] = ()
    """What always holds for it."""
    opening: Effects = ()
    """What it gains at set-up."""
    triggers: tuple[Whenever, ...] = ()
    """What it waits for while it is in play."""

    @property
    def description(self) -> str:
        return _prose(f"Strength {self.strength}, Intelligence {self.intelligence}.", race_text(self))


def race_text(race: Race) -> str:
    """What a race does, beyond its figures."""
    return _prose(_sentence((*race.traits, *race.triggers)), _sentence(race.opening, "At set-up"))


@frozen(kw_only=True)
class Playable(BoxCard):
    """Whatever a group may use at some `timing`, for a price in action points and Menace."""

    timing: Timing = Timing.ACTION
    """When it may be used."""
    actions: int = 0
    """Its price in action points."""
    menace: int = 0
    """Its price in Menace."""
    against: Foe = Foe.ANY
    """The foes that it works on, in a fight."""
    effects: Effects = ()
    """What it does, in order."""

    @property
    def cancels(self) -> bool:
        """Whether it can answer an announced card."""
        first = self.effects[0] if self.effects else None
        return isinstance(first, Effect) and first.cancels

    def _use(self, terms: Iterable[object], limit: str = "") -> str:
        prices = [f"{n} {unit}" for n, unit in ((self.actions, "AP"), (self.menace, "Menace")) if n]
        price = f", for {' and '.join(prices)}" if prices else ""
        return _sentence(
            terms,
            f"{_WHEN[self.timing]}{against_words(self.against)}{price}{limit}",
            on_others=self.timing in HOSTILE_TIMINGS,
        )


@frozen(kw_only=True)
class Power(Playable):
    """What one race can do with its Menace. It is not a card, so it cannot be cancelled."""

    race: Annotated[str, Names("races")]
    """The race that has it."""
    once: Literal["turn", "round"] | None = None
    """Left out, it can be used as often as it is paid for."""

    @property
    def description(self) -> str:
        return self._use(self.effects, f", once a {self.once}" if self.once else "")


@frozen(kw_only=True)
class ResistanceText:
    """An Event's red text. Its effects befall the group with most Terror, or every group in turn."""

    victims: Literal["leader", "everyone"] = "leader"
    """Whom it befalls."""
    effects: Effects = ()
    """What happens to them."""
    traits: tuple[Trait, ...] = ()
    """What holds while the card remains."""


@frozen(kw_only=True)
class EventCard(Playable):
    """An Event. If it `remains` in play, its traits hold until a roll of `fades_on` or more ends them."""

    keywords: tuple[str, ...] = ()
    """Its keywords."""
    remains: bool = False
    """Whether it remains in play."""
    fades_on: _Roll = 0
    """The least roll that ends it; 0 for never."""
    traits: tuple[Trait, ...] = ()
    """What holds while it remains."""
    resistance: ResistanceText | None = None
    """Its red text."""
    triggers: tuple[Whenever, ...] = ()
    """What it waits for while it is in play."""

    @property
    def description(self) -> str:
        return _prose(self._use((*self.effects, *self.traits, *self.triggers)), self._bar, self._red_text)

    @property
    def resistance_description(self) -> str:
        """What it does as a Resistance Event."""
        return _prose(self._red_text, self._bar)

    @property
    def _red_text(self) -> str:
        if (red := self.resistance) is None:
            return ""
        whom = "every group" if red.victims == "everyone" or not red.effects else "the leading group"
        return _sentence((*red.effects, *red.traits), f"As a Resistance Event, on {whom}", on_others=True)

    @property
    def _bar(self) -> str:
        end = f" until {self.fades_on}+ is rolled after a round's turns" if self.fades_on else ""
        keywords = f"[{', '.join(self.keywords)}]" if self.keywords else ""
        return _prose(f"Remains in Play{end}." if self.remains else "", keywords)


@frozen(kw_only=True)
class SpaceStuff(Playable):
    """Equipment, or an `ally` of that Strength. A card with effects is an Activate card."""

    ally: int = 0
    """Its Strength as an ally; 0 for equipment."""
    traits: tuple[Trait, ...] = ()
    """What holds for its owner."""
    triggers: tuple[Whenever, ...] = ()
    """What it waits for while it is face up."""

    @property
    def description(self) -> str:
        return _prose(
            f"Ally of Strength {self.ally}." if self.ally else "",
            _sentence((*self.traits, *self.triggers)),
            f"Activate. {self._use(self.effects)}" if self.effects else "",
        )


@frozen(kw_only=True)
class Location(BoxCard):
    """A Location card. Each fight there is coastal always, or on a roll of `coastal_roll` or more."""

    resistance: Annotated[int, Within(0, 20)]
    """Its Resistance."""
    population: int
    """Its Population."""
    coastal: bool = False
    """Whether every fight there is coastal."""
    coastal_roll: _Roll = 0
    """The least roll that makes a fight coastal; 0 for none."""
    explored: Effects = ()
    """What happens when it is explored."""
    conquered: Effects = ()
    """What happens when it is conquered."""

    @property
    def description(self) -> str:
        return _prose(f"Resistance {self.resistance}, Population {self.population}.", location_text(self))


def location_text(location: Location) -> str:
    """What a location does, beyond its figures."""
    return _prose(
        "Coastal." if location.coastal else "",
        f"Each fight is coastal on a roll of {location.coastal_roll}+." if location.coastal_roll else "",
        _sentence(location.explored, "When explored"),
        _sentence(location.conquered, "When conquered"),
    )


@remembered
def _kinds(armour: Armour | None, air: bool) -> frozenset[Foe]:
    return HUMAN_KINDS.union([Foe(armour)] if armour else [], [Foe.AIR] * air)


@frozen(kw_only=True)
class Unit(BoxCard):
    """Anything human that fights."""

    strength: int
    """Its Strength."""
    armour: Armour | None = None
    """Hard or soft; a hero has neither."""
    air: bool = False
    """Whether it flies."""
    abilities: tuple[Ability, ...] = ()
    """Its abilities."""

    @property
    def kinds(self) -> frozenset[Foe]:
        """Everything that a card may call it."""
        return _kinds(self.armour, self.air)

    def _profile(self, strength: object, abilities: Iterable[Ability]) -> str:
        words = [f"Strength {strength}", self.armour, self.air and "air", *map(str.title, abilities)]
        return ", ".join(str(word) for word in words if word) + "."


@frozen(kw_only=True)
class ResistanceCard(Unit):
    """A full resistance, or a `hero` whose Strength is a bonus. One with a `ship` calls that ship in."""

    hero: bool = False
    """Whether its Strength is a bonus to another card."""
    captain: bool = False
    """Whether it is the Captain."""
    ship: Annotated[str, Names("ships")] | None = None
    """The ship that it calls in."""
    revealed: Effects = ()
    """What happens when it is drawn."""

    @property
    def description(self) -> str:
        return _prose(
            "Hero." if self.hero else "",
            self._profile(f"+{self.strength}" if self.hero else self.strength, self.abilities),
            "Discarding him reshuffles the deck; two of him make a super attack." if self.captain else "",
            f"The {self.ship} fights in its place, if it has not sailed yet." if self.ship else "",
            _sentence(self.revealed, "When revealed"),
        )


@frozen(kw_only=True)
class ResistanceCounter(Unit):
    """A counter in the cup. Only those marked `competitive` are used outside the cooperative game."""

    competitive: bool = False
    """Whether it is used outside the cooperative game."""
    captain: bool = False
    """Whether it is the Captain."""

    @property
    def description(self) -> str:
        raid = "Fights one round in each occupied space of the section, then leaves." if self.captain else ""
        return _prose(self._profile(self.strength, self.abilities), raid)


@frozen(kw_only=True)
class Ship(Unit):
    """A Navy Ship counter, with its damaged side and the Terror for sinking it."""

    armour: Armour | None = Armour.HARD
    """Hard or soft."""
    damaged_strength: int
    """The Strength of its damaged side."""
    damaged_abilities: tuple[Ability, ...] = ()
    """The abilities of that side."""
    terror: int
    """The Terror for sinking it."""

    @property
    def description(self) -> str:
        whole = self._profile(self.strength, self.abilities)
        damaged = self._profile(self.damaged_strength, self.damaged_abilities)
        return f"{whole} Damaged: {damaged} Sinking it gives {self.terror} Terror."


@frozen(kw_only=True)
class Tech(BoxCard):
    """A Human Tech card. Its traits hold for every group."""

    traits: tuple[Trait, ...] = ()
    """What holds for every group."""
    triggers: tuple[Whenever, ...] = ()
    """What it waits for while it is in play."""

    @property
    def description(self) -> str:
        return _sentence((*self.traits, *self.triggers))


@frozen(kw_only=True)
class Sheet(Entry):
    """One side of the Resistance Phase sheet. `stages` gives the breakthrough dice at steps 0 to 9."""

    difficulty: Literal["standard", "brutal"]
    """The side of the sheet."""
    stages: tuple[Annotated[int, Within(0, 20)], ...]
    """The breakthrough dice at steps 0 to 9."""
    red_circles: tuple[Annotated[int, Within(1, LAST_STEP - 1)], ...] = ()
    """The steps with a red circle."""

    @property
    def description(self) -> str:
        circles = ", ".join(map(str, self.red_circles)) or "none"
        return f"Stages by step: {', '.join(map(str, self.stages))}. Red circles: {circles}."
