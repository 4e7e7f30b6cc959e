"""A seat's position as numbers, mostly from 0 to 1. None of them depends on a card's name.

The network was fitted to these, in this order: after any change, run benchmarks/fit_islandsiege.py.
"""

from siegekit.islandsiege.content.abilities import (
    COLONIZE,
    DRAW,
    Activity,
    FreeResult,
    TaxBuilds,
    abilities_of,
    forbidden_by,
)
from siegekit.islandsiege.content.entries import Building, Card, Fort, Ship
from siegekit.islandsiege.content.keywords import COLONISTS, TARGET, WINNING_COINS
from siegekit.islandsiege.prospects.estimates import (
    FULL_WALL,
    exposure,
    is_hard_to_attack,
    tolls,
    turns_to_settle,
)
from siegekit.islandsiege.prospects.threats import added_by, sinking, threat
from siegekit.islandsiege.rules.leadership import Plunder
from siegekit.islandsiege.rules.rolling import dice_and_rerolls, modifiers_for
from siegekit.islandsiege.rules.triggers import ArrestColonists, DemolishBuilding, DestroyShip
from siegekit.islandsiege.state import UNMODIFIED, State
from siegekit.kernel.base import remembered

_NO_BUILDINGS, _NO_SHIPS = Activity.BUILD_BUILDINGS, Activity.BUILD_SHIPS


class _Side:
    """What a seat has in play. If it is `waiting`, a Colonize Phase comes before its next action."""

    def __init__(self, state: State, seat: int, waiting: bool) -> None:
        self.seat, self.coins, self.at_home = seat, state.coins[seat], state.at_home[seat]
        self.forts, self.buildings, self.ships = state.forts(seat), state.buildings(seat), state.ships(seat)
        self.bans: tuple[Activity, ...] = forbidden_by(state.buildings(1 - seat))
        self.rooms = [fort.colonist_spaces - state.colonists[fort] for fort in self.forts]
        self.pace = 0 if COLONIZE in self.bans else min(self.at_home, len(self.rooms) - self.rooms.count(0))
        self.arriving = self.pace if waiting else 0
        self.tax = sum([tax.coins for _, tax in abilities_of(self.forts, TaxBuilds)])


class _Held:
    """What a building or a ship in hand would do."""

    def __init__(self, card: Building | Ship) -> None:
        abilities = card.abilities if isinstance(card, Building) else ()
        bans = forbidden_by((card,)) if isinstance(card, Building) else ()
        self.cost, self.coins, self.is_ship = card.cost, card.coins, isinstance(card, Ship)
        self.arms = any(isinstance(each, FreeResult) for each in abilities)
        self.arrests = any(isinstance(each, ArrestColonists) for each in abilities)
        self.sinks = any(isinstance(each, DestroyShip) for each in abilities)
        self.demolishes = any(isinstance(each, DemolishBuilding) for each in abilities)
        self.bans_colonizing, self.bans_drawing = COLONIZE in bans, DRAW in bans


@remembered
def _held(card: Building | Ship) -> _Held:
    return _Held(card)


def measures_of(state: State, mover: int) -> tuple[float, ...]:
    """The measures of the seat that is about to take its action, and then those of its opponent."""
    us, them = _Side(state, mover, False), _Side(state, 1 - mover, True)
    found: list[float] = []
    for side, other in ((us, them), (them, us)):
        found += _races(side, other)
        found += _holdings(state, side, other)
        found += _reserves(state, side, other)
    return tuple(found)


def _ramp(count: float, low: float, high: float) -> float:
    return 0.0 if count <= low else 1.0 if count >= high else (count - low) / (high - low)


def _races(us: _Side, them: _Side) -> list[float]:
    """How near the seat is to each victory, and what its colonists in play add to its attacks."""
    coins, at_home = us.coins, us.at_home
    turns: float = 9.0 if at_home and COLONIZE in us.bans else turns_to_settle(at_home, tuple(us.rooms))
    dice, rerolls = dice_and_rerolls(at_home - us.arriving, UNMODIFIED)
    return [
        _ramp(coins, 0, 24),
        _ramp(coins, 8, WINNING_COINS),
        _ramp(coins, 13, WINNING_COINS),
        _ramp(coins, 16, WINNING_COINS),
        float(coins >= WINNING_COINS and coins > them.coins),
        1 - at_home / COLONISTS,
        float(at_home == 0),
        float(at_home == us.pace),
        _ramp(turns, 0, 9),
        1 / (1 + turns),
        _ramp(at_home - sum(us.rooms), 0, COLONISTS),
        _ramp(us.pace, 0, 4),
        float(dice - 3),
        float(rerolls - 1),
    ]


def _holdings(state: State, us: _Side, them: _Side) -> list[float]:
    """The cards in play, and the danger to them. A fort's `wear` is the share of it that one attack would take."""
    cubes = hard = staff = 0
    razes = worst = at_risk = most_at_risk = stopped = wears = worn = open_walls = sound = soundest = 0.0
    arms = targets = others = colonizing = lasting_colonizing = drawing = building_ban = ship_ban = 0.0
    home = them.at_home - them.arriving
    for fort in us.forts:
        wall, modifiers = state.cubes[fort], modifiers_for(fort, us.forts, them.buildings, them.ships)
        dice, rerolls = dice_and_rerolls(home, modifiers)
        if rerolls and (modifiers.all_or_none or modifiers.defender_rerolls):
            rerolls -= 1
        added = added_by(them.ships) if them.ships and not modifiers.ships_off else ()
        odds: tuple[float, float] = threat(tolls(fort, wall), dice, rerolls, modifiers.free_results, added)
        standing, colonists = len(wall) - wall.count(None), state.colonists[fort]
        raze, wear = odds[0], odds[1] / standing if standing else 1.0
        for building in us.buildings:
            if state.hosts[building] is fort:
                colonists += state.colonists[building]
                staff += state.colonists[building]
                bans, free = forbidden_by((building,)), abilities_of((building,), FreeResult)
                for _, result in free:
                    arms += 1 - wear / 2
                    targets += float(result.face is TARGET)
                if bans:
                    colonizing += (1 - raze) * float(COLONIZE in bans)
                    lasting_colonizing += (1 - wear) * float(COLONIZE in bans)
                    drawing += (1 - wear) * float(DRAW in bans)
                    building_ban += (1 - wear) * float(_NO_BUILDINGS in bans)
                    ship_ban += (1 - wear) * float(_NO_SHIPS in bans)
                elif not free:
                    others += 1 - wear
        cubes += standing
        hard += int(is_hard_to_attack(fort))
        razes, worst, wears = razes + raze, max(worst, raze), wears + wear
        at_risk, most_at_risk = at_risk + raze * colonists, max(most_at_risk, raze * colonists)
        stopped = max(stopped, raze) if colonists else stopped
        worn += wear * colonists
        open_walls += exposure(fort, wall)
        sound, soundest = sound + (1 - wear) ** 2, max(soundest, 1 - wear)
    crews = [state.colonists[ship] for ship in us.ships]
    sunk: float = sinking(*dice_and_rerolls(home, UNMODIFIED)) if crews else 0.0
    escapes = 1 - max(stopped, sunk)
    return [
        _ramp(len(us.forts), 0, 5),
        float(not us.forts),
        _ramp(cubes, 0, 20),
        _ramp(hard, 0, 3),
        _ramp(us.tax, 0, 1),
        _ramp(razes, 0, 3),
        worst,
        at_risk / COLONISTS,
        most_at_risk / COLONISTS,
        _ramp(wears, 0, 4),
        worn / COLONISTS,
        _ramp(open_walls, 0, 8),
        _ramp(sound, 0, 2),
        soundest,
        escapes * float(us.at_home == 0),
        escapes * float(us.at_home == us.pace),
        _ramp(len(crews), 0, 3),
        sum(crews) / COLONISTS,
        sunk * max([0, *crews]) / 4,
        _ramp(len(added_by(us.ships)), 0, 3),
        float(any(isinstance(ship.order, Plunder) for ship in us.ships)),
        staff / COLONISTS,
        _ramp(arms, 0, 3),
        _ramp(targets, 0, 1),
        _ramp(others, 0, 2),
        _ramp(colonizing, 0, 1),
        _ramp(lasting_colonizing, 0, 1),
        _ramp(drawing, 0, 1),
        _ramp(building_ban, 0, 1),
        _ramp(ship_ban, 0, 1),
    ]


def _reserves(state: State, us: _Side, them: _Side) -> list[float]:
    """The cubes and cards that are still to be built with, and how far they would take the seat."""
    hand: tuple[Card, ...] = state.cards[state.zones.hand[us.seat]]
    supply = list(state.supplies[us.seat].values())
    cubes, staff = sum(supply), 0
    for fort, room in zip(us.forts, us.rooms, strict=True):
        staff = max(staff, fort.colonist_spaces - room + int(room > 0 and us.arriving > 0))
    forts = hard = roomy = ships = buildings = arms = colonizing = drawing = 0
    blow = ban = False
    now: list[int] = []
    later: list[int] = []
    for card in hand:
        if isinstance(card, Fort):
            coins = min(FULL_WALL, cubes - FULL_WALL * forts) - them.tax
            if coins > 0:
                now.append(coins)
            forts, hard, roomy = (
                forts + 1,
                hard + int(is_hard_to_attack(card)),
                roomy + int(card.colonist_spaces > 3),
            )
            continue
        held: _Held = _held(card)
        if (_NO_SHIPS if held.is_ship else _NO_BUILDINGS) in us.bans:
            continue
        ships, buildings, arms = (
            ships + int(held.is_ship),
            buildings + int(not held.is_ship),
            arms + int(held.arms),
        )
        colonizing, drawing = colonizing + int(held.bans_colonizing), drawing + int(held.bans_drawing)
        if held.cost > staff:
            later.append(held.coins - them.tax)
            continue
        now.append(held.coins - them.tax)
        ban = ban or held.bans_colonizing
        blow = blow or held.arrests or (held.sinks and bool(them.ships))
        blow = blow or (held.demolishes and bool(them.buildings))
    short, best = max(WINNING_COINS, them.coins + 1) - us.coins, max([0, *now])
    two, every = sum(sorted(now + later)[-2:]), sum(now) + sum(later)
    return [
        _ramp(cubes, 0, 2),
        _ramp(cubes, 0, FULL_WALL),
        _ramp(cubes, FULL_WALL, 2 * FULL_WALL),
        _ramp(cubes, 2 * FULL_WALL, 5 * FULL_WALL),
        _ramp(max(supply), 0, FULL_WALL),
        _ramp(min(cubes, FULL_WALL * forts), 0, FULL_WALL),
        _ramp(min(cubes, FULL_WALL * forts), FULL_WALL, 3 * FULL_WALL),
        _ramp(forts, 0, 1),
        _ramp(forts, 1, 2),
        _ramp(forts, 2, 5),
        _ramp(hard, 0, 2),
        _ramp(roomy, 0, 3),
        _ramp(ships, 0, 3),
        _ramp(buildings, 0, 5),
        _ramp(arms, 0, 3),
        _ramp(colonizing, 0, 1),
        _ramp(drawing, 0, 1),
        _ramp(staff, 0, 4),
        _ramp(best, 0, 5),
        _ramp(sum(now), 0, 15),
        _ramp(every, 0, 25),
        _ramp(every - short, -10, 2),
        float(short <= best),
        float(short <= two),
        float(blow),
        float(blow and not them.at_home),
        float(ban),
    ]
