"""A quick estimate of who is winning, from public facts.

The coefficients are log-odds. They were fitted by softmax regression on simulated games between heuristic players
who sometimes blunder, with a term for each race. Each position, as a turn starts or an Action phase ends, was
fitted to a blend of the result and of later estimates: TD(0.6). Many overlap, so one alone means little.
"""

from collections.abc import Sequence
from math import tanh

from attrs import define

from siegekit.conquest.content.entries import SpaceStuff
from siegekit.conquest.content.keywords import FIGHT_TIMINGS, SAUCERS, TERROR_EACH
from siegekit.conquest.prospects.ground import Ground, Recruit, Scenery, nothing, scenery_of
from siegekit.conquest.state import Alien, State
from siegekit.kernel.table import expected_rewards

_ALIEN, _ACTION = 0.4, 0.2
"""In Terror, for choosing the battle that a group would fight."""
_ROLLED = 4

_COEFFICIENTS = {
    "terror": 0.294,
    "home stretch": 0.004,
    "safe terror": 0.099,
    "terror due": -0.118,
    "rewards due": 0.52,
    "finish due": 2.374,
    "best": 0.031,
    "best first": -0.024,
    "second best": 0.093,
    "distant": 0.058,
    "finish": 0.18,
    "finish first": 1.073,
    "exposed terror": -0.192,
    "turn to come": 0.185,
    "actions": 0.061,
    "counters": 0.034,
    "aliens": 0.1,
    "aliens early": -0.09,
    "from home": -0.024,
    "power": 0.017,
    "abilities": 0.237,
    "extra actions": 0.104,
    "stuff": 0.182,
    "stuff early": 0.141,
    "menace": 0.084,
    "combat menace": 0.045,
    "hand": 0.046,
    "at risk": -0.079,
}
_TOGETHER = (1.18, -0.93, -0.48, -0.37, -0.2)
"""Cooperative: the standing, a constant, each step of the track, each Tech, and Terror about to be liberated."""


@define
class Openings:
    """The gains of a group's best two targets for a turn and of its best for two; its best theft and chance to win."""

    best: float
    second: float
    distant: float
    theft: float
    finish: float
    victim: int | None


def _nearest(recruit: Recruit) -> float:
    return recruit.cost - recruit.strength / 100


def _actions(state: State, ground: Ground) -> int:
    """The action points of the group's next turn, or of what is left of this one."""
    group = ground.group
    if state.actions[group]:
        return state.actions[group] + (0 if state.active == group else ground.might.actions)
    return max([_ROLLED, *_counters(state, group)]) + ground.might.actions


def _counters(state: State, group: int) -> list[int]:
    if state.options.cooperative:
        return []
    spent = state.cards[state.zones.spent[group]]
    is_over = len(spent) + 1 >= len(state.content.commands)
    return [counter.actions for counter in state.content.commands if is_over or counter not in spent]


def _lead(state: State, group: int) -> float:
    """1 if the group acts before all its rivals, 0 if after them, and between if the Command phase will tell."""
    rivals, order = state.zones.rivals[group], state.turn_order
    if not rivals:
        return 0.5
    waiting = [rival for rival in rivals if state.actions[rival]]
    if state.actions[group]:
        return 1 - sum([order.index(rival) < order.index(group) for rival in waiting]) / len(rivals)
    return 0.5 * (1 - len(waiting) / len(rivals))


def _openings(ground: Ground, free: list[Alien], pool: list[SpaceStuff | None], actions: int) -> Openings:
    """The best battles that those aliens could fight. Spaces where they stand count as dealt with."""
    found = Openings(0.0, 0.0, 0.0, 0.0, 0.0, None)
    taken = [alien.space for alien in ground.scenery.aliens[ground.group]]
    for name, recruits in ground.muster(free, pool, ()).items():
        recruits.sort(key=_nearest)
        space, cost, count, strength, here = ground.spaces[name], 0, 0, 0.0, 0.0
        for recruit in recruits if name not in taken else []:
            cost, count, strength = cost + recruit.cost, count + 1, strength + recruit.strength
            if cost > 2 * actions:
                break
            then = ground.forecast(space, count, strength + ground.aid(name, recruits, count))
            gain = then.terror + ground.theft * then.stolen - _ALIEN * then.losses
            found.distant = max(found.distant, gain - _ACTION * cost)
            if cost <= actions:
                here, found.finish = max(here, gain), max(found.finish, then.finish)
                if then.stolen > found.theft:
                    found.theft, found.victim = then.stolen, space.marker
        found.best, found.second = max(found.best, here), max(found.second, min(found.best, here))
    return found


def _features(state: State, scenery: Scenery, group: int, risks: list[float]) -> dict[str, float]:
    """What the group has, what it is about to win and lose, and the best that it could do with its next turn.

    What it threatens to steal is added to the victims' `risks`.
    """
    ground, board, battle = Ground(scenery, group), scenery.board, state.battle
    aliens, pool, due = list(state.aliens[group]), state.pool(group), nothing()
    for name, force in ground.split()[0].items():
        beaten = battle.beaten if battle is not None and battle.space == name else 0
        if ground.halts(name) or ground.can_steal(name):
            now = ground.forecast(state.spaces[name], len(force), sum(force, ground.aid(name)), beaten)
            due.terror, due.losses = due.terror + now.terror, due.losses + now.losses
            due.rewards, due.finish = due.rewards + now.rewards, 1 - (1 - due.finish) * (1 - now.finish)
            if (holder := state.spaces[name].marker) is not None:
                risks[holder] += 3 * now.stolen
            for fallen in state.aliens_in(group, name)[: round(now.losses)]:
                aliens.remove(fallen)
                pool.append(fallen.ally)
    terror = (sum([state.terror[friend] for friend in ground.friends]) + due.terror) / len(ground.friends)
    left, is_active = len(state.aliens[group]) - due.losses, state.active == group
    ground.missing = max(1, ground.missing - round(due.terror))
    openings = _openings(ground, aliens, pool, _actions(state, ground))
    places = [alien.space for alien in aliens]
    main = max(places, key=places.count, default=ground.home)
    lead, might = _lead(state, group), ground.might
    time = max(0.0, 1 - max(state.terror) / TERROR_EACH)
    if openings.victim is not None:
        risks[openings.victim] += openings.theft * (0.5 + lead)
    stuff = state.space_stuff(group)
    has_combat_power = any(power.timing in FIGHT_TIMINGS for power in state.zones.powers[state.races[group]])
    power = might.flat + SAUCERS * might.of(None) + sum([might.of(card) for card in stuff if card.ally], 0.0)
    if might.local:
        figures: list[SpaceStuff | None] = [None] * SAUCERS
        power += might.aid(figures + [card for card in stuff if card.ally])
    return {
        "terror": terror,
        "home stretch": max(0.0, terror - 4) ** 2,
        "safe terror": float(state.card_terror[group]),
        "terror due": due.terror,
        "rewards due": due.rewards,
        "finish due": due.finish * is_active,
        "best": openings.best,
        "best first": openings.best * lead,
        "second best": openings.second,
        "distant": openings.distant,
        "finish": openings.finish,
        "finish first": openings.finish * lead,
        "exposed terror": _exposed(state, ground),
        "turn to come": float(state.actions[group] > 0),
        "actions": float(state.actions[group]),
        "counters": float(sum([max(0, number - _ROLLED) for number in _counters(state, group)])),
        "aliens": left,
        "aliens early": left * time,
        "from home": float(board.distance(main, ground.home)),
        "power": min(power, 14.0),
        "abilities": float(len(might.abilities)),
        "extra actions": might.actions * (0.3 + time),
        "stuff": float(len(stuff)),
        "stuff early": len(stuff) * time,
        "menace": float(min(state.menace[group], 4)),
        "combat menace": float(min(state.menace[group], 2) * has_combat_power),
        "hand": float(len(state.cards[state.zones.hands[group]])),
    }


def _exposed(state: State, ground: Ground) -> float:
    """The group's Terror on the board, by how near it lies to a rival's landing site."""
    sites = [state.zones.landing_sites[rival] for rival in state.zones.rivals[ground.group]]
    exposed = 0.0
    for space in state.conquests(ground.group) if sites else []:
        steps = min([state.zones.board.distance(site, space.name) for site in sites])
        exposed += space.terror / max(1, steps)
    return exposed


def features(state: State) -> list[dict[str, float]]:
    """For each group, the amounts that the coefficients multiply."""
    scenery, risks = scenery_of(state), [0.0 for _ in state.races]
    rows = [_features(state, scenery, group, risks) for group in range(len(risks))]
    for row, risk in zip(rows, risks, strict=True):
        row["at risk"] = risk
    return rows


def _standing(row: dict[str, float]) -> float:
    total = 0.0
    for name, weight in _COEFFICIENTS.items():
        total += weight * row[name]
    return total


def evaluate(state: State) -> Sequence[float]:
    """Each seat's expected reward."""
    zones, standings = state.zones, [_standing(row) for row in features(state)]
    totals = [sum([standings[group] for group in side], 0.0) / len(side) for side in zones.sides]
    if state.options.cooperative:
        held = [
            space.terror for space in state.spaces.values() if space.marker is not None and space.defenders
        ]
        facts = (
            totals[0],
            1,
            state.tech_step,
            len(state.cards[zones.discovered]),
            sum(held) / len(state.races),
        )
        odds = sum([weight * fact for weight, fact in zip(_TOGETHER, facts, strict=True)], 0.0)
        if state.options.require_objective:
            odds -= sum([state.spaces[space].resistance > 0 for space in zones.board.objectives])
        return [tanh(odds / 2)] * state.options.players
    values = expected_rewards(totals, 1.0)
    return [values[seat % len(values)] for seat in range(state.options.players)]
