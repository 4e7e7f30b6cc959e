"""Looking to the end of a turn: the dice are worked out, and `Game.evaluate` judges where each line leads."""

from collections.abc import Callable
from typing import Any

from siegekit.islandsiege import moves, prompts
from siegekit.islandsiege.content.entries import Fort
from siegekit.islandsiege.content.keywords import CARDS_DRAWN, COLOURS, Colour, Cubes
from siegekit.islandsiege.players.odds import Commanders, Plan, plan_attack
from siegekit.islandsiege.players.rerolls import rolling
from siegekit.islandsiege.players.results import choices
from siegekit.islandsiege.prospects.estimates import exposure
from siegekit.islandsiege.rules.attacking import attack
from siegekit.islandsiege.rules.rolling import AddFreeResults, RollDice, without
from siegekit.islandsiege.rules.uses import use_of
from siegekit.islandsiege.rules.walls import replaced, within_reach
from siegekit.islandsiege.rules.waves import destroy_cube
from siegekit.islandsiege.state import State
from siegekit.islandsiege.view.fields import View
from siegekit.kernel import Game, Move
from siegekit.kernel.base import Rng, remembered
from siegekit.kernel.cards import Scene
from siegekit.kernel.table import resume, run_to_decision, state_of, waiting_decision

_SEARCHED = (
    prompts.OfferCashIn,
    prompts.PickAttackColour,
    prompts.PickBuildingToDemolish,
    prompts.PickDiscard,
    prompts.PickFollowUp,
    prompts.PickFort,
    prompts.PickGift,
    prompts.PickOrder,
)
"""Where every move is tried. The heuristic makes the other choices on the way."""
_ROLLING = (RollDice, prompts.PickReroll, prompts.OfferDefenderReroll, AddFreeResults)
_DEPTH = 3
"""The most choices in one line at which every move is tried."""
LONGEST_LINE = 200
_DRAWS_TRIED = 6


class Lookahead:
    """The worth of moves to the seat that is deciding in `view`. `choose` stands in for both seats on the way."""

    def __init__(self, view: View, choose: Callable[[Any, Rng], Move], rng: Rng) -> None:
        self._view, self._seat, self._choose, self._rng = view, view.seat or 0, choose, rng

    def results(self, world: Game[Any], tried: list[Move]) -> list[float]:
        """The expected reward of each move in one sampled game."""
        if isinstance(self._view.prompt, (prompts.PickReroll, prompts.OfferDefenderReroll)):
            return self._rerolls(world, tried)
        results = []
        for move in tried:
            if isinstance(move, moves.Attack):
                results.append(self._attack(world, move.fort))
            elif isinstance(move, moves.Draw) and not self._view.known_deck:
                results.append(self._draw(world, move))
            else:
                results.append(self._after(world, move, _DEPTH))
        return results

    def _after(self, world: Game[Any], move: Move, depth: int) -> float:
        game = world.clone()
        game.step(move)
        return self._settled(game, depth)

    def _settled(self, game: Game[Any], depth: int) -> float:
        """The worth of a game, which is used up, once it has reached the next action."""
        state = _state(game)
        for _ in range(LONGEST_LINE):
            if game.is_over:
                break
            prompt = waiting_decision(state)
            if isinstance(prompt, prompts.PickAction):
                break
            if depth and isinstance(prompt, _SEARCHED):
                worths = [self._after(game, move, depth - 1) for move in game.legal_moves()]
                return max(worths) if prompt.seat == self._seat else min(worths)
            game.step(self._choose(game.view(prompt.seat), self._rng))
        return game.evaluate()[self._seat]

    def _draw(self, world: Game[Any], move: Move) -> float:
        """The mean over several threes from one deck. No card comes twice, so they vary less than fresh deals."""
        zone = _state(world).zones.deck
        deck = _state(world).cards[zone]
        worths = []
        for three in range(max(1, min(_DRAWS_TRIED, len(deck) // CARDS_DRAWN))):
            game, cut = world.clone(), three * CARDS_DRAWN
            _state(game).cards[zone] = deck[cut:] + deck[:cut]
            game.step(move)
            worths.append(self._settled(game, _DEPTH))
        return sum(worths) / len(worths)

    def _attack(self, world: Game[Any], target: Fort | None) -> float:
        state, plan = _state(world).clone(), plan_attack(self._view, self._seat, target)
        state.agenda.pop()
        attack(state, self._seat, target)
        return self._tables(state, plan, plan.modifiers.defender_rerolls)[-1][-1]

    def _rerolls(self, world: Game[Any], tried: list[Move]) -> list[float]:
        state = _state(world)
        dice, ours = state.dice, state.active == self._seat
        ships = () if state.modifiers.ships_off else state.ships(state.active)
        left = max(0, state.rerolls - 1) if ours else 0
        plan = Plan(len(dice), left, state.modifiers, state.content.imperial_cards + ships)
        tables = self._tables(state.clone(), plan, ours and state.modifiers.defender_rerolls)
        place, side = rolling(plan.dice, plan.modifiers).place, 1 if ours else -1
        results = []
        for move in tried:
            if isinstance(move, moves.Reroll):
                results.append(side * tables[-1][place[without(dice, move.faces)]])
            elif isinstance(move, moves.Keep):
                results.append(side * tables[0][place[dice]])
            else:
                bought = world.clone()
                bought.step(move)
                results.append(self._bought(bought))
        return results

    def _bought(self, game: Game[Any]) -> float:
        """The worth of a re-roll that has just been paid for."""
        if game.is_over or not isinstance(waiting_decision(_state(game)), prompts.PickReroll):
            return self._settled(game, _DEPTH)
        return max(self._rerolls(game, list(game.legal_moves())))

    def _tables(self, state: State, plan: Plan, defender_rerolls: bool) -> list[list[float]]:
        """`Rolling.tables` for the attacker in `state`, which is used up."""
        seat = state.active
        target, side = state.fleets[seat], 1 if seat == self._seat else -1
        state.agenda[:] = [task for task in state.agenda if not isinstance(task, _ROLLING)]
        state.dice, state.rerolls = (), 0
        usable = [c for c in plan.commanders if c.order and Scene(state, use_of(seat, c)).can([c.order])]
        offered, supply = choices(plan, target is None), state.general_supply
        known: dict[tuple[tuple[int, ...], int, Commanders], float] = {}
        worths = []
        for colour, volley, targets, wanted, given in offered.results:
            fallen: tuple[int, ...] = ()
            if target is not None:
                cubes, spared = state.cubes[target], plan.modifiers.defender_picks
                fallen = _fallen(target, cubes, COLOURS[colour], volley, targets, spared)
            gains = [c for at, c in enumerate(wanted) if wanted[:at].count(c) < supply[c]]
            orders = tuple([card for card in given if card in usable])
            # One set of gains stands for all of its size, since their colours matter little.
            key = (fallen, len(gains), orders)
            if key not in known:
                known[key] = side * self._ending(state.clone(), fallen, gains, orders)
            worths.append(known[key])
        return rolling(plan.dice, plan.modifiers).tables(offered.best(worths), plan.rerolls, defender_rerolls)

    def _ending(
        self, state: State, fallen: tuple[int, ...], gains: list[Colour], orders: Commanders
    ) -> float:
        """The worth of an attack with this outcome. With no dice left, the rules see to the rest of it."""
        seat = state.active
        if target := state.fleets[seat]:
            for space in fallen:
                destroy_cube(state, target, space)
        for colour in gains:
            state.general_supply[colour] -= 1
            state.supplies[seat][colour] += 1
        for card in orders:
            if card.order:
                Scene(state, use_of(seat, card)).then([card.order])
        run_to_decision(state)
        return self._settled(resume(state, 0), 0)


def _state(game: Game[Any]) -> State:
    state: State = state_of(game)  # type: ignore[assignment]
    return state


@remembered
def _fallen(
    fort: Fort, cubes: Cubes, colour: Colour, volley: int, targets: int, spared: bool
) -> tuple[int, ...]:
    """The spaces that both waves empty. The second leaves the wall most open, or least if it is `spared`."""
    fallen = list(within_reach(fort, cubes, colour, volley)[:volley])
    for space in fallen:
        cubes = replaced(cubes, space, None)
    for _ in range(targets):
        left = [(exposure(fort, replaced(cubes, at, None)), at) for at, cube in enumerate(cubes) if cube]
        if left:
            fallen.append((min(left) if spared else max(left))[1])
            cubes = replaced(cubes, fallen[-1], None)
    return tuple(sorted(fallen))
