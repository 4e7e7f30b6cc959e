"""What cards and powers are worth, in Terror points."""

import math
from copy import copy

from siegekit.conquest import effects
from siegekit.conquest.content.entries import BoxCard, EventCard, Playable, SpaceStuff, Tech
from siegekit.conquest.content.keywords import FIGHT_TIMINGS, HOSTILE_TIMINGS, Duration, Timing
from siegekit.conquest.content.odds import Side, margin, odds_of
from siegekit.conquest.content.vocabulary import Effect
from siegekit.conquest.moves import ChooseSpace
from siegekit.conquest.players.forecast import ALIEN_WORTH, Forecast, lore_of
from siegekit.conquest.view.fields import View

ACTION_WORTH = 0.15
MENACE_WORTH = 0.17
_EVENT_WORTH = 0.06
"""Little, because a hand is refilled every turn."""
_TRAIT_WORTH = 0.6
_USUAL: dict[type[Effect], float] = {
    effects.DrawSpaceStuff: 0.8,
    effects.StealSpaceStuff: 1.2,
    effects.Scout: 0.08,
    effects.Strafe: 0.3,
    effects.Rally: 0.0,
    effects.RefillHand: 0.15,
    effects.ReadySpaceStuff: 0.1,
    effects.ReshuffleEvents: 0.0,
    effects.SeizeInitiative: 0.05,
    effects.Demolish: 0.1,
    effects.Liberate: 1.0,
    effects.AdvanceTech: 2.0,
    effects.DrawTech: 1.0,
}
_OTHERWISE = 0.35


def usual_worth(card: BoxCard) -> float:
    """What a card tends to be worth to whoever it helps, wherever it is played."""
    if isinstance(card, Tech | SpaceStuff):
        return _TRAIT_WORTH + 0.15 * getattr(card, "ally", 0) + 0.4 * isinstance(card, Tech)
    if not isinstance(card, Playable):
        return _OTHERWISE
    return sum(map(_usual, card.effects)) + _TRAIT_WORTH * (isinstance(card, EventCard) and card.remains)


def _usual(effect: Effect) -> float:
    match effect:
        case effects.GainMenace(amount) | effects.LoseMenace(amount):
            return MENACE_WORTH * amount
        case effects.GainActions(amount) | effects.LoseActions(amount) | effects.Reinforce(amount):
            return ACTION_WORTH * amount
        case effects.DrawEvents(amount) | effects.DiscardEvents(amount):
            return 0.12 * amount
        case effects.GainTerror(amount):
            return float(amount)
    return _USUAL.get(type(effect), _OTHERWISE)


def menace_worth(view: View, group: int) -> float:
    """A token is worth more to a race that can turn it into lasting gains."""
    powers = view.spec.content.powers_of(view.races[group])
    rates = [usual_worth(p) / p.menace for p in powers if p.menace and p.timing is Timing.ACTION]
    return max([MENACE_WORTH, *rates])


def straggler(view: View, group: int) -> tuple[str, str, int]:
    """The best teleport: from where, to the group's main force, and how many steps it saves."""
    aliens, home = view.aliens[group], view.landing_sites[group]
    places = [alien.space for alien in aliens]
    front = max(places, key=lambda space: (space != home, places.count(space), space), default=home)
    free = [alien.space for alien in aliens if not alien.halted]
    origin = max(free, key=lambda space: view.board.distance(space, front), default=front)
    return origin, front, view.board.distance(origin, front)


def worth_now(view: View, group: int, card: Playable) -> float:
    """The gain from using `card` at once, less its price in Menace and cards."""
    hoard = 1.0 if view.menace[group] < 4 else 0.5
    price = 0.9 * hoard * MENACE_WORTH * card.menace + _EVENT_WORTH * isinstance(card, EventCard)
    if card.timing in FIGHT_TIMINGS:
        return max([worth_on(view, card, subject) for subject in _subjects(view, group, card)]) - price
    lasting = _TRAIT_WORTH * (isinstance(card, EventCard) and card.remains)
    return sum([_effect_now(view, group, effect) for effect in card.effects]) + lasting - price


def _effect_now(view: View, group: int, effect: Effect) -> float:
    match effect:
        case effects.Teleport():
            return ACTION_WORTH * straggler(view, group)[2]
        case effects.RefillHand():
            return 0.1 * (view.intelligence[group] - view.hand_sizes[group])
        case effects.Reinforce(amount):
            return 1.5 * ACTION_WORTH * min(amount, len(view.pools[group]))
        case effects.GainMenace(amount):
            return menace_worth(view, group) * amount
        case effects.Cancel() if view.announced:
            news = view.announced[-1]
            is_gift = news.play and news.play.subject in view.partners[group] and news.card in _gifts(view)
            return 0.0 if is_gift else usual_worth(news.card) + _at_stake(view, group) if news.play else 0.6
        case effects.Cancel():
            return 0.5
    return _usual(effect)


def _at_stake(view: View, group: int) -> int:
    """The Terror of the conquest of ours that the announced card is aimed at."""
    target = view.targets[-1]
    spaces = [view.spaces[move.space] for move in target if isinstance(move, ChooseSpace)]
    return sum(space.terror for space in spaces if space.marker in view.partners[group])


def _gifts(view: View) -> list[EventCard]:
    """The Play Immediately Events that help whoever draws them."""
    immediate = [card for card in view.spec.content.events if card.timing is Timing.IMMEDIATELY]
    return [card for card in immediate if all(isinstance(effect, effects.Gain) for effect in card.effects)]


def _subjects(view: View, group: int, card: Playable) -> list[int]:
    """The groups in the fight on which `card` could be played."""
    battle, is_hostile = view.battle, card.timing in HOSTILE_TIMINGS
    fighters = (battle.attacker, battle.defender) if battle else ()
    return [g for g in fighters if g is not None and (g in view.partners[group]) != is_hostile]


def worth_on(view: View, card: Playable, subject: int) -> float:
    """Combat cards keep until the dice are down, when it is plain whether they turn the subject's round."""
    battle = view.battle
    if battle is None or battle.dice is None or (sides := view.sides()) is None:
        return 0.0
    own = int(subject != battle.attacker)
    ours, theirs = sides[own], sides[1 - own]
    faces = [[ours.best(battle.dice[own])], [theirs.best(battle.dice[1 - own])]]
    before, later = _outlook(ours, theirs, faces), _chance(ours, theirs)
    ours, theirs, lasts, extra = copy(ours), copy(theirs), 0.0, 0.0
    for effect in card.effects:
        extra += 0.0 if effect.needs_fight else _usual(effect)
        lasts = max(lasts, _imagine(view, effect, ours, theirs, faces))
    gain = _outlook(ours, theirs, faces) - before + lasts * (_chance(ours, theirs) - later)
    if not gain:
        return extra
    prize = Forecast(view, battle.attacker).prize(view.spaces[battle.space])
    stake = 1.3 * ALIEN_WORTH + prize / math.pow(max(1, ours.aliens), 1.5)
    return extra + stake * (-gain if card.timing in HOSTILE_TIMINGS else gain)


def _imagine(view: View, effect: Effect, ours: Side, theirs: Side, faces: list[list[int]]) -> float:
    """Change the sides and the possible dice as `effect` would. Returns how many more rounds it may serve."""
    typical = lore_of(view.spec.content, view.spec.options.apocalypse).resistance
    match effect:
        case effects.Boost(trait, lasts):
            trait.adjust(ours, theirs)
            return {Duration.ROUND: 0.0, Duration.FIGHT: 0.3, Duration.BATTLE: 1.0}[lasts]
        case effects.Reroll(side):
            faces[side == "foe"] = [1, 2, 3, 4, 5, 6]
        case effects.Defeat():
            ours.super_attack, theirs.super_attack, faces[1] = True, False, [1]
        case effects.AddResistance():
            theirs.strength += typical
        case effects.Borrow():
            ours.strength += typical
        case effects.Dismiss():
            theirs.strength -= 2
            theirs.abilities, theirs.super_attack = frozenset(), False
    return 0.0


def _chance(ours: Side, theirs: Side) -> float:
    win, tie, _ = odds_of(ours, theirs)
    return float(win) + float(tie) / 2


def _outlook(ours: Side, theirs: Side, faces: list[list[int]]) -> float:
    """1 for a round won and 0 for an alien lost, averaged over the dice that may yet come."""
    leads = [margin(ours, our, theirs, their) for our in faces[0] for their in faces[1]]
    scores = [1.0 if lead > 0 else 0.7 if lead == 0 or ours.shielded else 0.0 for lead in leads]
    return sum(scores) / len(scores)
