"""The odds of whole battles, for aliens that play no cards and never escape."""

from collections import Counter

from siegekit.conquest.content.keywords import (
    ALIEN_KINDS,
    BARRAGE_HITS_ON,
    HUMAN_KINDS,
    NO_ABILITIES,
    Ability,
    Foe,
)
from siegekit.conquest.content.odds import Side, odds_of
from siegekit.conquest.content.pack import Content, in_play
from siegekit.conquest.content.vocabulary import Trait
from siegekit.kernel.base import remembered

Abilities = frozenset[Ability]
Opponent = tuple[int, Abilities]
"""A Strength, and the abilities that go with it."""
Foes = tuple[Opponent, ...]
"""Those who stand in a space, in the order of fighting."""
Band = tuple[int, int, int, Abilities]
"""Some aliens: how many, their own Strength in all, the bonus that outlasts their losses, and their abilities."""

BARRAGE_MISSES = 1 - BARRAGE_HITS_ON / 6
_ABILITY = 0.8
"""The Strength that an ability is about worth."""


class Lore:
    """What a player knows of a pack after a game or two."""

    def __init__(self, content: Content, apocalypse: bool) -> None:
        cards = in_play(content.resistance, apocalypse)
        full = [card for card in cards if not card.hero]
        count = max(1, len(full))
        heroes = [card.strength + len(card.abilities) for card in cards if card.hero]
        helped, help = len(heroes) / max(1, len(cards)), round(sum(heroes) / max(1, len(heroes)))
        opponents = Counter([(card.strength, frozenset(card.abilities)) for card in full])
        self.draws: list[tuple[Opponent, float]] = [
            ((strength + extra, abilities), share * copies / count)
            for (strength, abilities), copies in opponents.items()
            for extra, share in ((0, 1 - helped), (help, helped))
        ]
        self.resistance = round(sum([card.strength + len(card.abilities) for card in cards]) / count)
        self.threats = [float(card.strength + len(card.abilities)) for card in full]
        self.threats += [sum(self.threats, 0.0) / count + extra for extra in heroes]
        """What each Resistance card brings to a fight. A Hero brings another card with it."""
        self.kinds = [(kinds, n / count) for kinds, n in Counter([card.kinds for card in full]).items()]
        deck = in_play(content.locations, apocalypse)
        places = Counter([(card.resistance, card.population, bool(card.conquered)) for card in deck])
        self.locations = [(place, copies / len(deck)) for place, copies in places.items()]


@remembered(most=8)
def lore_of(content: Content, apocalypse: bool) -> Lore:
    return Lore(content, apocalypse)


def _tried(trait: Trait, kinds: frozenset[Foe], aliens: int, saucers: int) -> tuple[float, Abilities]:
    """The lead and the abilities that a trait gives those aliens over a foe of those kinds."""
    ours, theirs = Side(0, ALIEN_KINDS, NO_ABILITIES, aliens, saucers), Side(0, kinds)
    trait.adjust(ours, theirs)
    lead = ours.strength - theirs.strength + 2 * ours.shielded
    return lead - _ABILITY * len(theirs.abilities), ours.abilities


@remembered(most=1024)
def edge_of(lore: Lore, trait: Trait, is_duel: bool) -> tuple[float, float, float, Abilities]:
    """What a trait adds for a group, for each alien and for each saucer, over the foes that turn up."""
    foes = [(ALIEN_KINDS, 1.0)] if is_duel else lore.kinds
    always = _tried(trait, ALIEN_KINDS if is_duel else HUMAN_KINDS, 0, 0)[1]
    flat = each_alien = each_saucer = 0.0
    for kinds, share in foes:
        (none, abilities), ally = _tried(trait, kinds, 0, 0), _tried(trait, kinds, 1, 0)[0]
        flat += share * (none + _ABILITY * len(abilities - always))
        each_alien += share * (ally - none)
        each_saucer += share * (_tried(trait, kinds, 1, 1)[0] - ally)
    return flat, each_alien, each_saucer, always


def strength_of(abilities: Abilities) -> float:
    """The Strength that some abilities are about worth."""
    return _ABILITY * len(abilities)


@remembered
def _round_won(lead: int, ours: Abilities, theirs: Abilities) -> float:
    """The chance of winning a round before losing one."""
    win, _, loss = odds_of(Side(lead, ALIEN_KINDS, ours), Side(0, HUMAN_KINDS, theirs))
    return float(win / (win + loss))


@remembered(most=1 << 17)
def battle_odds(lore: Lore, band: Band, foes: Foes, cards: int) -> tuple[float, float]:
    """The chance of beating `foes` and then so many Resistance cards, and how many aliens that tends to cost."""
    aliens, strength, bonus, abilities = band
    if not aliens or not (foes or cards):
        return float(aliens > 0), 0.0
    weaker = (aliens - 1, strength - strength // aliens, bonus, abilities)
    if foes:
        (theirs, skills), rest = foes[0], foes[1:]
        win = _round_won(strength + bonus - theirs - aliens * (Ability.BOLD in skills), abilities, skills)
        if Ability.BARRAGE in skills:
            win *= (1 + BARRAGE_MISSES**aliens) / 2
        won, lost_anyway = battle_odds(lore, band, rest, cards)
        won_later, lost_later = battle_odds(lore, weaker, foes, cards)
        return win * won + (1 - win) * won_later, win * lost_anyway + (1 - win) * (1 + lost_later)
    if not lore.draws:
        return 1.0, 0.0
    chance = losses = 0.0
    for opponent, share in lore.draws:
        won, lost = battle_odds(lore, band, (opponent,), cards - 1)
        chance, losses = chance + share * won, losses + share * lost
    return chance, losses


@remembered(most=1 << 14)
def exploring_odds(lore: Lore, band: Band, foes: Foes, missing: int) -> tuple[float, float, float, float]:
    """What an empty space promises: Terror, other rewards, aliens lost, and the chance of the `missing` Terror."""
    terror = rewards = losses = finish = 0.0
    for (cards, population, has_reward), share in lore.locations:
        chance, lost = battle_odds(lore, band, foes, cards)
        taken = share * chance * (cards > 0)
        terror, rewards = terror + taken * population, rewards + taken * has_reward
        losses, finish = losses + share * lost, finish + taken * (population >= missing)
    return terror, rewards, losses, finish
