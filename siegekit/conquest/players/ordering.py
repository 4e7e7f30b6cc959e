"""What it is worth to put the top of a deck in order: as much as it changes the battles about to be fought."""

from math import ceil

from siegekit.conquest.effects.decks import CoastalCards, LocationCards, ResistanceCards
from siegekit.conquest.players.planning import Planner
from siegekit.conquest.rules.battles import is_coastal
from siegekit.conquest.state import Space
from siegekit.kernel.cards import Cards, Insight, spread


class Ordering(Insight):
    """Only the group whose turn it is will draw before the order is lost, and only where its aliens stand."""

    def __init__(self, planner: Planner) -> None:
        self._planner = planner

    def ordering(self, cards: Cards, count: int) -> float | None:
        if not isinstance(cards, LocationCards | ResistanceCards | CoastalCards):
            return None
        planner, active = self._planner, self._planner.view.active_group
        if active is None:
            return 0.0
        spaces = [planner.scenery.spaces[alien.space] for alien in planner.scenery.aliens[active]]
        if isinstance(cards, LocationCards):
            return None if any(space.is_empty for space in spaces) else 0.0
        fighter = planner if active == planner.group else Planner(planner.view, active, planner.weights)
        options, by_sea = planner.scenery.options, isinstance(cards, CoastalCards)
        gains = [_easing(fighter, space, count) for space in spaces if is_coastal(options, space) == by_sea]
        return max([0.0, *gains]) * (1.0 if active in planner.ground.friends else planner.theft)


def _easing(fighter: Planner, space: Space, count: int) -> float:
    """What meeting the weakest of `count` cards first adds to the battle in a space."""
    lore, battle = fighter.scenery.lore, fighter.view.battle
    beaten = battle.beaten if battle is not None and battle.space == space.name else 0
    drawn = beaten + (battle is not None and battle.space == space.name)
    if space.is_empty:
        due = max(1, round(sum([place[0] * share for place, share in lore.locations], 0.0)))
    else:
        due = space.resistance - drawn
    if not (lore.threats and 0 < due < count):
        return 0.0
    seen = spread(lore.threats, count)
    relief = sum(seen, 0.0) / count - sum(seen[:due], 0.0) / due
    whole = max(1, ceil(relief))  # The odds are known for whole Strengths.
    eased = fighter.worth_of_staying(space.name, beaten, whole)
    return (eased - fighter.worth_of_staying(space.name, beaten)) * relief / whole
