"""A quick estimate of who is winning, from public facts.

The coefficients are log-odds. They were fitted by softmax regression on simulated games between heuristic players
who sometimes blunder, with a term for each race. Each position, as a turn starts or an Action phase ends, was
fitted to a blend of the result and of later estimates: TD(0.6). Many overlap, so one alone means little.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import tanh

from attrs import define

from siegekit.conquest.content.entries import CommandCounter, Power, SpaceStuff
from siegekit.conquest.content.keywords import FIGHT_TIMINGS, SAUCERS, TERROR_EACH
from siegekit.conquest.prospects.ground import Figures, Ground, Scenery, scenery_of
from siegekit.conquest.prospects.might import Might
from siegekit.conquest.prospects.sites import Forecast, Site, nothing
from siegekit.conquest.state import Alien, State
from siegekit.conquest.zones import Zones
from siegekit.kernel.base import remembered
from siegekit.kernel.table import expected_rewards

_ALIEN, _ACTION = 0.4, 0.2
"""In Terror, for choosing the battle that a group would fight."""
_ROLLED = 4

_AT_RISK = -0.079
"""For the Terror that rivals threaten to steal."""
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


def _actions(state: State, ground: Ground, highest: int) -> int:
    """The action points of the group's next turn, at its `highest` Command, or of what is left of this one."""
    group = ground.group
    if state.actions[group]:
        return state.actions[group] + (0 if state.active == group else ground.might.actions)
    return highest + ground.might.actions


@remembered
def _commands(counters: tuple[CommandCounter, ...], spent: tuple[CommandCounter, ...]) -> tuple[int, int]:
    """The highest Command that is left, and how far all that are left exceed a roll."""
    is_over = len(spent) + 1 >= len(counters)
    numbers = [counter.actions for counter in counters if is_over or counter not in spent]
    return max([_ROLLED, *numbers]), sum([max(0, number - _ROLLED) for number in numbers])


def _lead(state: State, group: int) -> float:
    """1 if the group acts before all its rivals, 0 if after them, and between if the Command phase will tell."""
    rivals, order = state.zones.rivals[group], state.turn_order
    if not rivals:
        return 0.5
    waiting = [rival for rival in rivals if state.actions[rival]]
    if state.actions[group]:
        return 1 - sum([order.index(rival) < order.index(group) for rival in waiting]) / len(rivals)
    return 0.5 * (1 - len(waiting) / len(rivals))


@remembered(most=1 << 14)
def _march(
    figures: Figures, strengths: tuple[float, ...], fares: tuple[int, ...]
) -> tuple[Figures, list[int]]:
    """The figures that can come, nearest and then strongest first; and the cost of sending one, two, and so on."""
    order = sorted([(fare - strengths[n] / 100, n) for n, fare in enumerate(fares) if fare])
    return tuple([figures[n] for _, n in order]), list(accumulate([fares[n] for _, n in order]))


@remembered(most=1 << 14)
def _waves(site: Site, might: Might, aiding: Might, figures: Figures) -> list[Forecast]:
    """How a battle would go for the first of some figures, for the first two, and so on."""
    waves, strength = [], 0.0
    for count, ally in enumerate(figures, 1):
        strength += might.of(ally)
        waves.append(site.forecast(might.band(count, strength + aiding.aid(figures[:count]))))
    return waves


def _openings(ground: Ground, free: list[Alien], pool: list[SpaceStuff | None], actions: int) -> Openings:
    """The best battles that those aliens could fight. Spaces where they stand count as dealt with."""
    found, might = Openings(0.0, 0.0, 0.0, 0.0, 0.0, None), ground.might
    taken = [alien.space for alien in ground.scenery.aliens[ground.group]]
    figures, origins = ground.line_up(free, pool)
    strengths = tuple([might.of(ally) for ally in figures])
    for name, fares in ground.targets(origins, ()).items():
        if name in taken:
            continue
        space, here = ground.spaces[name], 0.0
        coming, costs = _march(figures, strengths, fares)
        waves = _waves(ground.site(space), might, ground.aiding(name), coming)
        for wave, cost in enumerate(costs):
            if cost > 2 * actions:
                break
            then = waves[wave]
            gain = then.terror + ground.theft * then.stolen - _ALIEN * then.losses
            if gain - _ACTION * cost > found.distant:
                found.distant = gain - _ACTION * cost
            if cost <= actions:
                if gain > here:
                    here = gain
                if then.finish > found.finish:
                    found.finish = then.finish
                if then.stolen > found.theft:
                    found.theft, found.victim = then.stolen, space.marker
        if here > found.second:
            found.best, found.second = max(found.best, here), min(found.best, here)
    return found


def _standing(state: State, scenery: Scenery, group: int, risks: list[float]) -> float:
    """Weigh what the group has, what it is about to win and lose, and the best that it could do with its next turn.

    What it threatens to steal is added to the victims' `risks`.
    """
    ground, zones, battle = Ground(scenery, group), state.zones, state.battle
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
    highest, surplus = _ROLLED, 0
    if zones.spent:  # The cooperative game has no Command counters.
        highest, surplus = _commands(state.content.commands, state.cards[zones.spent[group]])
    openings = _openings(ground, aliens, pool, _actions(state, ground, highest))
    places = [alien.space for alien in aliens]
    main = max(places, key=places.count, default=ground.home)
    lead, might = _lead(state, group), ground.might
    time = max(0.0, 1 - max(state.terror) / TERROR_EACH)
    if openings.victim is not None:
        risks[openings.victim] += openings.theft * (0.5 + lead)
    stuff = state.space_stuff(group)
    combat_menace = min(state.menace[group], 2) * _has_combat_power(zones.powers[state.races[group]])
    power = might.flat + SAUCERS * might.of(None) + sum([might.of(card) for card in stuff if card.ally], 0.0)
    if might.local:
        figures: list[SpaceStuff | None] = [None] * SAUCERS
        power += might.aid(figures + [card for card in stuff if card.ally])
    return (
        0.294 * terror
        + 0.004 * max(0.0, terror - 4) ** 2
        + 0.099 * state.card_terror[group]
        - 0.118 * due.terror
        + 0.52 * due.rewards
        + 2.374 * (due.finish * is_active)
        + 0.031 * openings.best
        - 0.024 * (openings.best * lead)
        + 0.093 * openings.second
        + 0.058 * openings.distant
        + 0.18 * openings.finish
        + 1.073 * (openings.finish * lead)
        - 0.192 * _exposed(state, group)
        + 0.185 * (state.actions[group] > 0)
        + 0.061 * state.actions[group]
        + 0.034 * surplus
        + 0.1 * left
        - 0.09 * (left * time)
        - 0.024 * zones.board.distance(main, ground.home)
        + 0.017 * min(power, 14.0)
        + 0.237 * len(might.abilities)
        + 0.104 * (might.actions * (0.3 + time))
        + 0.182 * len(stuff)
        + 0.141 * (len(stuff) * time)
        + 0.084 * min(state.menace[group], 4)
        + 0.045 * combat_menace
        + 0.046 * len(state.cards[zones.hands[group]])
    )


@remembered
def _has_combat_power(powers: tuple[Power, ...]) -> bool:
    return any(power.timing in FIGHT_TIMINGS for power in powers)


@remembered(most=256)
def _remoteness(zones: Zones, group: int) -> dict[str, int]:
    """The steps to each space from the nearest rival's landing site, but at least 1."""
    board, sites = zones.board, [zones.landing_sites[rival] for rival in zones.rivals[group]]
    return {name: max(1, min([board.distance(site, name) for site in sites])) for name in board.spaces}


def _exposed(state: State, group: int) -> float:
    """The group's Terror on the board, by how near it lies to a rival's landing site."""
    exposed = 0.0
    for space in state.conquests(group) if state.zones.rivals[group] else []:
        exposed += space.terror / _remoteness(state.zones, group)[space.name]
    return exposed


def evaluate(state: State) -> Sequence[float]:
    """Each seat's expected reward."""
    zones, scenery, risks = state.zones, scenery_of(state), [0.0 for _ in state.races]
    standings = [_standing(state, scenery, group, risks) for group in range(len(risks))]
    for group, risk in enumerate(risks):
        standings[group] += _AT_RISK * risk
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
