"""Earth Siege: Arrival: a duel between built-in players with commentary, then a solo game against the Alien bot."""

import argparse

import siegekit
from siegekit import earthsiege
from siegekit.earthsiege import HeuristicPlayer, Piece

HEADLINES = (
    earthsiege.YearBegan,
    earthsiege.DominationPlaced,
    earthsiege.DominationRemoved,
    earthsiege.ThreatActionTaken,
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


def in_brief(view: earthsiege.View) -> str:
    """The last headlines, the map and the result."""
    headlines = [f"  {event}" for event in view.events if isinstance(event, HEADLINES)]
    lines = [
        "  ...",
        *headlines[-10:],
        "",
        "Region         Domination  Resistance  Human Forces  Alien bases",
    ]
    for region in view.regions:
        tokens = view.domination[region] + view.permanent.count(region) + view.terraformed.count(region)
        resistance = view.pieces[Piece.RESISTANCE][region]
        humans = view.pieces[Piece.HUMAN_TROOP][region] + view.pieces[Piece.ELITE][region]
        bases = sum(base.region == region for base in view.alien_bases)
        lines.append(f"{region.name:<15}{tokens:>10}{resistance:>12}{humans:>14}{bases:>13}")
    lines.append(f"Year {view.year}: Domination {view.score} with any from Water, Threat {view.threat}.")
    return "\n".join([*lines, str(view.outcome)])


def whole_story(view: earthsiege.View) -> str:
    """Every event, and the whole table."""
    lines = [str(event) if isinstance(event, earthsiege.YearBegan) else f"  {event}" for event in view.events]
    return "\n".join([*lines, "", str(view)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="repeat the games")
    parser.add_argument("--all", action="store_true", help="print every event and the whole tables")
    arguments = parser.parse_args()

    duel = earthsiege.new_game(seed=arguments.seed)
    print(f"Earth Siege: Arrival, seed {duel.seed}.")
    print("A duel, with HeuristicPlayer as both the Alien (seat 0) and the Human (seat 1).\n")
    siegekit.play(duel, [HeuristicPlayer(), HeuristicPlayer()])
    print(whole_story(duel.referee_view()) if arguments.all else in_brief(duel.public_view()))

    solo = earthsiege.new_game(seed=duel.seed, mode="solo", side="human")
    print("\nThen solo: Hawk is the Human, against the rulebook's Alien bot.")
    siegekit.play(solo, [Hawk()])
    print(whole_story(solo.referee_view()) if arguments.all else solo.outcome)


if __name__ == "__main__":
    main()
