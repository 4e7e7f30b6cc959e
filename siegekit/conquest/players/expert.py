"""A player that plans whole Action phases, and tries its choices in sampled games."""

import time
from typing import Any

from siegekit.conquest import moves, prompts
from siegekit.conquest.content.keywords import FACTORY_PRICE
from siegekit.conquest.players.heuristic import HeuristicPlayer
from siegekit.conquest.players.judging import card_of
from siegekit.conquest.players.schemes import Schemer
from siegekit.conquest.players.trials import Script, Trials
from siegekit.conquest.players.weights import Weights
from siegekit.conquest.view.fields import View
from siegekit.kernel import Game, Move
from siegekit.kernel.base import Rng
from siegekit.kernel.cards import imagined
from siegekit.players import GuidedPlayer, MoveAnalysis
from siegekit.players.sampling import Sampler

_FAR_SIGHTED = (prompts.OfferRecovery, prompts.OfferReroll, prompts.DiscardEvent)
_SCHEMES = 10
_HOME_STRETCH = 3
"""With no more Terror than this to go, the order of play can decide the game."""
_A_RATING = 0.04
"""The reward that one point of the heuristic's rating stands for."""


class ExpertPlayer(GuidedPlayer):
    """Plays whole Action phases and the heuristic's close calls out to the end of the turn, in sampled games.

    Args:
        simulations: The most play-outs for one decision; 400 if `seconds` is not given either.
        seconds: Stop after this much time instead, or sooner. Its moves then do not repeat from a seed.
        sampler: Replaces `view.sample`, to search the games that fit some belief.
    """

    _usual_simulations = 400

    def __init__(
        self, *, simulations: int | None = None, seconds: float | None = None, sampler: Sampler | None = None
    ) -> None:
        super().__init__(
            HeuristicPlayer(),
            simulations=simulations,
            seconds=seconds,
            sampler=sampler,
            width=4,
            margin=3.0,
            wildcards=1,
            horizon=1,
            evidence=1.0,
            certainty=2.0,
            clock=_turn,
        )

    def choose(self, view: Any, rng: Rng) -> Move:
        """The move that did best in the sampled games: in the Action phase, a move of the best scheme."""
        return self._try_scripts(view, rng, 0)[0] if self._has_scripts(view) else super().choose(view, rng)

    def analyse(self, view: Any, rng: Rng) -> list[MoveAnalysis]:
        """Search, and give the visits and value of every legal move, with the move that `choose` makes first.

        In the Action phase, a move has the visits and value of the best scheme that it could begin.
        """
        if not self._has_scripts(view):
            return super().analyse(view, rng)
        choice, trials = self._try_scripts(view, rng, 1)
        tried = sorted(trials.results.items(), key=lambda pair: (len(pair[1]), sum(pair[1])), reverse=True)
        found: dict[Move, MoveAnalysis] = {}
        for move, got in [(choice, trials.results[trials.open[0]]), *[(s[0], got) for s, got in tried]]:
            found.setdefault(move, MoveAnalysis(move, len(got), sum(got) / len(got)))
        return [*found.values(), *self._untried(view, found, rng)]

    def _effort(self, view: View) -> float:
        """The heuristic alone decides what pays off only after this turn, and whether to wait for the dice."""
        prompt = view.prompt
        if isinstance(prompt, prompts.ChooseCommand):
            most = max(sum(view.terror[group] for group in side) for side in view.partners)
            return 0.8 / len(view.races) * (view.terror_needed - most <= _HOME_STRETCH)
        if isinstance(prompt, prompts.Respond) and not (view.battle and view.battle.dice):
            return 0.0
        return 0.0 if isinstance(prompt, _FAR_SIGHTED) else 1.0 if type(prompt) is prompts.Act else 0.25

    def _has_scripts(self, view: View) -> bool:
        is_scripted = type(view.prompt) in (prompts.Act, prompts.ChooseCommand)
        return is_scripted and len(view.legal_moves()) > 1 and self._limits(view)[0] >= 2

    def _scripts(self, view: View, rng: Rng) -> dict[Script, float]:
        """The scripts worth a trial, likeliest first, with estimates of their values but for a constant."""
        prompt, ranked = view.prompt, self._ranked(view, rng)
        if not isinstance(prompt, prompts.Act):
            return {(move,): _A_RATING * rating for rating, move in ranked}
        instinct, actions = ranked[0][1], view.actions[prompt.group]
        if (card := card_of(instinct)) and not (card.actions or card.menace):
            return {(instinct,): 0.0}
        schemer = Schemer(view, prompt.group, Weights(), imagined(view), actions)
        schemes = [(s.moves, s.estimate) for s in schemer.best(actions, _SCHEMES) if s.moves]
        others: list[Script] = [(instinct,)]
        for rating, move in ranked:
            card = card_of(move)
            if isinstance(move, moves.BuildFactory) or (card and (rating > 0 or card.actions)):
                left = actions - (card.actions if card else FACTORY_PRICE)
                others += [(move, *scheme.moves) for scheme in schemer.best(left, 1)]
        # No estimate can tell what a card will do, so such scripts start level with the best.
        top = schemes[0][1] if schemes else 0.0
        return dict([*schemes[:1], *[(script, top) for script in others[:4]], *schemes[1:]])

    def _try_scripts(self, view: View, rng: Rng, fewest: int) -> tuple[Move, Trials]:
        """Play scripts out, at least `fewest` times, until those left agree on a move or the budget is spent."""
        (simulations, deadline), start = self._limits(view), time.perf_counter()
        scripts = list(self._scripts(view, rng).items())
        trials, used = Trials(dict(scripts[: int(min(len(scripts), simulations))])), 0
        while (move := trials.agreed(view.legal_moves())) is None or used < fewest:
            world, ties = self._world(view, rng), rng.spawn()
            results = [self._follow(view, world.clone(), script, ties.clone()) for script in trials.open]
            used, now = used + len(results), time.perf_counter()
            trials.add(results, max(used / simulations, (now - start) / max(deadline - start, 1e-9)))
            if used + len(trials.open) > simulations or now >= deadline:
                return trials.open[0][0], trials
        return move, trials

    def _follow(self, start: View, game: Game[Any], script: Script, rng: Rng) -> float:
        """What the turn, or a Command's round, comes to if it begins with as much of `script` as stays legal."""
        clock = _turn if isinstance(start.prompt, prompts.Act) else _round
        left, began = list(script[::-1]), clock(start)
        while (seat := game.current_player) is not None:
            if left and seat == start.seat and left[-1] in game.legal_moves():
                game.step(left.pop())
                continue
            view = game.view(seat)
            if clock(view) != began:
                break
            if type(view.prompt) is prompts.Act:
                left.clear()
            game.step(self._heuristic.choose(view, rng))
        return game.evaluate()[start.seat or 0]


def _round(view: View) -> int:
    return view.round


def _turn(view: View) -> int:
    """A number that rises by one with each turn."""
    groups = len(view.races)
    if view.active_group is None:
        return groups * view.round
    return groups * view.round + (view.active_group - view.first_player) % groups
