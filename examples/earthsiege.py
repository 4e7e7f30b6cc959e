"""Earth Siege: Arrival: a duel between built-in players with commentary, then a solo game against the Alien bot."""

import argparse

import siegekit
from siegekit import earthsiege
from siegekit.earthsiege import HeuristicPlayer

HEADLINES = (
    earthsiege.OriginChosen,
    earthsiege.DominationPlaced,
    earthsiege.DominationRemoved,
    earthsiege.RegionSurrendered,
    earthsiege.CrisisDrawn,
    earthsiege.ThreatRose,
    earthsiege.BaseBuilt,
    earthsiege.BaseDestroyed,
    earthsiege.CombatBegan,
    earthsiege.CombatWon,
    earthsiege.Evaded,
)


class Hawk(HeuristicPlayer):
    """A player of our own: the built-in judgement, but it never turns a combat down."""

    def rate(self, view: earthsiege.View) -> list[float]:
        ratings = zip(super().rate(view), view.legal_moves(), strict=True)
        return [rating + 10 * isinstance(move, earthsiege.Fight) for rating, move in ratings]


def report(game: siegekit.Game[earthsiege.View], *, everything: bool) -> None:
    """Print what happened, and the final table."""
    table = game.referee_view()
    for event in table.events:
        if isinstance(event, earthsiege.YearBegan):
            print(event)
        elif everything or isinstance(event, HEADLINES):
            print(f"  {event}")
    print(f"\n{table}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="repeat the games")
    parser.add_argument("--all", action="store_true", help="print every event, not just the headlines")
    arguments = parser.parse_args()

    duel = earthsiege.new_game(seed=arguments.seed)
    print(f"A duel, seed {duel.seed}: HeuristicPlayer on both sides\n")
    siegekit.play(duel, [HeuristicPlayer(), HeuristicPlayer()])
    report(duel, everything=arguments.all)

    solo = earthsiege.new_game(seed=duel.seed, mode="solo", side="human", human_origin="Government Funded")
    print("Solo: Hawk against the rulebook's Alien bot\n")
    siegekit.play(solo, [Hawk()])
    report(solo, everything=arguments.all)


if __name__ == "__main__":
    main()
