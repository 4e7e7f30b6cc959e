"""Write a Stellar Siege player, add search to it, and measure both."""

import argparse

from siegekit import Move, arena, stellarsiege
from siegekit.players import GuidedPlayer, RandomPlayer, RatingPlayer


class CloseFights(RatingPlayer):
    """Sends aliens where the fight is closest, and uses every planet effect it is offered."""

    def rate(self, view: stellarsiege.View) -> list[float]:
        return [self.rating(view, move) for move in view.legal_moves()]

    def rating(self, view: stellarsiege.View, move: Move) -> float:
        first, second = view.force_values
        match move:
            case stellarsiege.Send(planet=planet):
                return -abs(first[planet - 1] - second[planet - 1])
            case stellarsiege.Pull(planet=planet):
                return abs(first[planet - 1] - second[planet - 1])
            case stellarsiege.Activate():
                return 1
        return 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, help="repeat a run")
    args = parser.parse_args()

    entrants = {
        "mine": CloseFights(),
        "searching": GuidedPlayer(CloseFights(), simulations=16, width=8, horizon=4, evidence=0),
        "random": RandomPlayer(),
    }
    report = arena.run("stellarsiege", entrants, against="random", games=args.games, seed=args.seed)
    print(report, end="\n\n")
    for name in ("mine", "searching"):
        score = report.head_to_head[name, "random"].score
        verdict = (
            "beats" if score.low > 0.5 else "loses to" if score.high < 0.5 else "is too close to call with"
        )
        print(f"{name!r} {verdict} random play.")


if __name__ == "__main__":
    main()
