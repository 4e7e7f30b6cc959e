"""A player that goes by rules of thumb."""

from functools import partial

from siegekit.conquest import effects, moves, prompts
from siegekit.conquest.content.entries import EventCard, Playable, Unit
from siegekit.conquest.content.keywords import FACTORY_PRICE, MENACE_PRICE, Timing
from siegekit.conquest.content.vocabulary import ACTION_WORTH, MENACE_WORTH
from siegekit.conquest.players import cardplay
from siegekit.conquest.players.forecast import ALIEN_WORTH, Forecast
from siegekit.conquest.players.planning import OVERHEAD, rate_steps
from siegekit.conquest.rules.base import GroupDecision
from siegekit.conquest.view.fields import View
from siegekit.kernel import Move, Pass
from siegekit.kernel.cards import rate_answers
from siegekit.players import RatingPlayer

_ACTION_SCALE = 8.0
"""Rating points for a plan that gains one Terror for each action point."""
_SCALE = 3.0
"""Rating points for one Terror, in any other decision."""
_POINTLESS = -1.0
_ROLLED_ACTIONS = 3.95


class HeuristicPlayer(RatingPlayer):
    """Gathers enough aliens for the best target in reach, and saves combat cards for rounds that they turn."""

    def rate(self, view: View) -> list[float]:
        """What each move promises in Terror: in the Action phase, for each action point spent."""
        prompt = view.prompt
        if isinstance(prompt, prompts.CardPrompt):
            return [_SCALE * worth for worth in rate_answers(view, partial(_in_hand, view, prompt.party))]
        if not isinstance(prompt, GroupDecision):
            return []
        if type(prompt) is prompts.Act:
            return _rate_actions(view, prompt.group)
        return [_SCALE * _worth(view, prompt, move) for move in view.legal_moves()]


def _in_hand(view: View, group: int, card: object) -> float | None:
    return _keeping(view, group, card) if isinstance(card, EventCard) else None


def _card_of(move: Move) -> Playable | None:
    if isinstance(move, moves.UsePower):
        return move.power
    return move.card if isinstance(move, moves.PlayEvent | moves.Activate) else None


def _rate_actions(view: View, group: int) -> list[float]:
    forecast = Forecast(view, group)
    steps = rate_steps(forecast, view.actions[group])
    ratings = []
    for move in view.legal_moves():
        match move:
            case moves.MoveSaucer(origin, destination):
                rating = steps.get((None, origin, destination), _POINTLESS)
            case moves.MoveAlly(ally, destination):
                origin = next(alien.space for alien in view.aliens[group] if alien.ally is ally)
                rating = steps.get((ally, origin, destination), _POINTLESS)
            case moves.Land(figure):
                rating = max(steps.get((figure, None, view.landing_sites[group]), 0), 0.15 / (1 + OVERHEAD))
            case moves.BuyMenace():
                rating = cardplay.menace_worth(view, group) / (MENACE_PRICE + OVERHEAD)
            case moves.BuildFactory():
                rating = (3 if forecast.missing == 1 else 1 - ALIEN_WORTH) / (FACTORY_PRICE + OVERHEAD)
            case _ if card := _card_of(move):
                worth = cardplay.worth_now(view, group, card)
                rating = worth / (card.actions + OVERHEAD) if card.actions else worth + 0.5 * (worth > 0)
            case _:
                rating = 0.0 if isinstance(move, Pass) else _POINTLESS
        ratings.append(_ACTION_SCALE * rating)
    return ratings


def _worth(view: View, prompt: GroupDecision, move: Move) -> float:
    """The worth of a move outside the spending of action points. Passing is worth 0."""
    group = prompt.group
    match move:
        case Pass():
            return 0.0
        case moves.Command(counter):
            return ACTION_WORTH * (_ROLLED_ACTIONS if counter.rolled else counter.actions)
        case moves.Escape(space) if battle := view.battle:
            staying = Forecast(view, group).worth_of_staying(battle.space, battle.beaten)
            return -staying - 0.05 - 0.5 * bool(view.spaces[space].defenders)
        case moves.Lose(ally):
            return -0.3 * (ally.ally if ally else view.races[group].strength)
        case moves.Land(ally) | moves.Send(ally):
            return 0.3 * (ally.ally if ally else view.races[group].strength)
        case moves.Fight(counter):
            return 0.2 * counter.strength * (1 if isinstance(prompt, prompts.ChooseStrafed) else -1)
        case moves.Engage(space):
            return 0.3 * Forecast(view, group).worth_of_staying(space)
        case moves.Discard(card):
            return 0.3 - _keeping(view, group, card)
        case moves.ChooseSpace(space):
            return _space_worth(view, prompt, space)
        case moves.ChooseCard(Unit() as unit):
            return 0.2 * (unit.strength + len(unit.abilities))
        case moves.ChooseCard(card):
            return cardplay.usual_worth(card)
        case moves.ChooseGroup(other) if isinstance(prompt, prompts.ChooseSubject):
            return cardplay.worth_on(view, group, prompt.card, other)
        case moves.ChooseGroup(other):
            return 0.1 * view.terror[other]
        case moves.ScrapFactory(space):
            is_doomed = any(moves.ChooseSpace(space) in target for target in view.targets)
            return MENACE_WORTH if is_doomed else _POINTLESS
    playable = _card_of(move)
    return 2.0 if playable is None else cardplay.worth_now(view, group, playable)


def _keeping(view: View, group: int, card: EventCard) -> float:
    """The worth of holding on to an Event. One that is still in hand after a turn is seldom the best."""
    if card.timing is Timing.ACTION:
        return cardplay.usual_worth(card) - ACTION_WORTH * card.actions - 0.1
    is_narrow = card.against != "any" or (card.menace > view.menace[group])
    return cardplay.usual_worth(card) - 0.2 * is_narrow


def _space_worth(view: View, prompt: GroupDecision, name: str) -> float:
    group, space = prompt.group, view.spaces[name]
    if isinstance(prompt, prompts.ChooseDestination):
        return float(name == cardplay.straggler(view, group)[1])
    assert isinstance(prompt, prompts.ChooseTarget)
    is_ours = prompt.play.subject in view.partners[group]
    match prompt.effect:
        case effects.Teleport():
            origin, _, saving = cardplay.straggler(view, group)
            return ACTION_WORTH * saving if name == origin else _POINTLESS
        case effects.Demolish() if space.marker is not None:
            return space.terror
        case effects.Demolish():
            is_wanted = view.spec.options.require_objective and name in view.board.objectives
            return 0.4 * space.resistance - 0.5 * space.population + 5 * is_wanted
        case effects.Liberate():
            return -space.terror if is_ours else space.terror
        case effects.LoseAlien():
            way = view.board.distance(name, view.landing_sites[prompt.play.subject])
            return ACTION_WORTH * (-way if is_ours else way)
        case effects.Strafe():
            return 0.1 + space.terror * (space.marker in view.partners[group])
    return 0.1
