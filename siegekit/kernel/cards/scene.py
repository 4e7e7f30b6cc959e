"""One use of a card: whose it is, whom it befalls, and how its words are carried out and weighed."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from attrs import evolve, frozen

from siegekit.kernel.base import Recycled
from siegekit.kernel.cards.events import RolledForCard
from siegekit.kernel.cards.insight import Insight
from siegekit.kernel.cards.menu import CardMenu
from siegekit.kernel.cards.notation import MOST, dice_of, mean_of, usual_total
from siegekit.kernel.cards.terms import AnyAmount, AnyCondition, AnyEffect, Gains, Group, Member, Quantity
from siegekit.kernel.packs.blaming import blame
from siegekit.kernel.packs.content import Entry
from siegekit.kernel.table.agenda import Step
from siegekit.kernel.table.backstage import rules_in
from siegekit.kernel.table.dice import Die
from siegekit.kernel.table.state import AnyState

S = TypeVar("S", bound=AnyState)


@frozen
class CardUse(Recycled):
    """The public facts that a card's words are read against. Its numbers are parties.

    The `owner` plays the card, its effects befall the `subject`, and the `chooser` answers its questions.
    `number` is a roll's total or an occasion's amount, and `other` is whoever set a trigger off.
    """

    owner: int
    subject: int
    chooser: int
    card: Entry | None = None
    place: str | None = None
    thing: str | None = None
    number: int = 0
    other: int | None = None


class Language(Generic[S]):
    """What the language must know of a game, whose `Rules` keep one as `language`.

    A *party* is whoever can play a card: a seat, a group or a side. They are numbered from 0.
    """

    unknown_worth: ClassVar[float] = 1.0
    """What a word is taken to be worth if it does not say."""
    occasions_to_come: ClassVar[float] = 2.0
    """How often a `whenever` is expected to be triggered."""
    article: ClassVar[str] = ""
    """What stands before a party's name in a sentence. After "the ", a name that ends in s is a plural."""

    def parties(self, state: S, first: int) -> Sequence[int]:
        """Every party, in turn from `first`."""
        count = len(state.menu.language.box.parties)
        return [(first + step) % count for step in range(count)]

    def rivals(self, state: S, party: int) -> Sequence[int]:
        """Those who play against `party`, in turn from it."""
        return [other for other in self.parties(state, party) if other != party]

    def seat_of(self, state: S, party: int) -> int | None:
        """The seat that decides for `party`. With `None`, it is a bot, and takes what is worth most to it."""
        return party

    def in_play(self, state: S) -> Sequence[CardUse]:
        """Each copy of a card whose `whenever`s hold now, in the order in which they resolve."""
        return ()

    def table(self, scene: "Scene[S]") -> Any:
        """The game's `Table`, for an effect written in Python."""
        raise NotImplementedError

    def tell(self, scene: "Scene[S]", effect: AnyEffect) -> None:
        """Tell the players that one of the game's own effects is being resolved, if it has an event for that."""

    def stake(self, state: S, party: int, other: int) -> float:
        """What a unit of good done to `other` is worth to `party`."""
        rivals = self.rivals(state, party)
        return -1 / len(rivals) if other in rivals else 1.0


AnyLanguage: TypeAlias = Language[Any]


def language_of(state: AnyState) -> AnyLanguage:
    """The game's part of the language."""
    menu: CardMenu = state.menu.language
    if menu._language is None:
        rules: Any = rules_in(state.spec)
        menu._language = rules.language
    language: AnyLanguage = menu._language
    return language


def add(gains: Gains, more: Gains, times: float = 1.0) -> Gains:
    """`gains`, after adding so many `times` `more` to it."""
    for party, gain in more.items():
        gains[party] = gains.get(party, 0.0) + times * gain
    return gains


class Scene(Generic[S]):
    """A position as one use of a card meets it. While `averaging`, dice count as their mean and none is rolled.

    One that looks `ahead` is only for weighing a later use, so its words may suppose that their moment has come.
    With a player's `insight`, the words that handle cards are weighed by that.
    """

    def __init__(
        self,
        state: S,
        use: CardUse,
        averaging: bool = False,
        ahead: bool = False,
        insight: Insight | None = None,
    ) -> None:
        self.state = state
        self.use = use
        self.averaging = averaging
        self.ahead = ahead
        self.insight = insight
        self.subject = use.subject
        """The party that "you" means."""
        menu: CardMenu = state.menu.language
        self.language: AnyLanguage = menu._language or language_of(state)
        """The game's part of the language."""

    @property
    def place(self) -> str | None:
        """The place that "there" means, if any."""
        return self.use.place

    @property
    def thing(self) -> str | None:
        """The thing that was picked, if any."""
        return self.use.thing

    @property
    def menu(self) -> CardMenu:
        """The language's moves."""
        menu: CardMenu = self.state.menu.language
        return menu

    def name(self, party: int) -> str:
        """What a party is called in a sentence."""
        return f"{self.language.article}{self.menu.box.parties[party]}"

    def but(self, **changes: Any) -> "Scene[S]":
        """This scene, with some fields of its use changed."""
        return Scene(self.state, evolve(self.use, **changes), self.averaging, self.ahead, self.insight)

    def about(self, group: Group, member: Member) -> "Scene[S]":
        """This scene, turned to one member of `group`."""
        if group._slot:
            return self.but(**{group._slot: member})
        use, party = self.use, int(member)
        turned = CardUse(use.owner, party, party, use.card, use.place, use.thing, use.number, use.other)
        return Scene(self.state, turned, self.averaging, self.ahead, self.insight)

    def members(self, group: Group, where: AnyCondition | None = None) -> list[Member]:
        """The members of `group` for which the condition holds."""
        members = list(group._members(self))
        return (
            members if where is None else [each for each in members if self.about(group, each).holds(where)]
        )

    def roll(self, dice: str) -> int:
        """Roll for all to see."""
        count, sides, plus = dice_of(dice)
        total = max(0, sum(Die(range(1, sides + 1)).roll_many(self.state, count)) + plus)
        self.state.emit(RolledForCard, self.name(self.subject), self.use.card, dice, total)
        return total

    def value(self, amount: AnyAmount) -> int:
        """What an amount comes to, from 0 up. Its dice are rolled, so ask once, and only when it happens."""
        if isinstance(amount, Quantity):
            return max(0, min(MOST, amount._value(self)))
        if isinstance(amount, str):
            return usual_total(amount) if self.averaging else self.roll(amount)
        return amount

    def expected(self, amount: AnyAmount) -> float:
        """About what an amount will come to. Nothing is rolled."""
        if isinstance(amount, str):
            return mean_of(amount)
        return float(Scene(self.state, self.use, True, self.ahead).value(amount))

    def holds(self, condition: AnyCondition) -> bool:
        """Whether a condition is true now."""
        try:
            return bool(condition._holds(self))
        except Exception as error:
            blame(error, condition, self.use.card)
            raise

    def can(self, effects: Iterable[AnyEffect]) -> bool:
        """Whether any of `effects` could do anything."""
        for effect in effects:
            try:
                if effect._can_happen(self):
                    return True
            except Exception as error:
                blame(error, effect, self.use.card)
                raise
        return False

    def do(self, effect: AnyEffect) -> None:
        """Carry out one effect at once."""
        try:
            effect._happen(self)
        except Exception as error:
            blame(error, effect, self.use.card)
            raise

    def then(self, effects: Sequence[AnyEffect]) -> None:
        """Carry out `effects` next, in order."""
        use = self.use
        self.state.push(*[CarryOut(effect, use) for effect in effects])

    def follow(self, effects: Sequence[AnyEffect]) -> None:
        """Like `then`, but the first happens at once."""
        if len(effects) > 1:
            self.then(effects[1:])
        if effects:
            self.do(effects[0])

    def gains(self, effects: Iterable[AnyEffect]) -> Gains:
        """The good that `effects` would do each party."""
        gains: Gains = {}
        for effect in effects:
            try:
                add(gains, effect._gains(self))
            except Exception as error:
                blame(error, effect, self.use.card)
                raise
        return gains

    def weigh(self, gains: Gains, party: int) -> float:
        """What these gains and losses are worth to `party`."""
        language = self.language
        return sum([language.stake(self.state, party, other) * gain for other, gain in gains.items()], 0.0)

    def worth(self, effects: Iterable[AnyEffect]) -> float:
        """What `effects` are worth to the card's player, in the game's own unit."""
        return self.weigh(self.gains(effects), self.use.owner)


AnyScene: TypeAlias = Scene[Any]
"""For a word of any game, and for a hook that each game overrides with a scene of its own state."""


@frozen
class CarryOut(Step):
    """One effect of a card happens."""

    effect: AnyEffect
    use: CardUse

    def run(self, state: AnyState) -> None:
        Scene(state, self.use).do(self.effect)
