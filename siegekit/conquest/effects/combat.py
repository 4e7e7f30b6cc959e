"""Effects on the fight in progress."""

from typing import Literal

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content.entries import ResistanceCard
from siegekit.conquest.content.keywords import Ability, Duration, Foe, Moment
from siegekit.conquest.content.odds import Side
from siegekit.conquest.content.vocabulary import Effect, Trait
from siegekit.conquest.effects.aimed import Aimed
from siegekit.conquest.moves import ChooseCard
from siegekit.conquest.rules import decks
from siegekit.conquest.rules.interplay import DrawResistance
from siegekit.conquest.rules.sides import is_super_attack, is_under_barrage, sides, standing, sways
from siegekit.conquest.state import Boon, Play, State
from siegekit.kernel import D6, Moves

_EVERY_KIND = frozenset(Foe)


@frozen
class Boost(Effect):
    """You have a trait for this fight round, fight or battle."""

    trait: Trait
    lasts: Duration

    needs_fight = True

    def can_wait(self, moment: Moment) -> bool:
        foe = Side(0, _EVERY_KIND)
        self.trait.adjust(Side(0, _EVERY_KIND), foe)
        return moment is not Moment.REVEAL or Ability.BARRAGE not in foe.abilities

    def matters(self, state: State, play: Play, moment: Moment) -> bool:
        if moment in self.trait.felt_at:
            return True
        return sways(state, play.subject, self.trait, 1) if state.fight.dice else not self.can_wait(moment)

    def apply(self, state: State, play: Play) -> None:
        state.fight.boons += (Boon(play.subject, self.trait, self.lasts),)

    def __str__(self) -> str:
        trait, span = str(self.trait), "fight round" if self.lasts is Duration.ROUND else self.lasts
        return f"get {trait} this {span}" if trait.startswith(("+", "-")) else f"in this {span}, {trait}"


@frozen
class Reroll(Effect):
    """Reroll Fight dice: those of your `aliens`, or of their `foe`."""

    side: Literal["aliens", "foe"]

    commits = True
    needs_fight = True

    def can_wait(self, moment: Moment) -> bool:
        return True

    def _index(self, state: State, play: Play) -> int:
        return int((play.subject == state.fight.attacker) == (self.side == "foe"))

    def possible(self, state: State, play: Play) -> bool:
        return state.fight.dice is not None and not (self._index(state, play) and is_super_attack(state))

    def apply(self, state: State, play: Play) -> None:
        battle, index = state.fight, self._index(state, play)
        assert battle.dice is not None
        dice = D6.roll_many(state, sides(state)[index].dice)
        battle.dice = (battle.dice[0], dice) if index else (dice, battle.dice[1])
        state.emit(events.DiceRolled, *battle.dice)

    def __str__(self) -> str:
        return "reroll the aliens' Fight dice" if self.side == "aliens" else "reroll your foe's Fight dice"


def _may_save(state: State, moment: Moment) -> bool:
    """Whether the attacker has something to be saved from: a Barrage, or dice that do not win."""
    if state.fight.dice is None:
        return moment is Moment.REVEAL and is_under_barrage(state)
    return standing(state, state.fight.attacker)[0] <= 0


@frozen
class Defeat(Effect):
    """Defeat the resistance outright."""

    needs_fight = True

    def can_wait(self, moment: Moment) -> bool:
        return True

    def matters(self, state: State, play: Play, moment: Moment) -> bool:
        return _may_save(state, moment)

    def possible(self, state: State, play: Play) -> bool:
        return state.fight.defender is None

    def apply(self, state: State, play: Play) -> None:
        state.fight.routed = True

    def __str__(self) -> str:
        return "defeat the resistance outright"


def _can_draw(state: State) -> bool:
    return state.fight.defender is None and decks.has_cards(state, state.resistance_deck)


@frozen
class AddResistance(Effect):
    """Another Resistance card joins this fight."""

    needs_fight = True

    def can_wait(self, moment: Moment) -> bool:
        return moment is not Moment.REVEAL  # The new card may have Barrage.

    def possible(self, state: State, play: Play) -> bool:
        return _can_draw(state)

    def apply(self, state: State, play: Play) -> None:
        state.push(DrawResistance())

    def __str__(self) -> str:
        return "draw another resistance, which adds its Strength and abilities to this fight"


@frozen
class Dismiss(Aimed):
    """Remove a hero, or one of several resistance, from this fight."""

    needs_fight = True

    def can_wait(self, moment: Moment) -> bool:
        return True

    def matters(self, state: State, play: Play, moment: Moment) -> bool:
        return _may_save(state, moment)

    def targets(self, state: State, play: Play) -> Moves:
        cards = state.cards[state.zones.fighting]
        has_spare = sum(not card.hero for card in cards) + bool(state.fight.counter) > 1
        return state.menu.choose_card.of([card for card in cards if card.hero or has_spare])

    def hit(self, state: State, play: Play, move: ChooseCard) -> None:
        assert isinstance(move.card, ResistanceCard)
        state.emit(events.ResistanceDismissed, move.card)
        decks.discard_resistance(state, (move.card,), state.zones.fighting)

    def __str__(self) -> str:
        return "remove a hero, or one of several resistance, from this fight"


@frozen
class Borrow(Aimed):
    """A card of the deck being fought lends the aliens its Strength for this fight, and places nothing."""

    pile: Literal["deck", "discards"]

    needs_fight = True

    def can_wait(self, moment: Moment) -> bool:
        return True

    def matters(self, state: State, play: Play, moment: Moment) -> bool:
        if state.fight.dice is None:
            return False
        lead, by_strength = standing(state, state.fight.attacker)
        return by_strength and lead <= 0

    def aim(self, state: State, play: Play) -> bool:
        return self.pile == "discards" and Aimed.aim(self, state, play)

    def possible(self, state: State, play: Play) -> bool:
        return _can_draw(state) and (self.pile == "deck" or bool(self.targets(state, play)))

    def apply(self, state: State, play: Play) -> None:
        if self.pile == "discards":
            Aimed.apply(self, state, play)
            return
        while state.resistance_deck.restock(state):
            (card,) = state.resistance_deck.draw(state, 1, to=state.zones.borrowed)
            state.emit(events.ResistanceBorrowed, play.subject, card)
            if not card.hero:
                break

    def targets(self, state: State, play: Play) -> Moves:
        return state.menu.choose_card.of(state.cards[state.resistance_deck.discards])

    def hit(self, state: State, play: Play, move: ChooseCard) -> None:
        assert isinstance(move.card, ResistanceCard)
        state.move(move.card, state.resistance_deck.discards, to=state.zones.borrowed)
        state.emit(events.ResistanceBorrowed, play.subject, move.card)

    def __str__(self) -> str:
        what = (
            "the deck's next resistance and its heroes" if self.pile == "deck" else "a discarded resistance"
        )
        return f"add the Strength of {what} to the aliens' for this fight"
