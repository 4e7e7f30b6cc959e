"""The words that ask a question, and their prompts. What is offered follows from public facts alone."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from attrs import frozen

from siegekit.kernel.cards.asking import CardPrompt, ask, chooser
from siegekit.kernel.cards.control import by_you, done_by, lacking
from siegekit.kernel.cards.groups import A_GROUP
from siegekit.kernel.cards.menu import Agree, Box, Select, TakeOption, selection
from siegekit.kernel.cards.scene import AnyScene, Scene, add
from siegekit.kernel.cards.terms import AnyCondition, AnyEffect, Effects, Gains, Group, Member, Where, Who
from siegekit.kernel.cards.wording import apart, has_subject, in_order, one_of, provided, times_in_words
from siegekit.kernel.packs.content import Within
from siegekit.kernel.table.moves import PASSING, Move, Moves
from siegekit.kernel.table.state import AnyState

MOST_OPTIONS = 20


def _best(scene: AnyScene, party: int, options: list[Gains]) -> list[Gains]:
    """The options, with the one that `party` likes most first."""
    return sorted(options, key=lambda gains: -scene.weigh(gains, party))


def _verb(by: Who | None, verb: str) -> str:
    """`choose`, `the defender chooses`."""
    if by is None:
        return verb
    if str(by) == "you":
        return f"you yourself {verb}"
    return f"{by if by._single else f'the next {by}'} {verb}s"


@frozen
class Choose(AnyEffect):
    """One of the `options`, each an effect or a list of them; so many `times`, and `different` ones if set."""

    options: tuple[AnyEffect | Effects, ...]
    times: Annotated[int, Within(1, MOST_OPTIONS)] = 1
    different: bool = False
    by: Who | None = None

    def _option(self, number: int) -> Effects:
        option = self.options[number - 1]
        return option if isinstance(option, tuple) else (option,)

    def _open(self, scene: AnyScene) -> list[int]:
        return [
            n for n in range(1, len(self.options) + 1) if not self._option(n) or scene.can(self._option(n))
        ]

    def _faults(self) -> Iterable[str]:
        if not 2 <= len(self.options) <= MOST_OPTIONS:
            return [f"needs 2 to {MOST_OPTIONS} options"]
        if self.different and self.times > len(self.options):
            return [f"has too few options for {self.times} different ones"]
        return []

    def _moves(self, box: Box) -> Iterable[Move]:
        return [TakeOption(number) for number in range(1, len(self.options) + 1)]

    def _repeats(self) -> int:
        return self.times

    def _happen(self, scene: AnyScene) -> None:
        ask(scene, chooser(scene, self.by), PickCardOption, self, ())

    def _can_happen(self, scene: AnyScene) -> bool:
        return any(self._option(number) for number in self._open(scene))

    def _gains(self, scene: AnyScene) -> Gains:
        options = [scene.gains(self._option(number)) for number in self._open(scene)]
        best = _best(scene, chooser(scene, self.by), options)
        gains: Gains = {}
        for option in best[: self.times] if self.different else best[:1] * self.times:
            add(gains, option)
        return gains

    def __str__(self) -> str:
        times = f", {times_in_words(self.times)}" if self.times > 1 else ""
        options = "; or ".join(
            [apart(in_order(self._option(n + 1)), "; or ") for n in range(len(self.options))]
        )
        return f"{_verb(self.by, 'choose')} one{times}{', never the same' * self.different}: {options}"


@frozen
class PickCardOption(CardPrompt):
    """Which of a `choose`'s options? Those `taken` have been done."""

    effect: Choose
    taken: tuple[int, ...]

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: AnyState) -> Moves:
        scene, barred = Scene(state, self.use), self.taken if self.effect.different else ()
        return scene.menu.of([TakeOption(n) for n in self.effect._open(scene) if n not in barred])

    def apply(self, state: AnyState, move: TakeOption) -> None:
        scene, taken = Scene(state, self.use), (*self.taken, move.number)
        if len(taken) < self.effect.times:
            ask(scene, self.party, PickCardOption, self.effect, taken)
        self._tell(scene, in_order(self.effect._option(move.number)))
        scene.then(self.effect._option(move.number))

    def _rating(self, scene: AnyScene, move: TakeOption) -> float:
        return scene.weigh(scene.gains(self.effect._option(move.number)), self.party)

    def __str__(self) -> str:
        effect = self.effect
        options = [f"Option {n}: {in_order(effect._option(n))}." for n in range(1, len(effect.options) + 1)]
        count = f" ({len(self.taken) + 1} of {effect.times})" if effect.times > 1 else ""
        return self._asking(f"choose an option{count}. {' '.join(options)}")


@frozen
class May(AnyEffect):
    """The effects, if you wish, and only after paying the whole `price`: one effect, or a list. If not, `otherwise`."""

    effects: Effects = ()
    price: AnyEffect | Effects | None = None
    otherwise: Effects = ()
    by: Who | None = None

    def _prices(self) -> Effects:
        price = self.price
        return () if price is None else price if isinstance(price, tuple) else (price,)

    def _deal(self) -> Effects:
        return self._prices() + self.effects

    def _is_open(self, scene: AnyScene) -> bool:
        if not all(price._can_pay(scene) for price in self._prices()):
            return False
        return not self.effects or scene.can(self.effects)

    def _faults(self) -> Iterable[str]:
        for price in self._prices():
            if not price._is_price:
                return [f"cannot have '{price}' as its price: that must be something to lose or pay"]
        return lacking(self.effects + (self.otherwise if self._prices() else ()))

    def _moves(self, box: Box) -> Iterable[Move]:
        return [Agree()]

    def _happen(self, scene: AnyScene) -> None:
        ask(scene, chooser(scene, self.by), AgreeToCard, self)

    def _can_happen(self, scene: AnyScene) -> bool:
        return self._is_open(scene) or scene.can(self.otherwise)

    def _gains(self, scene: AnyScene) -> Gains:
        options = [scene.gains(self.otherwise)]
        if self._is_open(scene):
            options.append(scene.gains(self._deal()))
        elif scene.ahead and self._prices():  # It may be affordable by then.
            options.append(add({}, scene.gains(self._deal()), 0.5))
        return _best(scene, chooser(scene, self.by), options)[0]

    def _offer(self, may: str, wish: str) -> str:
        """With `may` before a verb, where that can be said, and otherwise after `wish`."""
        saying = in_order if may else by_you
        if not may or any(has_subject(str(effect)) for effect in self._prices() or self.effects[:1]):
            lead, deal = f"{wish}, ", saying(self._deal())
        elif not self._prices() or not self.effects:
            lead, deal = may, in_order(self._deal(), " and " if self._prices() else " and then ")
        else:
            deal = in_order(self.effects)
            lead = (
                f"{may}{in_order(self._prices(), ' and ')}{'; if you do, ' if has_subject(deal) else ' to '}"
            )
        if not self.otherwise:
            return lead + apart(deal, "; if not")
        return f"{lead}{apart(deal, ' may ', ' if ')}; if not, {by_you(self.otherwise)}"

    def __str__(self) -> str:
        if self.by is None:
            return self._offer("you may ", "if you wish")
        return self._offer("", f"if {_verb(self.by, 'want')} it")


@frozen
class AgreeToCard(CardPrompt):
    """Is a `may` taken up?"""

    effect: May

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: AnyState) -> Moves:
        scene = Scene(state, self.use)
        return PASSING | scene.menu.of([Agree()]) if self.effect._is_open(scene) else PASSING

    def apply(self, state: AnyState, move: Agree) -> None:
        scene = Scene(state, self.use)
        self._tell(scene, in_order(self.effect._deal()))
        scene.then(self.effect._deal())

    def passed(self, state: AnyState) -> None:
        Scene(state, self.use).then(self.effect.otherwise)

    def _rating(self, scene: AnyScene, move: Agree) -> float:
        gains = add(scene.gains(self.effect._deal()), scene.gains(self.effect.otherwise), -1.0)
        return scene.weigh(gains, self.party)

    def __str__(self) -> str:
        return self._asking(f"{self.effect._offer('you may ', 'if you wish')}. Agree, or pass.")


@frozen
class Pick(AnyEffect):
    """The effects, for a chosen one of some players, places or things `where` a condition holds."""

    of: Group
    effects: Effects
    where: AnyCondition | None = None
    by: Who | None = None

    def _naming(self, box: Box, member: Member) -> Select:
        group = self.of
        return (
            selection(group._noun, member)
            if isinstance(group, Where)
            else selection("player", box.parties[int(member)])
        )

    def _open(self, scene: AnyScene) -> list[Member]:
        group = self.of
        return [
            each for each in scene.members(group, self.where) if scene.about(group, each).can(self.effects)
        ]

    def _binds(self) -> tuple[str, ...]:
        return (self.of._slot,)

    def _faults(self) -> Iterable[str]:
        return lacking(self.effects)

    def _moves(self, box: Box) -> Iterable[Move]:
        group = self.of
        if isinstance(group, Where):
            return [self._naming(box, name) for name in group._names(box.options, box.content)]
        return [self._naming(box, party) for party in range(len(box.parties))]

    def _repeats(self) -> int:
        return A_GROUP

    def _happen(self, scene: AnyScene) -> None:
        ask(scene, chooser(scene, self.by), PickCardTarget, self)

    def _can_happen(self, scene: AnyScene) -> bool:
        return bool(self._open(scene))

    def _gains(self, scene: AnyScene) -> Gains:
        options = [scene.about(self.of, each).gains(self.effects) for each in self._open(scene)]
        return _best(scene, chooser(scene, self.by), options)[0] if options else {}

    def _question(self) -> str:
        return f"{one_of(self.of)}{provided(self.of, self.where)}: {done_by(self.of, self.effects)}"

    def __str__(self) -> str:
        return f"{_verb(self.by, 'choose')} {self._question()}"


@frozen
class PickCardTarget(CardPrompt):
    """Which player, place or thing is a `pick` about?"""

    effect: Pick

    skip_if_forced: ClassVar[bool] = True

    def _named(self, scene: AnyScene, move: Select) -> Member:
        effect, box = self.effect, scene.menu.box
        return next(
            each for each in scene.members(effect.of, effect.where) if effect._naming(box, each) == move
        )

    def moves(self, state: AnyState) -> Moves:
        scene = Scene(state, self.use)
        return scene.menu.of([self.effect._naming(scene.menu.box, each) for each in self.effect._open(scene)])

    def apply(self, state: AnyState, move: Select) -> None:
        scene = Scene(state, self.use)
        member = self._named(scene, move)
        name = member if isinstance(member, str) else scene.name(member)
        self._tell(scene, str(move).removeprefix("select ") if name.isdigit() else name)
        scene.about(self.effect.of, member).then(self.effect.effects)

    def _rating(self, scene: AnyScene, move: Select) -> float:
        gains = scene.about(self.effect.of, self._named(scene, move)).gains(self.effect.effects)
        return scene.weigh(gains, self.party)

    def __str__(self) -> str:
        return self._asking(f"choose {self.effect._question()}.")
