"""Train a small network at any game: first to imitate the heuristic, then by playing against itself.

Needs the `train` extra:  pip install '.[train]'
Stop it at any time. The same command resumes from the last round.
"""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from matplotlib.figure import Figure
from torch import nn

import siegekit
from siegekit.adapters import PolicyPlayer
from siegekit.learning import Batch, NetworkPlayer, self_play

STEPS = 64  # in each game of the batch, for a round of self-play
FORESIGHT = 0.85  # the lambda of TD(lambda): how far a target looks past the next position's value


class Network(nn.Module):
    """Two hidden layers, between two encodings that let few games go a long way.

    Arrays hold counts, and a hand of 3 may differ from one of 4 in kind. So each input asks whether one place is
    above one level. Moves that share a word share its output: `send mover to 8` learns from `send roamer to 8`.
    """

    def __init__(self, spec, places, levels, width):
        super().__init__()
        self.shape = places, levels, width
        texts = [str(move).split() for move in spec.moves]
        words = [{(text[0], at, word) for at, word in enumerate(text)} for text in texts]
        vocabulary = sorted(set().union(*words))
        self.spelling = torch.tensor([[word in move for move in words] for word in vocabulary]).float()
        self.body = nn.Sequential(
            nn.Linear(len(places), width), nn.ReLU(), nn.Linear(width, width), nn.ReLU()
        )
        self.words = nn.Linear(width, len(vocabulary))
        self.values = nn.Linear(width, spec.num_players)

    def forward(self, observations, masks):
        places, levels, _ = self.shape
        hidden = self.body(observations.index_select(1, places).gt_(levels))
        logits = (self.words(hidden) @ self.spelling).masked_fill(masks == 0, -1e9)
        return logits, self.values(hidden).tanh()

    @torch.inference_mode()
    def predict(self, observations, masks):
        """Priors and values, from and to numpy, as `NetworkPlayer` wants them."""
        logits, values = self(torch.from_numpy(observations), torch.from_numpy(masks))
        return logits.softmax(1).numpy(), values.numpy()

    def best_move(self, observation, mask):
        """The likeliest move, as `PolicyPlayer` wants it."""
        return mask.argmax() if mask.sum() == 1 else self.predict(observation[None], mask[None])[0].argmax()


def thresholds(observations, most=12):
    """The places that vary, each with levels between the values that it takes."""
    places, levels = [], []
    for place, column in enumerate(observations.T):
        seen = np.unique(column)
        between = (seen[1:] + seen[:-1]) / 2
        between = between[:: len(between) // (most + 1) + 1]
        places += [place] * len(between)
        levels += between.tolist()
    return torch.tensor(places), torch.tensor(levels)


def minibatches(arrays, size, passes):
    tensors = [torch.as_tensor(array) for array in arrays]
    for _ in range(passes):
        for rows in torch.randperm(len(tensors[0])).split(size):
            yield [tensor[rows] for tensor in tensors]


class Training:
    """A network, its optimiser and its history, which a checkpoint keeps between runs."""

    def __init__(self, args):
        self.args, self.path = args, args.folder / "checkpoint.pt"
        self.options = siegekit.games.game_module(args.game).PRESETS[args.preset] if args.preset else {}
        self.heuristic = siegekit.arena.player_named("heuristic", args.game)
        self.batch = Batch(args.game, size=args.size, **self.options)
        self.spec, self.turn = self.batch.game_spec, None
        torch.manual_seed(args.seed)
        saved = torch.load(self.path) if self.path.exists() else None
        if saved and saved["layout"] != self.spec.layout_fingerprint:
            raise SystemExit(f"{self.path} is for another game or layout. Name another --folder.")
        shape = saved["shape"] if saved else (*thresholds(self.watch(0)["observations"]), args.width)
        self.network = Network(self.spec, *shape)
        self.optimiser = torch.optim.AdamW(self.network.parameters(), weight_decay=0.02, fused=True)
        self.rounds, self.seconds, self.history = 0, 0.0, []
        if saved:
            self.network.load_state_dict(saved["network"])
            self.optimiser.load_state_dict(saved["optimiser"])
            self.rounds, self.seconds, self.history = saved["progress"]
            print(f"Resuming after round {self.rounds}.")

    def save(self):
        checkpoint = {
            "layout": self.spec.layout_fingerprint,
            "shape": self.network.shape,
            "network": self.network.state_dict(),
            "optimiser": self.optimiser.state_dict(),
            "progress": (self.rounds, self.seconds, self.history),
        }
        torch.save(checkpoint, self.path.with_suffix(".new"))
        self.path.with_suffix(".new").replace(self.path)

    def seed(self, round_number):
        """The first of a round's own seeds."""
        return (self.args.seed << 40) + (round_number << 24)

    def watch(self, round_number):
        seed, games = self.seed(round_number), self.args.size
        return self_play(
            self.args.game, self.heuristic, games=games, seed=seed, log=False, progress=False, **self.options
        )

    def descend(self, loss, rate):
        self.optimiser.param_groups[0]["lr"] = rate
        self.optimiser.zero_grad()
        loss.backward()
        self.optimiser.step()

    def imitate(self, left):
        """Learn the heuristic's priors, sharpened, and its games' results. `left` falls from 1 towards 0."""
        games = self.watch(self.rounds)
        arrays = [games[name] for name in ("observations", "masks", "policies", "rewards")]
        for observations, masks, policies, rewards in minibatches(arrays, 256, passes=2):
            logits, values = self.network(observations, masks)
            targets = nn.functional.normalize(policies**3, p=1)
            loss = nn.functional.cross_entropy(logits, targets) + 0.1 * (values - rewards).square().mean()
            self.descend(loss, 2e-3 * min(1, 0.1 + 2 * left))

    def play(self):
        """Step the batch with the network in every seat. Gives the decisions, and what each turned out to bring."""
        turn = self.turn = self.turn or self.batch.reset(self.seed(self.rounds))
        games, seats = np.arange(self.args.size), np.arange(self.spec.num_players)
        steps = []
        for _ in range(STEPS):
            priors, values = self.network.predict(turn.observations, turn.masks)
            shares = priors.cumsum(1)
            moves = (shares < (1 - torch.rand(len(games), 1).numpy()) * shares[:, -1:]).sum(1)
            before = turn.observations.copy(), turn.masks.copy(), moves, priors[games, moves]
            seat = turn.seats[:, None].copy()
            turn = self.batch.step(moves)
            # Values run clockwise from whoever decides, and rewards by seat. These orders turn both to our seat.
            ours = (seat + seats) % len(seats)
            theirs = (ours - turn.seats[:, None]) % len(seats)
            steps.append((before, values, theirs, turn.done.copy(), turn.rewards[games[:, None], ours]))
        rows, later = [], self.network.predict(turn.observations, turn.masks)[1]
        for before, values, theirs, done, rewards in reversed(steps):
            results = np.where(done[:, None], rewards, later[games[:, None], theirs])
            rows.append((*before, results, results[:, 0] - values[:, 0]))
            later = FORESIGHT * results + (1 - FORESIGHT) * values
        return [np.concatenate(column) for column in zip(*rows, strict=True)]

    def improve(self, left):
        """Make the moves that did better than expected likelier, by PPO's clipped steps."""
        for observations, masks, moves, chances, results, gains in minibatches(self.play(), 1024, passes=2):
            logits, values = self.network(observations, masks)
            priors = logits.softmax(1)
            ratios = priors.gather(1, moves[:, None])[:, 0] / chances
            gains = (gains - gains.mean()) / (gains.std() + 1e-6)
            policy = torch.minimum(ratios * gains, ratios.clamp(0.8, 1.2) * gains).mean()
            entropy = nn.functional.cross_entropy(logits, priors)
            self.descend((values - results).square().mean() - policy - 0.01 * entropy, 3e-4 * left)

    def train(self):
        first, second = self.args.imitation, self.args.self_play
        while self.rounds < first + second:
            began, imitating = time.process_time(), self.rounds < first
            if imitating:
                self.imitate(1 - self.rounds / first)
            else:
                self.improve(1 - (self.rounds - first) / second)
            self.rounds += 1
            line = f"Round {self.rounds} of {first + second}: {'imitation' if imitating else 'self-play'}"
            if self.rounds % self.args.check_every == 0 or self.rounds in (first, first + second):
                score = self.match(self.alone(), self.args.check_games, -1)[0]
                self.history.append((self.rounds, score.value, score.low, score.high))
                self.plot()
                line += f", scoring {score.value:.1%} against the heuristic"
            self.seconds += time.process_time() - began
            self.save()
            print(f"{line} ({self.seconds:.0f} CPU seconds)", flush=True)

    def alone(self):
        return PolicyPlayer(self.network.best_move, fingerprint=self.spec.layout_fingerprint)

    def match(self, player, games, seed):
        """A player's score against the heuristic, which counts a draw as half, and the whole report."""
        entrants = {"network": player, "heuristic": self.heuristic}
        report = siegekit.arena.run(self.args.game, entrants, games=games, seed=seed, options=self.options)
        return report.head_to_head["network", "heuristic"].score, report

    def plot(self):
        rounds, scores, lows, highs = zip(*self.history, strict=True)
        figure = Figure(layout="constrained")
        axes = figure.subplots()
        axes.plot(rounds, scores, marker="o", label="the network alone, with a 95% interval")
        axes.fill_between(rounds, lows, highs, alpha=0.2)
        axes.axhline(0.5, color="grey", linewidth=1)
        axes.axvline(self.args.imitation, color="grey", linestyle=":", label="self-play begins")
        axes.set(title=self.args.game, xlabel="round", ylabel="score against the heuristic", ylim=(0, 1))
        axes.legend()
        figure.savefig(self.args.folder / "progress.png")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", nargs="?", default="stellarsiege", choices=siegekit.GAMES)
    parser.add_argument("--preset", help="one of the game's PRESETS")
    parser.add_argument("--folder", type=Path, help="for the checkpoint and the plot (default: GAME-network)")
    for flag, default, meaning in (
        ("--imitation", 24, "rounds of imitation"),
        ("--self-play", 120, "rounds of self-play"),
        ("--size", 256, "games in a round"),
        ("--width", 256, "units in a hidden layer"),
        ("--check-every", 12, "rounds from one point of the plot to the next"),
        ("--check-games", 200, "games for a point of the plot"),
        ("--games", 1000, "games in the final match of the network alone"),
        ("--search-games", 200, "games in the final match with search"),
        ("--simulations", 200, "simulations for a decision in that match"),
        ("--seed", 0, "the seed of the run"),
    ):
        parser.add_argument(flag, type=int, default=default, help=f"{meaning} (default: {default})")
    args = parser.parse_args()
    for name in ("size", "width", "check_every", "check_games", "simulations"):
        if getattr(args, name) < 1:
            parser.error(f"--{name.replace('_', '-')} takes a number from 1 up")
    if args.preset not in (None, *(presets := siegekit.games.game_module(args.game).PRESETS)):
        parser.error(f"the presets of {args.game} are: {', '.join(presets)}")
    args.folder = args.folder or Path(f"{args.game}-network")
    args.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)

    training = Training(args)
    training.train()
    searching = NetworkPlayer(training.network.predict, simulations=args.simulations)
    for title, player, games in (
        ("Alone", training.alone(), args.games),
        ("With search", searching, args.search_games),
    ):
        if games:
            score, report = training.match(player, games, -2)
            print(f"\n{report}\n{title}, it scores {score.value:.1%} ({score.low:.1%} to {score.high:.1%}).")


if __name__ == "__main__":
    main()
