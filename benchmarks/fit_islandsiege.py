"""Fit the network behind Island Siege's `evaluate`, and write it into the package. Needs numpy and torch.

    python -m benchmarks.fit_islandsiege --games 14000 --keep games.npz

The heuristic plays itself, and strays now and then, so that the network also sees what the heuristic avoids. Each
position before an action learns from those that follow it, by TD(lambda). A turn that strayed teaches nothing,
and the turns before it learn from the estimate at its start.
"""

import argparse
import sys
from array import array
from pathlib import Path
from typing import Any

from siegekit import Rng, islandsiege
from siegekit.cli.parsing import at_least
from siegekit.islandsiege import prompts, prospects
from siegekit.islandsiege.prospects.measures import measures_of
from siegekit.kernel.table import state_of

NETWORK = Path(prospects.__file__).parent / "data" / "network.toml"
STRAYING = {prompts.PickAction: 0.12, prompts.PickGift: 0.3, prompts.PickOpeningGift: 0.5}
"""How often a decision is made at random."""
LAMBDA = 0.7
UNITS = 24
BATCH = 1024
STRAYED, WON, LOST = 1, 2, 4
"""What became of a turn: a random move was made in it, or the game ended before the next action."""


def played(games: int, seed: int) -> dict[str, Any]:
    """The measures before each action of these games, and what became of each turn."""
    import numpy as np

    player, rng = islandsiege.HeuristicPlayer(), Rng(seed)
    rows, fates = array("f"), array("b")
    for _ in range(games):
        game, first, mover = islandsiege.new_game(seed=rng.randrange(2**48), log=False), len(fates), 0
        while (seat := game.current_player) is not None:
            view = game.view(seat)
            if isinstance(view.prompt, prompts.PickAction):
                mover = seat
                rows.extend(measures_of(state_of(game), seat))
                fates.append(0)
            move = player.choose(view, rng)
            if rng.random() < STRAYING.get(type(view.prompt), 0):
                move, meant = rng.choice(view.legal_moves()), move
                if move != meant and len(fates) > first:
                    fates[-1] |= STRAYED
            game.step(move)
        fates[-1] |= WON if game.evaluate()[mover] > 0 else LOST
    return {"rows": np.asarray(rows).reshape(len(fates), -1).astype("float16"), "fates": np.asarray(fates)}


def targets(chances: Any, fates: Any) -> Any:
    """Each mover's chance of winning, as the positions that follow tell it."""
    import numpy as np

    ended, strayed = (fates & (WON | LOST)) > 0, (fates & STRAYED) > 0
    won, returns = (fates & WON) > 0, chances
    for _ in range(20):  # By then a further turn counts for next to nothing.
        seen = np.where(strayed, chances, LAMBDA * returns + (1 - LAMBDA) * chances)
        returns = np.where(ended, won, 1 - np.roll(seen, -1))
    return returns.astype("float32")


def fit(games: dict[str, Any], epochs: int, seed: int, units: int = UNITS) -> Any:
    """A network trained on these games. Its targets are renewed at each epoch."""
    import torch

    torch.manual_seed(seed)
    rows, fates = torch.from_numpy(games["rows"]).float(), games["fates"]
    centre = rows.mean(0)
    rows -= centre
    first, last = torch.nn.Linear(rows.shape[1], units), torch.nn.Linear(units, 1)
    network = torch.nn.Sequential(first, torch.nn.ReLU(), last, torch.nn.Flatten(0))
    taught = torch.from_numpy((fates & STRAYED) == 0).nonzero().flatten()
    steps = epochs * -(-len(taught) // BATCH)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, total_steps=steps, pct_start=0.1)
    for epoch in range(epochs):
        with torch.no_grad():
            chances = network(rows).sigmoid()
            wanted = torch.from_numpy(targets(chances.numpy(), fates))
            error = (chances - wanted)[taught].square().mean().sqrt()
        print(f"Epoch {epoch + 1}: estimates are {error:.4f} from their targets.", file=sys.stderr)
        for batch in taught[torch.randperm(len(taught))].split(BATCH):
            optimiser.zero_grad()
            torch.nn.functional.binary_cross_entropy_with_logits(
                network(rows[batch]), wanted[batch]
            ).backward()
            optimiser.step()
            schedule.step()
    with torch.no_grad():
        first.bias -= first.weight @ centre
    return network


def written(network: Any) -> str:
    """The network as the TOML that `prospects.network` reads."""
    first, last = network[0], network[2]
    units = zip(last.weight[0].tolist(), first.bias.tolist(), first.weight.tolist(), strict=True)
    lines = [
        f"    {[round(number, 3) for number in (scale, bias, *inputs)]}," for scale, bias, inputs in units
    ]
    head = "# Written by benchmarks/fit_islandsiege.py, from simulated games."
    return "\n".join([head, f"bias = {last.bias.item():.3f}", "units = [", *lines, "]", ""])


def main() -> None:
    import numpy as np

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=at_least(1), default=14_000)
    parser.add_argument("--epochs", type=at_least(1), default=16)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--keep", type=Path, help="a file for the games. If it exists, they are not played again"
    )
    parser.add_argument("--out", type=Path, default=NETWORK, help="where to write the network")
    args = parser.parse_args()
    if args.keep and args.keep.exists():
        games = dict(np.load(args.keep))
    else:
        games = played(args.games, args.seed)
        if args.keep:
            with args.keep.open("wb") as file:
                np.savez(file, **games)
    args.out.write_text(written(fit(games, args.epochs, args.seed)), encoding="utf-8")


if __name__ == "__main__":
    main()
