"""What cards and powers are worth, in Terror points."""

import math

from siegekit.conquest import effects
from siegekit.conquest.content.entries import BoxCard, EventCard, Playable, SpaceStuff, Tech
from siegekit.conquest.content.keywords import FIGHT_TIMINGS, HOSTILE_TIMINGS, Timing
from siegekit.conquest.content.vocabulary import ACTION_WORTH, MENACE_WORTH, Effect, is_plain, verbs_in
from siegekit.conquest.effects.outlook import round_gain
from siegekit.conquest.moves import ChooseSpace
from siegekit.conquest.players.forecast import ALIEN_WORTH, Forecast, lore_of
from siegekit.conquest.view.fields import View
from siegekit.kernel.cards import AnyEffect, CardUse, Scene, imagined, triggers_of

_EVENT_WORTH = 0.06
"""Little, because a hand is refilled every turn."""
_TRAIT_WORTH = 0.6
_OTHERWISE = 0.35


def usual_worth(card: BoxCard) -> float:
    """What a card tends to be worth to whoever it helps, wherever it is played."""
    if isinstance(card, Tech | SpaceStuff):
        return _TRAIT_WORTH + 0.15 * getattr(card, "ally", 0) + 0.4 * isinstance(card, Tech)
    if not isinstance(card, Playable):
        return _OTHERWISE
    return sum(map(_usual, card.effects)) + _TRAIT_WORTH * (isinstance(card, EventCard) and card.remains)


def _usual(effect: AnyEffect) -> float:
    if not isinstance(effect, Effect):
        return _OTHERWISE
    amount = getattr(effect, "amount", 1)
    return abs(effect.usual_worth) * (amount if isinstance(amount, int) else 3)


def _is_plain(card: Playable) -> bool:
    return all(map(is_plain, card.effects)) and not triggers_of(card)


def _weighed(view: View, group: int, card: Playable, subject: int) -> float:
    """What a card in the card language would do for `group`, by its words' own account."""
    scene = Scene(imagined(view), CardUse(group, subject, group, card))
    return scene.worth((*card.effects, *getattr(card, "triggers", ())))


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
        return max([worth_on(view, group, card, subject) for subject in _subjects(view, group, card)]) - price
    lasting = _TRAIT_WORTH * (isinstance(card, EventCard) and bool(card.traits))
    if not _is_plain(card) and not card.cancels:
        is_hostile = card.timing in HOSTILE_TIMINGS and view.active_group is not None
        return (
            _weighed(view, group, card, (view.active_group or 0) if is_hostile else group) + lasting - price
        )
    return sum([_effect_now(view, group, effect) for effect in card.effects]) + lasting - price


def _effect_now(view: View, group: int, effect: AnyEffect) -> float:
    match effect:
        case effects.Teleport():
            return ACTION_WORTH * straggler(view, group)[2]
        case effects.RefillHand():
            return 0.1 * (view.intelligence[group] - view.hand_sizes[group])
        case effects.Reinforce(int(amount)):
            return 1.5 * ACTION_WORTH * min(amount, len(view.pools[group]))
        case effects.GainMenace(int(amount)):
            return menace_worth(view, group) * amount
        case effects.Cancel() if view.announced:
            news = view.announced[-1]
            if (
                isinstance(news.card, Playable)
                and news.play
                and not (_is_plain(news.card) or news.card.cancels)
            ):
                play = news.play
                scene = Scene(imagined(view), CardUse(play.group, play.subject, play.group, news.card))
                return -scene.weigh(scene.gains(news.card.effects), group)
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


def worth_on(view: View, group: int, card: Playable, subject: int) -> float:
    """Combat cards keep until the dice are down, when it is plain whether they turn the subject's round."""
    battle = view.battle
    if battle is None or battle.dice is None or (sides := view.sides()) is None:
        return 0.0
    if not _is_plain(card):
        return _weighed(view, group, card, subject)
    own = int(subject != battle.attacker)
    typical = lore_of(view.spec.content, view.spec.options.apocalypse).resistance
    ours, gain = sides[own], round_gain(card.effects, sides, battle.dice, own, typical)
    extra = sum([_usual(effect) for effect in card.effects if not verbs_in(effect)[0].needs_fight], 0.0)
    if not gain:
        return extra
    prize = Forecast(view, battle.attacker).prize(view.spaces[battle.space])
    stake = 1.3 * ALIEN_WORTH + prize / math.pow(max(1, ours.aliens), 1.5)
    return extra + stake * (-gain if card.timing in HOSTILE_TIMINGS else gain)
