"""The worth of each move, in Terror. Passing is worth 0."""

from siegekit.conquest import effects, moves, prompts
from siegekit.conquest.content.entries import CommandCounter, Playable, SpaceStuff, Unit
from siegekit.conquest.content.keywords import FACTORY_PRICE, MENACE_PRICE, Moment
from siegekit.conquest.players import cardplay
from siegekit.conquest.players.planning import Planner
from siegekit.conquest.rules.base import GroupDecision
from siegekit.kernel import Move, Pass

_POINTLESS = -1.0
_FREE = 0.5
"""Added for a play that costs no action point, so that it comes before the steps that it may change."""
_LAST = 1e-6
"""For a free play that is best made once the aliens have moved: just better than passing."""
_ROLLS = ((1, 1 / 36), (2, 7 / 36), (3, 7 / 36), (4, 7 / 36), (5, 7 / 36), (6, 7 / 36))
"""The Command die's action points and their chances, if a 1 is rolled again."""


def card_of(move: Move) -> Playable | None:
    if isinstance(move, moves.UsePower):
        return move.power
    return move.card if isinstance(move, moves.PlayEvent | moves.Activate) else None


def rate_actions(planner: Planner) -> list[float]:
    """In the Action phase, worth is counted for each action point spent."""
    view, group, weights, ground = planner.view, planner.group, planner.weights, planner.ground
    steps, overhead = planner.rate_steps(view.actions[group]), max(0.1, float(weights.overhead))
    ratings = []
    for move in view.legal_moves():
        if isinstance(move, moves.MoveSaucer):
            rating = steps.get((None, move.origin, move.destination), _POINTLESS)
        elif isinstance(move, moves.MoveAlly):
            (origin,) = [alien.space for alien in planner.scenery.aliens[group] if alien.ally is move.ally]
            rating = steps.get((move.ally, origin, move.destination), _POINTLESS)
        elif isinstance(move, moves.Land):
            is_unsafe = ground.halts(ground.home) or ground.home in planner.shelling()
            idle = _POINTLESS if is_unsafe else float(weights.landing) / (1 + overhead)
            rating = max(steps.get((move.ally, None, ground.home), _POINTLESS), idle)
        elif isinstance(move, moves.BuyMenace):
            gain = _POINTLESS if cardplay.has_enough_menace(planner) else cardplay.menace_worth(planner, 1)
            rating = gain / (MENACE_PRICE + overhead)
        elif isinstance(move, moves.BuildFactory):
            gain = float(weights.factory + weights.finish * (ground.missing == 1)) - planner.alien
            rating = gain / (FACTORY_PRICE + overhead)
        elif (card := card_of(move)) is not None:
            worth = cardplay.worth_now(planner, card)
            rating = worth / (card.actions + overhead) if card.actions else worth + _FREE * (worth > 0)
            if worth > 0 and not card.actions and cardplay.only_orders(card):
                rating = _LAST * worth
        else:
            rating = 0.0 if isinstance(move, Pass) else _POINTLESS
        ratings.append(rating)
    return ratings


def rate_commands(planner: Planner, counters: list[CommandCounter]) -> list[float]:
    """What each counter gains now, by its action points and its chance of leading, less what it might gain later."""
    view, weights, ground = planner.view, planner.weights, planner.ground
    theirs = [
        [counter for counter in view.spec.content.commands if counter not in spent]
        for group, spent in enumerate(view.spent_commands)
        if group not in ground.friends
    ]
    thefts = [plan.gain for plan in planner.plans() if ground.can_steal(plan.target)]
    urgency: float = weights.initiative * max([0.0, *thefts, *planner.stakes().values()])
    thrift: float = weights.thrift * cardplay.time_left(planner)
    worths: dict[int, float] = {}
    for number in {*[roll for roll, _ in _ROLLS], *[counter.actions for counter in counters]}:
        later = [
            sum([c.rolled * 0.5 + (c.actions > number) for c in held], 0.0) / len(held) for held in theirs
        ]
        worths[number] = planner.gain_with(number + ground.might.actions) + urgency * min(later)
    rolled = sum([chance * worths[roll] for roll, chance in _ROLLS]) + cardplay.menace_worth(planner, 1) / 6
    usual = sum([chance * roll for roll, chance in _ROLLS])
    return [rolled if c.rolled else worths[c.actions] - thrift * (c.actions - usual) for c in counters]


def _strength(planner: Planner, ally: SpaceStuff | None) -> float:
    return 0.3 * planner.ground.might.merit(ally)


def worth(planner: Planner, prompt: GroupDecision, move: Move) -> float:
    """The worth of a move outside the spending of action points and the Command phase."""
    view, weights = planner.view, planner.weights
    if isinstance(move, Pass):
        return 0.0
    if (card := card_of(move)) is not None:
        return cardplay.worth_now(planner, card)
    if isinstance(move, moves.Discard):
        return float(weights.discard) - cardplay.keeping(planner, move.card)
    if isinstance(move, moves.Lose):
        return -_strength(planner, move.ally)
    if isinstance(move, moves.Land | moves.Send):
        return _strength(planner, move.ally)
    if isinstance(move, moves.Fight):
        return 0.2 * move.counter.strength * (1 if isinstance(prompt, prompts.ChooseStrafed) else -1)
    if isinstance(move, moves.Engage):
        return 0.3 * planner.worth_of_staying(move.space)
    if isinstance(move, moves.ChooseSpace):
        return _space_worth(planner, prompt, move.space)
    if isinstance(move, moves.ChooseCard):
        unit = move.card
        return (
            0.2 * (unit.strength + len(unit.abilities))
            if isinstance(unit, Unit)
            else cardplay.usual_worth(unit)
        )
    if isinstance(move, moves.ChooseGroup):
        if isinstance(prompt, prompts.ChooseSubject) and (battle := view.battle) is not None:
            return cardplay.worth_on(planner, prompt.card, move.group, battle)
        return 0.1 * view.terror[move.group]
    if isinstance(move, moves.ScrapFactory):
        return _scrapping(planner, prompt, move.space)
    return 2.0


def rate_escapes(planner: Planner, prompt: GroupDecision) -> list[float]:
    """Escaping gives up what the battle still promises. It is best to a space with no enemies and no Barrage."""
    view, battle, shelling = planner.view, planner.view.battle, planner.shelling()
    assert battle is not None
    staying: float = planner.worth_of_staying(battle.space, battle.beaten) + planner.weights.nerve
    return [
        -staying - 0.5 * bool(view.spaces[move.space].defenders) - shelling.get(move.space, 0.0)
        if isinstance(move, moves.Escape)
        else worth(planner, prompt, move)
        for move in view.legal_moves()
    ]


def _scrapping(planner: Planner, prompt: GroupDecision, name: str) -> float:
    """A factory is given up when a card is aimed at it, or the turn ends with a rival about to take it."""
    tokens = cardplay.menace_worth(planner, 2)
    if any(moves.ChooseSpace(name) in target for target in planner.view.targets):
        return tokens
    is_open = all(alien.space != name for g in planner.ground.friends for alien in planner.scenery.aliens[g])
    if not (isinstance(prompt, prompts.Respond) and prompt.moment is Moment.TURN_END and is_open):
        return _POINTLESS
    danger = 0.5 * planner.dangers().get(name, 0.0)
    return tokens + danger * planner.theft - (1 - danger) * float(planner.weights.factory)


def _space_worth(planner: Planner, prompt: GroupDecision, name: str) -> float:
    view, friends, space = planner.view, planner.ground.friends, planner.scenery.spaces[name]
    action: float = planner.weights.action
    if isinstance(prompt, prompts.ChooseDestination):
        jump = planner.best_jump(view.actions[planner.group])
        return float(jump is not None and name == jump.destination)
    assert isinstance(prompt, prompts.ChooseTarget)
    effect, sign = prompt.effect, -1.0 if prompt.play.subject in friends else 1.0
    if isinstance(effect, effects.Teleport):
        jump = planner.best_jump(view.actions[planner.group])
        return action * jump.saving if jump is not None and name == jump.origin else _POINTLESS
    if isinstance(effect, effects.Demolish):
        return cardplay.ruin_worth(planner, space)
    if isinstance(effect, effects.Liberate):
        return sign * space.terror
    if isinstance(effect, effects.LoseAlien):
        return sign * action * view.board.distance(name, view.landing_sites[prompt.play.subject])
    if isinstance(effect, effects.Strafe):
        return 0.1 + space.terror * (space.marker in friends)
    return 0.1
