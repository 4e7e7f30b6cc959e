"""Conquest of Planet Earth: a competitive game with commentary, then a cooperative one in brief."""

import argparse
import textwrap

import siegekit
from siegekit import conquest

HEADINGS = (conquest.RoundBegan, conquest.TurnBegan)
HEURISTIC = conquest.HeuristicPlayer()


def daredevil(view: conquest.View, rng: siegekit.Rng) -> siegekit.Move:
    """The built-in heuristic, except that it never runs from a fight."""
    move = HEURISTIC.choose(view, rng)
    return conquest.Pass() if isinstance(move, conquest.Escape) else move


def in_brief(view: conquest.View) -> str:
    """The last few events, each group's conquests and the result."""
    lines = ["  ...", *(f"  {textwrap.shorten(str(event), 100)}" for event in view.events[-12:]), ""]
    for group, race in enumerate(view.races):
        lines.append(f"Group {group}, the {race}: Terror {view.terror[group]} of {view.terror_needed}")
        held = [space for space in view.spaces.values() if space.marker == group]
        lines += [f"  {space.name} {space.location}: {space.terror}" for space in held if space.terror]
    return "\n".join([*lines, str(view.outcome)])


def whole_story(view: conquest.View) -> str:
    """Every event, and the whole table."""
    lines = [str(event) if isinstance(event, HEADINGS) else f"  {event}" for event in view.events]
    return "\n".join([*lines, "", str(view)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="repeat the games")
    parser.add_argument("--all", action="store_true", help="print every event and the whole tables")
    arguments = parser.parse_args()

    game = conquest.new_game(seed=arguments.seed, apocalypse=True)
    print(
        f"Conquest of Planet Earth, seed {game.seed}.\ndaredevil is group 0, and HeuristicPlayer group 1.\n"
    )
    siegekit.play(game, [daredevil, HEURISTIC])
    print(whole_story(game.referee_view()) if arguments.all else in_brief(game.public_view()))

    together = conquest.new_game(seed=game.seed, mode="cooperative", players=2)
    print("\nThen a cooperative game: two heuristic players against the humans.")
    siegekit.play(together, [HEURISTIC, HEURISTIC])
    print(whole_story(together.referee_view()) if arguments.all else together.outcome)


if __name__ == "__main__":
    main()
