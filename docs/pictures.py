"""Draws the picture on each game's page: `python -m docs.pictures`."""

from importlib import import_module
from pathlib import Path

import siegekit

PAGES = Path(__file__).parent / "games"
MOMENTS = {
    "stellarsiege": (range(30, 60), "PickAlien", 2),
    "skirmish": (range(60, 120), "Bid", 2),
    "islandsiege": (range(10, 90), "PickReroll", 2),
    "earthsiege": (range(100, 160), "TakeAction", 3),
    "conquest": (range(30, 70), "Act", 3),
}
"""For each game: among which moves, at which prompt, and in how many columns."""


def picture(name: str) -> str:
    """The fullest such table in a game between heuristics, as the seat that is asked sees it."""
    moves, prompt, columns = MOMENTS[name]
    game, rng = siegekit.new_game(name, seed=5), siegekit.Rng(5)
    player, pictures = import_module(f"siegekit.{name}").HeuristicPlayer(), []
    while (seat := game.current_player) is not None and len(game.history) < moves.stop:
        view = game.view(seat)
        if len(game.history) in moves and type(view.prompt).__name__ == prompt:
            pictures.append(view.to_svg(columns=columns))
        game.step(player.choose(view, rng))
    return max(pictures, key=len)


if __name__ == "__main__":
    for name in MOMENTS:
        (PAGES / f"{name}.svg").write_text(picture(name) + "\n", encoding="utf-8")
