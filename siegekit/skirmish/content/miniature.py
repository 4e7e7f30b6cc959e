"""The cards of the miniature game. It is our house rule, small enough to solve exactly."""

from siegekit.kernel.base import OptionError
from siegekit.skirmish.content.entries import Action, Territory
from siegekit.skirmish.content.pack import Content

HAND_SIZE = 1
STARTING_SHIPS = 2
ROUNDS = 2


def territories(content: Content) -> tuple[Territory, ...]:
    """The pack's first Territory, once for each round."""
    return (next(territory for territory in content.territories if territory.copies),) * ROUNDS


def actions(content: Content) -> tuple[Action, ...]:
    """Of the Actions that cost X: three copies of the first that attacks, and one of the first that does not."""
    flexible = [action for action in content.actions if action.copies and action.costs == ("X",)]
    attack = next((action for action in flexible if action.attack_with(1)), None)
    feint = next((action for action in flexible if not action.attack), None)
    if attack is None or feint is None:
        raise OptionError(
            "The miniature game needs two Actions that cost X, one with an Attack and one without,"
            " and this pack lacks one."
        )
    return attack, attack, attack, feint
