"""What the heuristic takes each move to be worth, in colonists placed."""

from collections.abc import Sequence

from attrs import evolve

from siegekit.islandsiege import effects, moves, prompts
from siegekit.islandsiege.content.abilities import COLONIZE, forbidden_by
from siegekit.islandsiege.content.entries import Building, Card, Fort, ImperialCard, Ship
from siegekit.islandsiege.content.keywords import COLOURS, LEADERSHIP, TARGET, WINNING_COINS, Cubes
from siegekit.islandsiege.players.odds import Plan, plan_for, spendings
from siegekit.islandsiege.players.rerolls import attacker_choices, rolling
from siegekit.islandsiege.players.results import results_of
from siegekit.islandsiege.players.tactics import Aim, damages, keep_worths, worths
from siegekit.islandsiege.players.weights import Weights
from siegekit.islandsiege.prospects import estimates
from siegekit.islandsiege.prospects.estimates import FULL_WALL, frailty, peril
from siegekit.islandsiege.rules.language import Results, Target
from siegekit.islandsiege.rules.rolling import without
from siegekit.islandsiege.rules.uses import use_of
from siegekit.islandsiege.rules.walls import cube_count, replaced
from siegekit.islandsiege.rules.waves import coloured
from siegekit.islandsiege.view.fields import AttackInProgress, CardInPlay, FortInPlay, View
from siegekit.kernel import Move
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import Effects, Scene, imagined, records_in, triggers_of

_WALL = 4.0
"""Rating points for a cube of exposure, where only a wall is at issue."""
_FINISHING = 100.0
"""How much better any placement rates than leaving a gap."""
_SHELTER = 3.0
_SPACES_SEARCHED = 6


class Side:
    """One seat's part of the table."""

    def __init__(
        self, seat: int, forts: tuple[FortInPlay, ...], ships: tuple[CardInPlay[Ship], ...], at_home: int
    ) -> None:
        self.seat, self.forts, self.ships, self.at_home = seat, forts, ships, at_home

    def fort(self, card: Fort) -> FortInPlay:
        """One of its forts, by the card."""
        for fort in self.forts:
            if fort.card is card:
                return fort
        raise KeyError(card)

    def rooms(self) -> tuple[int, ...]:
        """Each fort's free colonist spaces."""
        return tuple([fort.card.colonist_spaces - fort.colonists for fort in self.forts])

    def crews(self) -> dict[Building | Ship, int]:
        """The colonists on each building and ship."""
        crews: dict[Building | Ship, int] = {ship.card: ship.colonists for ship in self.ships}
        crews.update({each.card: each.colonists for fort in self.forts for each in fort.buildings})
        return crews


class Island:
    """The table as the deciding seat weighs it."""

    def __init__(self, view: View, weights: Weights) -> None:
        seat, forts, ships, at_home = view.seat or 0, view.forts, view.ships, view.imperial_colonists
        self.view, self.prompt, self.weights = view, view.prompt, weights
        self.us = Side(seat, forts[seat], ships[seat], at_home[seat])
        self.them = Side(1 - seat, forts[1 - seat], ships[1 - seat], at_home[1 - seat])

    def ratings(self) -> list[float]:
        """The worth of each legal move. It compares only with others of the same decision."""
        legal, prompt = self.view.legal_moves(), self.prompt
        if isinstance(prompt, prompts.PickAction):
            return [self.action(move) for move in legal]
        if isinstance(prompt, prompts.PickPlacement):
            return self.placements(prompt.fort, legal)
        attack = self.view.attack
        if attack is None or isinstance(prompt, (prompts.PickCubeToRemove, prompts.PickRepair)):
            return [self.detail(move) for move in legal]
        return self.attack_ratings(attack, legal)

    def action(self, move: Move) -> float:
        """The worth of drawing, building or attacking."""
        us, weights = self.us, self.weights
        if isinstance(move, moves.Attack):
            plan = self.plan(us, self.them, move.fort)
            return weights.attack * keep_worths(self.aim(us, self.them, move.fort, plan), plan)[-1][-1]
        if not isinstance(move, moves.Build):
            has_fort = any(isinstance(card, Fort) for card in self.view.hand)
            return weights.draw if has_fort else weights.draw_for_forts
        card = move.card
        if isinstance(card, Fort):
            return self.new_fort(card) + self.worth(card, card.effects, us.seat)
        best = max([self.staffed(card, fort) for fort in us.forts if fort.colonists >= card.cost])
        return best + self.worth(card, card.effects, us.seat)

    def placements(self, fort: Fort, legal: Sequence[Move]) -> list[float]:
        """Each cube is rated by the best wall that it leaves within reach."""
        cubes, supply = self.us.fort(fort).cubes, self.view.supplies[self.us.seat]
        left = {spent: self.held([supply[c] - int(c is spent) for c in COLOURS]) for spent in COLOURS}
        ratings = []
        for move in legal:
            if isinstance(move, moves.Place):
                wall = replaced(cubes, fort.spaces.index(move.space), move.colour)
                ratings.append(_FINISHING - _WALL * _best_wall(fort, wall, left[move.colour]))
            else:
                ratings.append(0.0)
        return ratings

    def detail(self, move: Move) -> float:
        """The worth of any other move outside an attack."""
        prompt, us = self.prompt, self.us
        if isinstance(move, (moves.Give, moves.Discard)):
            return -card_worth(self.weights, move.card)
        if isinstance(move, moves.Repair) and isinstance(prompt, prompts.PickRepair):
            cubes = replaced(us.fort(prompt.fort).cubes, prompt.fort.spaces.index(move.space), prompt.colour)
            return -_WALL * estimates.lasting_exposure(prompt.fort, cubes)
        if isinstance(move, moves.Destroy) and isinstance(prompt, prompts.PickCubeToRemove):
            return self.breach(prompt.fort, move.space)
        if isinstance(move, moves.StaffFrom) and isinstance(prompt, prompts.PickFort):
            return self.staffed(prompt.card, us.fort(move.fort))
        if isinstance(move, moves.Colonize):
            return -_WALL * peril(move.fort, us.fort(move.fort).cubes)
        if isinstance(move, moves.SendHome) and isinstance(prompt, prompts.OfferCashIn):
            return self.cash_in(prompt)
        if isinstance(move, moves.Sink):
            return self.destruction(move.ship)
        if isinstance(move, moves.Demolish):
            return self.destruction(move.building)
        return _SHELTER if isinstance(move, moves.Shelter) else 0.0

    def worth(self, card: Card | ImperialCard, words: Effects, seat: int) -> float:
        """What a card's words are worth to `seat`, its owner."""
        return Scene(imagined(self.view), use_of(seat, card)).worth(words) if words else 0.0

    def setback(self, side: Side, colonists: int) -> float:
        """The worth of sending a side's colonists home: the game, if it was about to win."""
        return colonists + (self.weights.victory if colonists and not side.at_home else 0.0)

    def hastened(self, rooms: tuple[int, ...]) -> float:
        """The worth of having these free colonist spaces instead."""
        at_home, turns = self.us.at_home, estimates.turns_to_settle
        return self.weights.pace * (turns(at_home, self.us.rooms()) - turns(at_home, rooms))

    def stake(self, owner: Side, fort: FortInPlay) -> float:
        """What its owner would lose with a fort."""
        colonists, worth = fort.colonists, self.weights.razing
        for building in fort.buildings:
            colonists += building.colonists
            worth += _building_worth(self.weights, building.card)
        return self.setback(owner, colonists) + worth

    def breach(self, fort: Fort, space: str) -> float:
        """The worth of taking one cube off a fort of either side."""
        ours = any(each.card is fort for each in self.us.forts)
        left = replaced((self.us if ours else self.them).fort(fort).cubes, fort.spaces.index(space), None)
        return (-_WALL if ours else _WALL) * estimates.exposure(fort, left)

    def held(self, counts: list[int]) -> tuple[int, ...]:
        """Cubes of each colour, as far as a single wall could use them."""
        return tuple([min(count, FULL_WALL) for count in counts])

    def scoring(self, coins: int) -> float:
        """The worth of more coins: the game, if they reach the goal in time."""
        piles = self.view.coins
        total = piles[self.us.seat] + coins
        wins = total >= WINNING_COINS and total > piles[self.them.seat] and self.them.at_home > 0
        worth = coins * self.weights.coin * (0.5 + total / WINNING_COINS)
        return worth + self.weights.victory / 2 if wins and coins else worth

    def new_fort(self, fort: Fort) -> float:
        """More room and a faster pace, against the risk of a thin wall."""
        us, weights, general = self.us, self.weights, self.view.general_supply
        held = self.held(list(self.view.supplies[us.seat].values()))
        flagged = tuple([flag if flag and general[flag] else None for flag in fort.flags])
        own = min(flagged.count(None), sum(held))
        risk = weights.thin_wall * frailty(cube_count(flagged) + own)
        risk += weights.open_wall * _best_wall(fort, flagged, held)
        pace = self.hastened((*us.rooms(), fort.colonist_spaces)) + (0.0 if us.forts else weights.only_fort)
        return weights.fort + pace + self.scoring(own) + card_worth(weights, fort) / 2 - risk

    def staffed(self, card: Building | Ship, fort: FortInPlay) -> float:
        """The worth of building `card` with colonists from `fort`."""
        us, weights, danger = self.us, self.weights, peril(fort.card, fort.cubes)
        rooms = list(us.rooms())
        rooms[us.forts.index(fort)] += card.cost
        worth = self.hastened(tuple(rooms)) + self.scoring(card.coins)
        if isinstance(card, Ship):
            # `weights.ship` allows for the usual order, and one that would do harm need never be given.
            better = max(0.0, self.worded_order(card, us.seat)) - weights.order
            return worth + card.cost * weights.safe_at_sea * (1 / 3 + danger) + weights.ship + better
        if None in fort.cubes and self.view.general_supply[card.repair]:
            repaired = frailty(cube_count(fort.cubes) + 1)
            worth += (frailty(cube_count(fort.cubes)) - repaired) * self.stake(us, fort)
            danger = repaired
        lasting = _building_worth(weights, card) * (1 - weights.building_risk * danger)
        return worth + weights.building + lasting + sum([self.blow(ability) for ability in card.abilities])

    def blow(self, ability: effects.BuildingAbility) -> float:
        """What a new building's ability does to the opponent at once."""
        them = self.them
        if isinstance(ability, effects.ArrestColonists):
            return self.setback(them, len([fort for fort in them.forts if fort.colonists]))
        if isinstance(ability, (effects.DestroyShip, effects.DemolishBuilding)):
            sinks = isinstance(ability, effects.DestroyShip)
            return max(
                [self.destruction(c) for c in them.crews() if isinstance(c, Ship) == sinks], default=0.0
            )
        return 0.0

    def destruction(self, card: Building | Ship) -> float:
        """The worth of destroying an opposing building or ship."""
        return self.setback(self.them, self.them.crews()[card]) + card_worth(self.weights, card) / 2

    def cash_in(self, offer: prompts.OfferCashIn) -> float:
        """Colonists are sold only when that brings the last coins needed."""
        spare = offer.coins * sum([fort.colonists for fort in self.us.forts if fort.card is not offer.host])
        piles = self.view.coins
        short = max(WINNING_COINS, piles[self.them.seat] + 1) - piles[self.us.seat]
        return 1.0 if 0 < short <= spare else -1.0

    def plan(self, attacker: Side, defender: Side, target: Fort | None) -> Plan:
        """What one side brings against a fort of the other's."""
        content = self.view.spec.content
        return plan_for(content, attacker.at_home, attacker.forts, attacker.ships, defender.forts, target)

    def aim(self, attacker: Side, defender: Side, target: Fort | None, plan: Plan) -> Aim:
        """What an attack stands to gain. The figures are rounded, so that few have to be worked through."""
        weights, fort = self.weights, None if target is None else defender.fort(target)
        cube = (
            weights.cube
            if sum(self.view.supplies[attacker.seat].values()) < FULL_WALL
            else weights.spare_cube
        )
        orders = tuple([(card, self.order(card, attacker, defender, fort)) for card in plan.commanders])
        if fort is None:
            return Aim((), (0.0,), cube, orders)
        stake = float(round(self.stake(defender, fort)))
        harm = damages(cube_count(fort.cubes), stake, stake * weights.chipping if defender.at_home else 0.0)
        return Aim(estimates.tolls(fort.card, fort.cubes), harm, cube, orders)

    def order(
        self, card: Ship | ImperialCard, attacker: Side, defender: Side, fort: FortInPlay | None
    ) -> float:
        """The worth of a card's order. One that adds a result is worth what the result does."""
        order = card.order
        if isinstance(order, effects.SinkShip):
            return self.setback(defender, max([0, *[ship.colonists for ship in defender.ships]]))
        if isinstance(order, effects.ExpelColonist):
            return 0.0 if fort is None else self.setback(defender, min(1, fort.colonists))
        return self.worded_order(card, attacker.seat)

    def worded_order(self, card: Ship | ImperialCard, seat: int) -> float:
        """The worth of an order in the card language, in this attack or the next. Any other gets the usual guess."""
        order, ahead = card.order, self.view.attack is None
        if order is None or isinstance(order, effects.Order):
            return self.weights.order
        worth = round(Scene(imagined(self.view), use_of(seat, card), ahead=ahead).worth((order,)), 1)
        return self.weights.order if ahead and not worth and _reads_the_attack(card) else worth

    def attack_ratings(self, attack: AttackInProgress, legal: Sequence[Move]) -> list[float]:
        """The worth of each move at a decision within an attack, by either side."""
        prompt = self.prompt
        if not isinstance(prompt, _WITH_DICE):
            return [self.resolving(attack, move) for move in legal]
        ours = self.view.active_player == self.us.seat
        attacker, defender = (self.us, self.them) if ours else (self.them, self.us)
        plan = self.plan(attacker, defender, attack.target)
        aim = self.aim(attacker, defender, attack.target, plan)
        if isinstance(prompt, prompts.PickReroll):
            plan = Plan(len(attack.dice), max(plan.rerolls, attack.rerolls), plan.modifiers, plan.commanders)
            return [_rolling(keep_worths(aim, plan), plan, attack, move) for move in legal]
        if isinstance(prompt, prompts.OfferDefenderReroll):
            plan = Plan(len(attack.dice), 0, evolve(plan.modifiers, defender_rerolls=False), plan.commanders)
            return [-_rolling(keep_worths(aim, plan), plan, attack, move) for move in legal]
        return [self.striking(aim, plan, attack, move) for move in legal]

    def striking(self, aim: Aim, plan: Plan, attack: AttackInProgress, move: Move) -> float:
        """The worth of the best use of the final dice that starts with `move`."""
        dice, no_reinforce, at_sea = attack.dice, attack.modifiers.no_reinforce, attack.target is None
        if isinstance(move, moves.Volley):
            results = results_of(dice, (), no_reinforce, at_sea)
            return max(worths(aim, [each for each in results if COLOURS[each.colour] is move.colour]))
        if isinstance(move, moves.Reinforce):
            supply, gains = self.view.general_supply, coloured(dice, attack.colour)
            return aim.damages[0] + aim.cube * sum([min(gains.count(c), supply[c]) for c in COLOURS])
        if isinstance(move, moves.SecondWave):
            return aim.damages[min(dice.count(TARGET), len(aim.damages) - 1)]
        if isinstance(move, moves.Use):
            lists = [some for some in spendings(plan.commanders, dice.count(LEADERSHIP)) if move.card in some]
            return max([max(worths(aim, results_of(dice, some, no_reinforce, at_sea))) for some in lists])
        return max(worths(aim, results_of(dice, (), no_reinforce, at_sea)))

    def resolving(self, attack: AttackInProgress, move: Move) -> float:
        """The worth of a move within an attack that does not depend on the dice."""
        if isinstance(move, moves.Destroy) and attack.target is not None:
            return self.breach(attack.target, move.space)
        if isinstance(move, moves.Sabotage):
            return self.view.supplies[self.them.seat][move.colour] / 4
        if isinstance(move, moves.SendHome) and isinstance(move.card, Ship):
            return -self.them.crews()[move.card] / 4
        return self.weights.cube if isinstance(move, moves.Reinforce) else self.detail(move)


_WITH_DICE = (
    prompts.PickReroll,
    prompts.OfferDefenderReroll,
    prompts.PickOrder,
    prompts.PickAttackColour,
    prompts.PickFollowUp,
)


def _rolling(tables: list[list[float]], plan: Plan, attack: AttackInProgress, move: Move) -> float:
    """The worth to the attacker of a re-roll, of buying one, or of keeping the dice."""
    place, last = rolling(plan.dice, plan.modifiers).place, tables[0]
    if isinstance(move, moves.Reroll):
        left = min(max(0, attack.rerolls - 1), len(tables) - 1)
        return tables[left][place[without(attack.dice, move.faces)]]
    if isinstance(move, moves.Use):
        return max([last[place[kept]] for kept in attacker_choices(attack.dice, plan.modifiers)]) - 1
    return last[place[attack.dice]] + 1e-6


@remembered
def _reads_the_attack(card: Ship | ImperialCard) -> bool:
    """Whether a card's order names an attack's dice or target, which cannot be weighed before there is one."""
    return any(isinstance(word, (Results, Target)) for word in records_in(card.order, meanings=True))


@remembered
def _building_worth(weights: Weights, building: Building) -> float:
    """The worth of a building's lasting abilities."""
    if COLONIZE in forbidden_by((building,)):
        return weights.colonizing_ban
    if any(isinstance(ability, effects.FreeResult) for ability in building.abilities):
        return weights.free_result
    return weights.ability * (len(building.abilities) + len(triggers_of(building)))


@remembered
def card_worth(weights: Weights, card: Card) -> float:
    """The worth of having a card in hand."""
    if isinstance(card, Fort):
        bonus = weights.held_hard_fort if estimates.is_hard_to_attack(card) else 0.0
        return weights.held_fort * card.colonist_spaces + bonus
    if isinstance(card, Building):
        return weights.held_building + _building_worth(weights, card) / 2
    return weights.held_ship + (weights.held_cheap_ship if card.cost < 4 else 0.0)


@remembered
def _best_wall(fort: Fort, cubes: Cubes, held: tuple[int, ...]) -> float:
    """The least exposure of the wall once it is filled, or the cubes `held` of each colour run out.

    A large fort has too many walls to try, so it is judged as it stands, a cube at a time.
    """
    if len(cubes) > _SPACES_SEARCHED:
        return estimates.exposure(fort, cubes)
    gaps = [space for space, cube in enumerate(cubes) if cube is None]
    choices = gaps if sum(held) < len(gaps) else gaps[:1]
    finished = [
        _best_wall(fort, replaced(cubes, space, colour), (*held[:at], held[at] - 1, *held[at + 1 :]))
        for space in choices
        for at, colour in enumerate(COLOURS)
        if held[at]
    ]
    return min(finished) if finished else estimates.lasting_exposure(fort, cubes)
