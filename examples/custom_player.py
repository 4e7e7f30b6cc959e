"""Write a Stellar Siege player, add search to it, and measure both."""

import argparse

from siegekit import Move, arena, stellarsiege
from siegekit.players import GuidedPlayer, RandomPlayer, RatingPlayer


class Switcher(RatingPlayer):
    """Discards its way down to planet 1, whose effect switches two forces, and switches for the most planets."""

    def rate(self, view: stellarsiege.View) -> list[float]:
        return [self.rating(view, move) for move in view.legal_moves()]

    def rating(self, view: stellarsiege.View, move: Move) -> float:
        match move:
            case stellarsiege.Switch(low, high):
                ours, theirs = (list(view.force_values[seat]) for seat in (view.seat, 1 - view.seat))
                ours[low - 1], ours[high - 1] = ours[high - 1], ours[low - 1]
                return sum((a > b) - (a < b) for a, b in zip(ours, theirs, strict=True))
            case stellarsiege.Activate():
                return 1
            case stellarsiege.Discard():
                return 0.5 if len(view.hand) > 1 else -1
        return 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--seed", type=int, help="repeat a run")
    args = parser.parse_args()

    entrants = {
        "mine": Switcher(),
        "searching": GuidedPlayer(Switcher(), simulations=16, width=8, horizon=4, evidence=0),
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
