"""Train MaskablePPO at Stellar Siege on one CPU core, then enter it in the arena.

Needs the `rl` extra and sb3-contrib:  pip install '.[rl]' sb3-contrib
"""

import argparse
import time
from pathlib import Path

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor

import siegekit
from siegekit.adapters import PolicyPlayer
from siegekit.players import RandomPlayer

GAME = "stellarsiege"


def train(steps: int, seed: int) -> MaskablePPO:
    """Learn both seats against the random player, in 32 games at a time."""
    envs = DummyVecEnv([lambda: siegekit.adapters.gymnasium.env(GAME, seat=None, log=False)] * 32)
    model = MaskablePPO(
        "MlpPolicy",
        VecMonitor(envs),
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        learning_rate=lambda remaining: 1.5e-3 * remaining,
        gamma=1.0,
        gae_lambda=0.9,
        ent_coef=0.005,
        seed=seed,
        device="cpu",
        verbose=1,
    )
    # Move ids and array places hold for one fingerprint. The model's file keeps any attribute that it has.
    model.fingerprint = envs.envs[0].game_spec.fingerprint
    return model.learn(steps, log_interval=20)


def as_player(model: MaskablePPO) -> PolicyPlayer:
    """The model as a player like any other."""

    def policy(observation, mask):
        return model.predict(observation, action_masks=mask, deterministic=True)[0]

    return PolicyPlayer(policy, fingerprint=model.fingerprint)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--steps", type=int, default=600_000, help="decisions to learn from")
    parser.add_argument("--games", type=int, default=1000, help="arena games against each rival")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--model", type=Path, default=Path("stellarsiege-ppo.zip"), help="where to save it")
    parser.add_argument("--load", action="store_true", help="measure the saved model without training")
    args = parser.parse_args()
    torch.set_num_threads(1)

    if not args.load:
        began = time.process_time()
        train(args.steps, args.seed).save(args.model)
        print(f"Trained for {time.process_time() - began:.0f} CPU seconds and saved {args.model}.")

    trained = as_player(MaskablePPO.load(args.model, device="cpu"))
    for name, rival in (("random", RandomPlayer()), ("heuristic", siegekit.stellarsiege.HeuristicPlayer())):
        print(f"\nPPO against the {name} player")
        print(siegekit.arena.run(GAME, {"ppo": trained, name: rival}, games=args.games, seed=args.seed + 1))


if __name__ == "__main__":
    main()
