"""What cards and powers are worth, in Terror."""

from siegekit.conquest import effects, prompts
from siegekit.conquest.content.entries import BoxCard, EventCard, Playable, SpaceStuff, Tech
from siegekit.conquest.content.keywords import (
    FIGHT_TIMINGS,
    HOSTILE_TIMINGS,
    LAST_STEP,
    Ability,
    Moment,
    Timing,
)
from siegekit.conquest.content.vocabulary import Effect, is_plain, verbs_in
from siegekit.conquest.effects.outlook import round_gain
from siegekit.conquest.moves import ChooseSpace
from siegekit.conquest.players.ordering import Ordering
from siegekit.conquest.players.planning import Planner
from siegekit.conquest.prospects.battles import BARRAGE_MISSES
from siegekit.conquest.state import Space
from siegekit.conquest.view.fields import BattleReport
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import AnyEffect, CardUse, Reorder, Scene, imagined, triggers_of

_TRAIT_WORTH = 0.6
_OTHERWISE = 0.35


@remembered(most=1024)
def usual_worth(card: BoxCard) -> float:
    """What a card tends to be worth to whoever plays or draws it."""
    if isinstance(card, Tech):
        return _TRAIT_WORTH + 0.4
    if isinstance(card, SpaceStuff):
        return _TRAIT_WORTH + 0.15 * card.ally
    if not isinstance(card, Playable):
        return _OTHERWISE
    lasting = _TRAIT_WORTH * (isinstance(card, EventCard) and card.remains)
    return sum([_usual(effect, card) for effect in card.effects], lasting)


def _usual(effect: AnyEffect, card: Playable) -> float:
    """What an effect tends to do for its card's player. Harm to a rival is a gain, and so is any part in a fight."""
    if not isinstance(effect, Effect):
        return _OTHERWISE
    amount = getattr(effect, "amount", 1)
    sign = -1 if card.timing in HOSTILE_TIMINGS and not effect.needs_fight else 1
    return sign * effect.usual_worth * (amount if isinstance(amount, int) else 3)


@remembered(most=1024)
def _is_plain(card: Playable) -> bool:
    return all(is_plain(effect) for effect in card.effects) and not triggers_of(card)


def _weighed(planner: Planner, card: Playable, subject: int) -> float:
    """What a card in the card language would do for the group, by its words' own account."""
    group = planner.group
    scene = Scene(imagined(planner.view), CardUse(group, subject, group, card), insight=Ordering(planner))
    return scene.worth((*card.effects, *getattr(card, "triggers", ())))


def time_left(planner: Planner) -> float:
    """1 as the game begins, and less as it nears its end."""
    view, terror = planner.view, planner.scenery.terror
    most = max([sum([terror[group] for group in side]) for side in planner.scenery.partners])
    return max(0.0, 1 - max(most / view.terror_needed, view.tech_step / LAST_STEP))


def token_worth(planner: Planner, held: int) -> float:
    """What one more Menace is worth to a group that has so many: less for each, and less as time runs out."""
    weights = planner.weights
    return float(weights.menace * (0.4 + time_left(planner)) / (1 + abs(weights.surplus) * held))


def menace_worth(planner: Planner, amount: int, spent: int = 0) -> float:
    """The worth of gaining Menace, once some is `spent`: more if a power can then turn it into lasting gains."""
    view, group = planner.view, planner.group
    held, rate = view.menace[group] - spent, 0.0
    for power in view.spec.content.powers_of(view.races[group]):
        if power.timing is Timing.ACTION and held < power.menace:
            rate = max(rate, 0.8 * usual_worth(power) / power.menace)
    return sum([max(rate, token_worth(planner, held + more)) for more in range(amount)], 0.0)


def has_enough_menace(planner: Planner) -> bool:
    """Whether the group has a token to spare beyond the dearest thing that it could pay for."""
    view, group = planner.view, planner.group
    uses = [*view.spec.content.powers_of(view.races[group]), *view.ready_stuff[group], *view.hand]
    return view.menace[group] > max([0, *[card.menace for card in uses]])


def worth_now(planner: Planner, card: Playable) -> float:
    """The gain from using `card` at once, less its price in Menace and cards."""
    view, group, weights = planner.view, planner.group, planner.weights
    price: float = weights.event * isinstance(card, EventCard)
    if _is_plain(card):
        for spent in range(card.menace):
            price += token_worth(planner, view.menace[group] - 1 - spent)
    else:  # Its words know nothing of what else the Menace could buy.
        price += menace_worth(planner, card.menace, card.menace)
    is_hostile = card.timing in HOSTILE_TIMINGS
    if card.timing in FIGHT_TIMINGS:
        battle = view.battle
        assert battle is not None
        fighters = [g for g in (battle.attacker, battle.defender) if g is not None]
        subjects = [g for g in fighters if (g in planner.ground.friends) != is_hostile]
        return max([worth_on(planner, card, subject, battle) for subject in subjects]) - price
    gain = _TRAIT_WORTH * (isinstance(card, EventCard) and bool(card.traits))
    if _is_plain(card) or card.cancels:
        gain += sum([_effect_now(planner, effect, card) for effect in card.effects], 0.0)
    else:
        gain += _weighed(planner, card, (view.active_group or 0) if is_hostile else group)
    return gain * (float(weights.spite) if is_hostile else 1.0) - price


def only_orders(card: Playable) -> bool:
    """Whether the card does nothing but put decks in order, and so can wait until just before they are drawn from."""
    return bool(card.effects) and all(isinstance(effect, Reorder) for effect in card.effects)


def ruin_worth(planner: Planner, space: Space) -> float:
    """What the group gains by demolishing a location that is not its own."""
    if space.marker is not None:
        return planner.theft * space.terror
    is_wanted = planner.scenery.options.require_objective and space.name in planner.scenery.board.objectives
    return 0.1 * space.resistance - 0.15 * space.population + 5 * is_wanted


def _within_reach(planner: Planner) -> list[Space]:
    scenery = planner.scenery
    places = [alien.space for alien in scenery.aliens[planner.group]]
    return [scenery.spaces[name] for place in places for name in (place, *scenery.board.neighbours(place))]


def _effect_now(planner: Planner, effect: AnyEffect, card: Playable) -> float:
    view, group, weights = planner.view, planner.group, planner.weights
    action: float = weights.action
    amount = getattr(effect, "amount", 1)
    if not isinstance(amount, int) or card.timing in HOSTILE_TIMINGS:
        return _usual(effect, card)
    if isinstance(effect, effects.Teleport):
        jump = planner.best_jump(view.actions[group])
        return action * jump.saving if jump else 0.0
    if isinstance(effect, effects.RefillHand):
        return 0.1 * (view.intelligence[group] - view.hand_sizes[group])
    if isinstance(effect, effects.Reinforce):
        is_shelled = planner.ground.home in planner.shelling() and view.actions[group] < 2
        return 0.0 if is_shelled else 1.3 * action * min(amount, len(view.pools[group]))
    if isinstance(effect, effects.GainMenace):
        return menace_worth(planner, amount)
    if isinstance(effect, effects.GainActions) and view.active_group == group:
        actions = view.actions[group]
        return planner.gain_with(actions + amount) - planner.gain_with(actions)
    if isinstance(effect, effects.GainTerror):
        return amount + float(weights.finish) * (amount >= planner.ground.missing)
    if isinstance(effect, effects.DrawSpaceStuff):
        return float(weights.lasting) * (0.3 + time_left(planner))
    if isinstance(effect, effects.ReadySpaceStuff):
        return 0.1 * len(view.activated_stuff[group])
    if isinstance(effect, effects.Demolish):
        theirs = [s for s in _within_reach(planner) if s.marker not in planner.ground.friends]
        return max([ruin_worth(planner, s) for s in theirs if s.population or s.resistance], default=0.0)
    if isinstance(effect, effects.Cancel):
        return _cancelling(planner) if view.announced else 0.5
    return _usual(effect, card)


def _cancelling(planner: Planner) -> float:
    """The worth of cancelling the card just announced."""
    view, friends = planner.view, planner.ground.friends
    card, play = view.announced[-1].card, view.announced[-1].play
    if play is None:
        return 0.6
    if isinstance(card, Playable) and not (_is_plain(card) or card.cancels):
        scene = Scene(imagined(view), CardUse(play.group, play.subject, play.group, card))
        return -scene.weigh(scene.gains(card.effects), planner.group)
    if play.group in friends:
        return -usual_worth(card)
    spaces = [view.spaces[move.space] for move in view.targets[-1] if isinstance(move, ChooseSpace)]
    return usual_worth(card) + sum([space.terror for space in spaces if space.marker in friends])


def worth_on(planner: Planner, card: Playable, subject: int, battle: BattleReport) -> float:
    """Combat cards keep until the dice are down, when it is plain whether they turn the subject's round."""
    if battle.dice is None:
        return _before_the_dice(planner, card, battle)
    if not _is_plain(card):
        return _weighed(planner, card, subject)
    sides, own = planner.view.sides(), int(subject != battle.attacker)
    assert sides is not None
    gain = round_gain(card.effects, sides, battle.dice, own, planner.scenery.lore.resistance)
    extra = sum([_usual(effect, card) for effect in card.effects if not verbs_in(effect)[0].needs_fight], 0.0)
    if not gain:
        return extra
    weights, is_hostile = planner.weights, card.timing in HOSTILE_TIMINGS
    fighter = planner if subject == planner.group else Planner(planner.view, subject, weights)
    terror, stolen = fighter.ground.prize(planner.scenery.spaces[battle.space])
    prize: float = terror + fighter.theft * stolen + weights.finish * (terror >= fighter.ground.missing)
    stake = 1.3 * planner.alien + prize / float(max(1, sides[own].aliens) ** 1.5)
    return extra + stake * gain * float(-weights.spite if is_hostile else weights.combat)


def _before_the_dice(planner: Planner, card: Playable, battle: BattleReport) -> float:
    """Only a Barrage cannot wait: the worth of calling one down on a rival, or of silencing one."""
    prompt, scenery = planner.view.prompt, planner.scenery
    if not (isinstance(prompt, prompts.Respond) and prompt.moment is Moment.REVEAL):
        return 0.0
    sides = planner.view.sides()
    assert sides is not None
    ours, theirs = sides
    before = Ability.BARRAGE in theirs.abilities
    for effect in card.effects:
        if isinstance(effect, effects.Boost):
            effect.trait.adjust(ours, theirs)
        elif isinstance(effect, effects.Defeat):
            theirs.abilities = frozenset()
    reach, harm = (battle.space, *scenery.board.neighbours(battle.space)), 0.0
    for group, aliens in enumerate(scenery.aliens):
        might = scenery.mights[group]
        safe = might.sheltered(aliens)
        exposed = len([a for a in aliens if a.space in reach and a.space not in safe]) * (not might.is_proof)
        harm += exposed * (-1.0 if group in planner.ground.friends else float(planner.weights.spite))
    return (
        ((Ability.BARRAGE in theirs.abilities) - before) * harm * (1 - BARRAGE_MISSES) * 1.5 * planner.alien
    )


def keeping(planner: Planner, card: EventCard) -> float:
    """The worth of holding on to an Event. One that is still in hand after a turn is seldom the best."""
    if card.timing is Timing.ACTION:
        return usual_worth(card) - 0.15 * card.actions - 0.1
    is_narrow = card.against != "any" and card.against != "resistance"
    return usual_worth(card) - 0.2 * (is_narrow or card.menace > planner.view.menace[planner.group])
