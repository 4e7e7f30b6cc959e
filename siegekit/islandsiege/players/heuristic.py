"""The heuristic player of Island Siege, and what it takes each move to be worth."""

from collections.abc import Sequence

from siegekit.islandsiege import effects, moves, prompts
from siegekit.islandsiege.content.abilities import forbidden_by
from siegekit.islandsiege.content.entries import Building, Card, Fort, ImperialCard, Ship
from siegekit.islandsiege.content.keywords import COLOURS, LEADERSHIP, TARGET, WINNING_COINS, Colour, Cubes
from siegekit.islandsiege.players.odds import Plan, plan_attack, spendings
from siegekit.islandsiege.players.rerolls import attacker_choices
from siegekit.islandsiege.players.tactics import Aim, damage, keep_worths, waves, with_orders
from siegekit.islandsiege.prospects import estimates
from siegekit.islandsiege.prospects.estimates import FULL_WALL, frailty, peril
from siegekit.islandsiege.rules.rolling import without
from siegekit.islandsiege.rules.uses import use_of
from siegekit.islandsiege.rules.walls import cube_count, replaced
from siegekit.islandsiege.rules.waves import coloured
from siegekit.islandsiege.view.fields import AttackInProgress, FortInPlay, View
from siegekit.kernel import Move
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import Effects, Scene, imagined, rate_answers, triggers_of
from siegekit.players import RatingPlayer

# Worth is counted in colonists placed. The weights were tuned by self-play.
_GAME = 30.0
_TURN = 0.5
_COIN = 0.35
_CUBE = 0.6
_FORT = 6.0
_CHIPPING = 0.75
_NEW_FORT = 2.75
_NEW_FORT_RISK = 16.0
_OPEN_WALL = 0.55
_SPARE_CUBE = 0.1
_NO_FORT = 0.4
_SAFE_AT_SEA = 1.25
_BUILDING_RISK = 3.0
_DRAW_FOR_FORTS = 1.4
_DRAW = 0.25
_FREE_RESULT = 0.3
_PRISON = 6.0
_ABILITY = 0.2
_SPACES_SEARCHED = 6


class HeuristicPlayer(RatingPlayer):
    """Races to place its colonists behind sound walls, and attacks where the most stands to be razed."""

    def rate(self, view: View) -> list[float]:
        """What each move is worth, in colonists placed."""
        island, legal = _Island(view), view.legal_moves()
        if isinstance(view.prompt, prompts.CardPrompt):
            return rate_answers(view, _card_worth)
        if (attack := view.attack) and not isinstance(
            view.prompt, prompts.PickCubeToRemove | prompts.PickRepair
        ):
            return island.attack_ratings(attack, legal)
        return [island.rating(move) for move in legal]


class _Side:
    """One seat's part of the table."""

    def __init__(self, view: View, seat: int, forts: tuple[FortInPlay, ...]) -> None:
        self.seat, self.forts = seat, forts
        self.at_home, self.coins = view.imperial_colonists[seat], view.coins[seat]
        self.rooms = tuple([fort.card.colonist_spaces - fort.colonists for fort in forts])
        self.turns = estimates.turns_to_settle(self.at_home, self.rooms)

    def fort(self, card: Fort) -> FortInPlay:
        return next(fort for fort in self.forts if fort.card is card)

    def hastened(self, rooms: tuple[int, ...]) -> float:
        """The worth of having these free colonist spaces instead."""
        return _TURN * (self.turns - estimates.turns_to_settle(self.at_home, rooms))

    def setback(self, colonists: int) -> float:
        """The worth to the opponent of sending colonists home: the game, if this seat was about to win."""
        return colonists + (_GAME if colonists and not self.at_home else 0.0)


class _Island:
    """The table as the deciding seat weighs it."""

    def __init__(self, view: View) -> None:
        seat, forts = view.seat or 0, view.forts
        self.view, self.prompt = view, view.prompt
        self.us, self.them = _Side(view, seat, forts[seat]), _Side(view, 1 - seat, forts[1 - seat])

    def rating(self, move: Move) -> float:
        """The worth of a move outside an attack. It compares only with others of the same decision."""
        prompt, us = self.prompt, self.us
        match move:
            case moves.Attack(target):
                plan = plan_attack(self.view, us.seat, target)
                return keep_worths(self.aim(us, self.them, target), plan, plan.rerolls)(())
            case moves.Build(Fort() as fort):
                return self.new_fort(fort) + self.worth(fort, fort.effects)
            case moves.Build(Building() | Ship() as card):
                best = max([self.staffed(card, fort) for fort in us.forts if fort.colonists >= card.cost])
                return best + self.worth(card, card.effects)
            case moves.Draw():
                return _DRAW if any(isinstance(card, Fort) for card in self.view.hand) else _DRAW_FOR_FORTS
            case moves.Give(card) | moves.Discard(card):
                return -_card_worth(card)
            case moves.Place(colour, space) if isinstance(prompt, prompts.PickPlacement):
                cubes = replaced(us.fort(prompt.fort).cubes, prompt.fort.spaces.index(space), colour)
                return _GAME - 4 * _best_wall(prompt.fort, cubes, self.held(less=colour))
            case moves.Repair(space) if isinstance(prompt, prompts.PickRepair):
                cubes = replaced(us.fort(prompt.fort).cubes, prompt.fort.spaces.index(space), prompt.colour)
                return -4 * estimates.lasting_exposure(prompt.fort, cubes)
            case moves.Destroy(space) if isinstance(prompt, prompts.PickCubeToRemove):
                return self.breach(prompt.fort, space)
            case moves.StaffFrom(fort) if isinstance(prompt, prompts.PickFort):
                return self.staffed(prompt.card, us.fort(fort))
            case moves.Colonize(fort):
                return -4 * peril(fort, us.fort(fort).cubes)
            case moves.SendHome() if isinstance(prompt, prompts.OfferCashIn):
                return self.cash_in(prompt)
            case moves.Sink(card) | moves.Demolish(card):
                return self.destruction(card)
        return 3.0 if isinstance(move, moves.Shelter) else 0.0

    def worth(self, card: Card | ImperialCard, words: Effects, seat: int | None = None) -> float:
        """What a card's words are worth to its owner, who by default is us."""
        if not words:
            return 0.0
        return Scene(imagined(self.view), use_of(self.us.seat if seat is None else seat, card)).worth(words)

    def breach(self, fort: Fort, space: str) -> float:
        """The worth of taking one cube off a fort of either side."""
        ours = any(each.card is fort for each in self.us.forts)
        left = replaced((self.us if ours else self.them).fort(fort).cubes, fort.spaces.index(space), None)
        return (-4 if ours else 4) * estimates.exposure(fort, left)

    def orders(self, attacker: _Side) -> tuple[tuple[Ship | ImperialCard, float], ...]:
        """The worth of each of a side's orders that is written in the card language."""
        ships = [ship.card for ship in self.view.ships[attacker.seat]]
        cards: list[Ship | ImperialCard] = [*self.view.spec.content.imperial_cards, *ships]
        worded = [
            (card, card.order) for card in cards if card.order and not isinstance(card.order, effects.Order)
        ]
        worths = [(card, round(self.worth(card, (order,), attacker.seat), 1)) for card, order in worded]
        # Before an attack, words about its dice, target or defender come to nothing, and are left to a guess.
        return tuple([pair for pair in worths if self.view.attack or pair[1]])

    def held(self, less: Colour | None = None) -> tuple[int, ...]:
        """Our cubes of each colour, after spending one, as far as a single wall could use them."""
        supply = self.view.supplies[self.us.seat]
        return tuple([min(count - (colour is less), FULL_WALL) for colour, count in supply.items()])

    def scoring(self, coins: int) -> float:
        """The worth of more coins: the game, if they reach the goal in time."""
        total = self.us.coins + coins
        wins = total >= WINNING_COINS and total > self.them.coins and self.them.at_home
        return coins * _COIN * (0.5 + total / WINNING_COINS) + (_GAME / 2 if wins and coins else 0.0)

    def new_fort(self, fort: Fort) -> float:
        """More room and a faster pace, against the risk of a thin wall."""
        us, supply = self.us, self.view.general_supply
        flagged = tuple([flag if flag and supply[flag] else None for flag in fort.flags])
        own = min(flagged.count(None), sum(self.held()))
        risk = _NEW_FORT_RISK * frailty(cube_count(flagged) + own)
        risk += _OPEN_WALL * _best_wall(fort, flagged, self.held())
        pace = us.hastened((*us.rooms, fort.colonist_spaces)) + _NO_FORT * (not us.forts)
        return _NEW_FORT + pace + self.scoring(own) + _card_worth(fort) / 2 - risk

    def staffed(self, card: Building | Ship, fort: FortInPlay) -> float:
        """The worth of building `card` with colonists from `fort`."""
        us, danger = self.us, peril(fort.card, fort.cubes)
        rooms = [room + card.cost * (each is fort) for room, each in zip(us.rooms, us.forts, strict=True)]
        worth = us.hastened(tuple(rooms)) + self.scoring(card.coins)
        if isinstance(card, Ship):
            return worth + card.cost * (_SAFE_AT_SEA / 3 + danger * _SAFE_AT_SEA) + _ABILITY
        if None in fort.cubes and self.view.general_supply[card.repair]:
            repaired = frailty(cube_count(fort.cubes) + 1)
            worth += (frailty(cube_count(fort.cubes)) - repaired) * _stake(us, fort)
            danger = repaired
        lasting = _building_worth(card) * (1 - _BUILDING_RISK * danger)
        return worth + lasting + sum([self.blow(ability) for ability in card.abilities])

    def blow(self, ability: effects.BuildingAbility) -> float:
        """What a new building's ability does to the opponent at once."""
        them = self.them
        if isinstance(ability, effects.ArrestColonists):
            return them.setback(sum([fort.colonists > 0 for fort in them.forts]))
        if isinstance(ability, effects.DestroyShip | effects.DemolishBuilding):
            kind = Ship if isinstance(ability, effects.DestroyShip) else Building
            return max([self.destruction(c) for c in self.crews(them) if isinstance(c, kind)], default=0.0)
        return 0.0

    def crews(self, side: _Side) -> dict[Building | Ship, int]:
        """The colonists on each of a side's buildings and ships."""
        crews: dict[Building | Ship, int] = {ship.card: ship.colonists for ship in self.view.ships[side.seat]}
        return crews | {each.card: each.colonists for fort in side.forts for each in fort.buildings}

    def destruction(self, card: Building | Ship) -> float:
        """The worth of destroying an opposing building or ship."""
        return self.them.setback(self.crews(self.them)[card]) + _card_worth(card) / 2

    def cash_in(self, offer: prompts.OfferCashIn) -> float:
        """Colonists are sold only when that brings the last coins needed."""
        spare = offer.coins * sum([fort.colonists for fort in self.us.forts if fort.card is not offer.host])
        short = max(WINNING_COINS, self.them.coins + 1) - self.us.coins
        return 1.0 if 0 < short <= spare else -1.0

    def aim(self, attacker: _Side, defender: _Side, target: Fort | None) -> Aim:
        """What an attack stands to gain. The figures are rounded, so that few have to be worked through."""
        ships = self.view.ships[defender.seat]
        sinking = defender.setback(max([ship.colonists for ship in ships], default=0))
        cube = _CUBE if sum(self.view.supplies[attacker.seat].values()) < FULL_WALL else _SPARE_CUBE
        if target is None:
            return Aim(None, (), 0.0, 0.0, cube, sinking, 0.0, self.orders(attacker))
        fort = defender.fort(target)
        stake = round(_stake(defender, fort))
        chipping = stake * _CHIPPING if defender.at_home else 0.0
        expelling = defender.setback(min(1, fort.colonists))
        return Aim(target, fort.cubes, stake, chipping, cube, sinking, expelling, self.orders(attacker))

    def attack_ratings(self, attack: AttackInProgress, legal: Sequence[Move]) -> list[float]:
        """The worth of each move at a decision within an attack, by either side."""
        ours = self.view.active_player == self.us.seat
        attacker, defender = (self.us, self.them) if ours else (self.them, self.us)
        aim, prompt = self.aim(attacker, defender, attack.target), self.prompt
        if isinstance(prompt, prompts.PickReroll | prompts.OfferDefenderReroll | prompts.PickOrder):
            plan = plan_attack(self.view, attacker.seat, attack.target)
            if isinstance(prompt, prompts.PickOrder):
                return [_order(aim, plan, attack, move) for move in legal]
            plan = plan._replace(dice=len(attack.dice))
            return [(1 if ours else -1) * _rolling(aim, plan, attack, move) for move in legal]
        return [self.resolving(aim, attack, move, 1 if ours else -1) for move in legal]

    def resolving(self, aim: Aim, attack: AttackInProgress, move: Move, side: int) -> float:
        """The worth of a move once the dice are settled, or before they are rolled."""
        match move:
            case moves.Volley(colour):
                return waves(aim, attack.dice, attack.modifiers.no_reinforce)[colour]
            case moves.Destroy(space) if aim.fort:
                left = replaced(aim.cubes, aim.fort.spaces.index(space), None)
                return 4 * side * estimates.exposure(aim.fort, left)
            case moves.Reinforce():
                supply = self.view.general_supply
                gains = coloured(attack.dice, attack.colour)
                taken = sum([min(gains.count(colour), supply[colour]) for colour in COLOURS])
                return damage(aim, 0) + aim.cube * taken
            case moves.SecondWave():
                return damage(aim, attack.dice.count(TARGET))
            case moves.Sink(ship):
                return self.destruction(ship)
            case moves.Sabotage(colour):
                return self.view.supplies[self.them.seat][colour] / 4
            case moves.SendHome(Ship() as ship):
                return -self.crews(self.them)[ship] / 4
        return 3.0 if isinstance(move, moves.Shelter) else 0.0


def _rolling(aim: Aim, plan: Plan, attack: AttackInProgress, move: Move) -> float:
    """The worth to the attacker of a re-roll, of buying one, or of keeping the dice."""
    if isinstance(move, moves.Reroll):
        return keep_worths(aim, plan, max(0, attack.rerolls - 1))(without(attack.dice, move.faces))
    kept = keep_worths(aim, plan, 0)
    if isinstance(move, moves.Use):
        return max(map(kept, attacker_choices(attack.dice, plan.modifiers))) - 1
    return kept(attack.dice) + 1e-6


def _order(aim: Aim, plan: Plan, attack: AttackInProgress, move: Move) -> float:
    """The worth of the best use of the Leadership symbols that starts with `move`."""
    every = spendings(plan.commanders, attack.dice.count(LEADERSHIP))
    fitting = [orders for orders in every if move.card in orders] if isinstance(move, moves.Use) else [()]
    return max([with_orders(aim, attack.dice, orders, attack.modifiers.no_reinforce) for orders in fitting])


def _stake(owner: _Side, fort: FortInPlay) -> float:
    """What its owner would lose with a fort."""
    colonists = fort.colonists + sum([building.colonists for building in fort.buildings])
    return owner.setback(colonists) + _FORT + sum([_building_worth(each.card) for each in fort.buildings])


@remembered
def _building_worth(building: Building) -> float:
    """The worth of a building's lasting abilities."""
    if effects.Activity.COLONIZE in forbidden_by((building,)):
        return _PRISON
    adds_results = any(isinstance(ability, effects.FreeResult) for ability in building.abilities)
    return _FREE_RESULT if adds_results else _ABILITY * len(building.abilities + triggers_of(building))


@remembered
def _card_worth(card: Card) -> float:
    """The worth of having a card in hand."""
    if isinstance(card, Fort):
        return 0.3 * card.colonist_spaces + 0.6 * estimates.is_hard_to_attack(card)
    return 0.5 + (_building_worth(card) / 2 if isinstance(card, Building) else 0.3 * (card.cost < 4))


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
