"""Change and add cards of Skirmish for Earth, in TOML and in Python, and save and reload a game played with them."""

import argparse
import tempfile
from pathlib import Path

from attrs import frozen

import siegekit
from siegekit import skirmish
from siegekit.skirmish.effects import Effect, Table

PACK = """
game = "skirmish"
extends = "default"

# A known name changes only the fields given.
[[actions]]
name = "Mothership"
attack = [9, 15]

# A new name adds a card. Most need nothing but the card language.
[[actions]]
name = "Last Stand"
copies = 6
costs = [2]
attack = { type = "sum", of = [2, { type = "territories", on = "target-continent" }] }
effects = [{ type = "if", condition = "lost", effects = [
    { type = "choose", options = ["reclaim", { type = "gain-ships", amount = "D4" }] },
] }]

# This one's effect is the class below.
[[actions]]
name = "Tax Collector"
copies = 6
costs = [0, 1]
attack = "X"
effects = [{ type = "levy", most = 4 }]
"""


@frozen
class Levy(Effect):
    """A new effect. Its fields are its keys in the pack, and `table` is all that it can see and do."""

    most: int

    def resolve(self, table: Table) -> None:
        table.gain_ships(table.seat, min(self.most, len(table.territories(table.seat))))

    def __str__(self) -> str:
        return f"gain a Ship for each Territory you own, up to {self.most}"


def main(folder: Path, seed: int | None) -> None:
    (folder / "mine.toml").write_text(PACK, encoding="utf-8")
    content = skirmish.load_content(folder / "mine.toml", effects=[Levy])
    for action in content.actions:
        if action not in skirmish.load_content().actions:
            print(f"{action} x{action.copies}: {action.description}")

    game = skirmish.new_game(players=3, seed=seed, content=content)
    game.rollout(siegekit.Rng(game.seed), limit=30)
    siegekit.save(game, folder / "game.json")
    print(f"\nSaved in round {game.public_view().round} of seed {game.seed}.")

    # The save holds the whole pack but no code, so the new effect must be passed again.
    try:
        siegekit.load(folder / "game.json")
    except siegekit.SaveError as error:
        print(f"\nWithout the effect: {error}\n")
    resumed = siegekit.load(folder / "game.json", effects=[Levy])

    outcome = siegekit.play(resumed, [skirmish.HeuristicPlayer()] * 3)
    for event in resumed.public_view().events:
        if isinstance(event, skirmish.Resolved) and isinstance(event.effect, Levy):
            print(event)
    print(outcome)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="repeat a game")
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), parser.parse_args().seed)
