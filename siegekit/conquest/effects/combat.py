"""Effects on the fight in progress."""

from typing import Literal

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content.entries import ResistanceCard
from siegekit.conquest.content.keywords import Duration
from siegekit.conquest.content.vocabulary import Effect, Trait
from siegekit.conquest.effects.aimed import Aimed
from siegekit.conquest.moves import ChooseCard
from siegekit.conquest.rules import decks
from siegekit.conquest.rules.interplay import DrawResistance
from siegekit.conquest.rules.sides import is_super_attack, sides
from siegekit.conquest.state import Boon, Play, State
from siegekit.kernel import D6, Moves


@frozen
class Boost(Effect):
    trait: Trait
    lasts: Duration

    needs_fight = True

    def apply(self, state: State, play: Play) -> None:
        state.fight.boons += (Boon(play.subject, self.trait, self.lasts),)

    def __str__(self) -> str:
        return f"{self.trait} this {'fight round' if self.lasts is Duration.ROUND else self.lasts}"


@frozen
class Reroll(Effect):
    """`aliens` are those of the card's subject, and `foe` is whoever fights them."""

    side: Literal["aliens", "foe"]

    needs_fight = True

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
        return "reroll the aliens' Fight dice" if self.side == "aliens" else "reroll their foe's Fight dice"


@frozen
class Defeat(Effect):
    needs_fight = True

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
    needs_fight = True

    def possible(self, state: State, play: Play) -> bool:
        return _can_draw(state)

    def apply(self, state: State, play: Play) -> None:
        state.push(DrawResistance())

    def __str__(self) -> str:
        return "draw another resistance, which adds its Strength and abilities to this fight"


@frozen
class Dismiss(Aimed):
    needs_fight = True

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
    """The cards come from the deck being fought, lend only their Strength and place nothing."""

    pile: Literal["deck", "discards"]

    needs_fight = True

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
