"""Conquest's part of the card language."""

from collections.abc import Sequence
from typing import ClassVar

from siegekit.conquest.content.entries import Playable
from siegekit.conquest.effects.outlook import round_gain
from siegekit.conquest.effects.table import Table
from siegekit.conquest.rules.base import use_of
from siegekit.conquest.rules.sides import sides
from siegekit.conquest.state import Play, State
from siegekit.kernel import Entry
from siegekit.kernel.cards import AnyEffect, CardUse, Language, Scene

_A_ROUND, _TYPICAL_RESISTANCE = 0.5, 4


class ConquestLanguage(Language[State]):
    """The parties are the groups, and worth is counted in Terror."""

    unknown_worth: ClassVar[float] = 0.35
    occasions_to_come: ClassVar[float] = 4.0

    def rivals(self, state: State, party: int) -> Sequence[int]:
        return [other for other in self.parties(state, party) if other in state.zones.rivals[party]]

    def seat_of(self, state: State, party: int) -> int | None:
        return state.seat_of(party)

    def in_play(self, state: State) -> Sequence[CardUse]:
        uses = []
        for group in state.turn_order:
            cards: list[Entry] = [state.races[group], *state.cards[state.zones.ready[group]]]
            cards += state.cards[state.zones.discovered]
            uses += [CardUse(group, group, group, card) for card in cards]
            uses += [use_of(each.play) for each in state.lasting if each.play and each.play.group == group]
        return uses

    def table(self, scene: Scene[State]) -> Table:
        return Table(scene)

    def play_in(self, scene: Scene[State]) -> Play:
        """A scene as the game's own verbs take it."""
        use = scene.use
        return Play(use.chooser, use.subject, use.card if isinstance(use.card, Playable) else None, use.place)

    def worth_in_fight(self, scene: Scene[State], effect: AnyEffect) -> float:
        """A round that turns saves an alien, and may win the location."""
        state, battle = scene.state, scene.state.fight
        if scene.subject not in (battle.attacker, battle.defender):
            return 0.0
        own, both = int(scene.subject != battle.attacker), sides(state)
        stake = _A_ROUND + state.spaces[battle.space].population / max(1, both[own].aliens)
        return stake * round_gain((effect,), both, battle.dice, own, _TYPICAL_RESISTANCE)
