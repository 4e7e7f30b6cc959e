"""The player that rates each move."""

from siegekit.earthsiege.content.keywords import ALIEN
from siegekit.earthsiege.players.alien import AlienTable
from siegekit.earthsiege.players.human import HumanTable
from siegekit.earthsiege.view import View
from siegekit.players import RatingPlayer

_SCALE = 4.0
"""Rating points for one Domination token."""


class HeuristicPlayer(RatingPlayer):
    """Plays either side, in any mode, by what each card would do for it now."""

    def rate(self, view: View) -> list[float]:
        """The worth of each move to the viewer's side."""
        table = AlienTable(view) if view.side is ALIEN else HumanTable(view)
        return [_SCALE * table.rating(move) for move in view.legal_moves()]
