"""Rating moves that involve the card language, by trying them in sampled games.

A hand's size is neither good nor bad in itself, so the words' own worths say little here.
"""

from collections.abc import Callable, Sequence

from siegekit.kernel import Move
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import (
    CardPrompt,
    Scene,
    parts_of,
    rolls_dice,
    triggers_of,
)
from siegekit.kernel.table import state_of
from siegekit.stellarsiege.content.entries import Alien, Planet
from siegekit.stellarsiege.content.vocabulary import AlienEffect, PlanetEffect
from siegekit.stellarsiege.moves import Activate, Deploy
from siegekit.stellarsiege.prompts import PickAlien, PickWithdrawal
from siegekit.stellarsiege.rules.language import StellarLanguage
from siegekit.stellarsiege.state import State
from siegekit.stellarsiege.view import View

_TRIALS_WITH_DICE = 8
_LONGEST_TRIAL = 100
_LANGUAGE = StellarLanguage()


def _cards_at_stake(view: View) -> list[object]:
    """The cards in the card language that the decision is about."""
    prompt = view.prompt
    if isinstance(prompt, CardPrompt):
        return [prompt.use.card]
    if isinstance(prompt, PickWithdrawal):
        return [None]
    moves = view.legal_moves()
    aliens = [m.alien for m in moves if isinstance(m, Deploy) and not isinstance(m.alien.effect, AlienEffect)]
    planets = [
        m.planet for m in moves if isinstance(m, Activate) and not isinstance(m.planet.effect, PlanetEffect)
    ]
    return [*aliens, *planets]


@remembered
def _rolls(card: object) -> bool:
    return isinstance(card, Alien | Planet) and any(map(rolls_dice, parts_of(card)))


def foreseen(
    view: View, rate: Callable[[View], Sequence[float]], standing: Callable[[View], float]
) -> list[float] | None:
    """How the seat stands after each move, if any of them needs trying. `rate` answers what is asked on the way."""
    cards = _cards_at_stake(view)
    if not cards:
        return None
    trials = _TRIALS_WITH_DICE if any(map(_rolls, cards)) else 1
    seeds = range(view.round * trials, (view.round + 1) * trials)
    return [
        sum(_after(view, move, seed, rate, standing) for seed in seeds) / trials
        for move in view.legal_moves()
    ]


def _after(
    view: View,
    move: Move,
    seed: int,
    rate: Callable[[View], Sequence[float]],
    standing: Callable[[View], float],
) -> float:
    seat, game = view.seat or 0, view.sample(seed, log=False)
    state: State = state_of(game)  # type: ignore[assignment]
    # With nothing else waiting, the game rests at this stand-in as soon as the move has run its course.
    state.agenda[:-1] = [PickAlien(state.active)]
    game.step(move)
    for _ in range(_LONGEST_TRIAL):
        if len(state.agenda) <= 1 or game.current_player is None:
            break
        ratings = rate(game.view(game.current_player))
        game.step(game.legal_moves()[list(ratings).index(max(ratings))])
    scenes = [Scene(state, use, averaging=True) for use in _LANGUAGE.in_play(state)]
    waiting = sum(scene.weigh(scene.gains(triggers_of(scene.use.card)), seat) for scene in scenes)
    return standing(game.view(seat)) + waiting
