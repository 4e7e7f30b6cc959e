"""How a battle is likely to go, and what it is worth. Worth is measured in Terror points."""

from collections import Counter

from siegekit.conquest import effects
from siegekit.conquest.content.keywords import ALIEN_KINDS, HUMAN_KINDS, Foe
from siegekit.conquest.content.odds import Side, odds_of
from siegekit.conquest.content.pack import Content, in_play
from siegekit.conquest.state import Alien, Space
from siegekit.conquest.view.fields import View
from siegekit.kernel.base import remembered

ALIEN_WORTH = 0.3
"""About the action points that it takes to bring a destroyed alien back to the front."""
_REWARD = 0.3
_OBJECTIVE = 4.0
_HOW_OFTEN = {"any": 1.0, "resistance": 1.0, "hard": 0.5, "soft": 0.5, "air": 0.15, "aliens": 0.0}

Foes = tuple[int, ...]
"""The Strength of each opponent, in the order of fighting."""


@remembered
def _round_won(lead: int) -> float:
    """The chance of winning a round before losing one."""
    win, _, loss = odds_of(Side(lead, ALIEN_KINDS), Side(0, HUMAN_KINDS))
    return float(win / (win + loss))


@remembered(most=1 << 16)
def battle_odds(strength: int, aliens: int, foes: Foes) -> tuple[float, float]:
    """The chance of beating all `foes` if the aliens never escape, and how many they can expect to lose."""
    if not foes or not aliens:
        return float(aliens > 0), 0.0
    chance = _round_won(strength - foes[0])
    won, lost_anyway = battle_odds(strength, aliens, foes[1:])
    won_later, lost_later = battle_odds(strength - strength // aliens, aliens - 1, foes)
    return chance * won + (1 - chance) * won_later, chance * lost_anyway + (1 - chance) * (1 + lost_later)


class Lore:
    """What a player knows of a pack after a game or two."""

    def __init__(self, content: Content, apocalypse: bool) -> None:
        cards = in_play(content.resistance, apocalypse)
        full = sum(not card.hero for card in cards)
        self.resistance = round(sum(card.strength + len(card.abilities) for card in cards) / max(full, 1))
        deck = in_play(content.locations, apocalypse)
        kinds = Counter((card.resistance, card.population + _REWARD * bool(card.conquered)) for card in deck)
        self.locations = [(fights, prize, copies / len(deck)) for (fights, prize), copies in kinds.items()]


@remembered
def _exploration(lore: Lore, strength: int, aliens: int, foes: Foes) -> float:
    """The worth of entering an empty space."""
    return sum(
        share * _net(prize if fights else 0, strength, aliens, foes + (lore.resistance,) * fights)
        for fights, prize, share in lore.locations
    )


lore_of = remembered(Lore, most=8)


def _net(prize: float, strength: int, aliens: int, foes: Foes) -> float:
    chance, losses = battle_odds(strength, aliens, foes)
    return chance * prize - ALIEN_WORTH * losses


class Forecast:
    """One group's estimate of the battles that it could fight."""

    def __init__(self, view: View, group: int) -> None:
        options = view.spec.options
        self.view, self.group = view, group
        self.spaces, self.friends = view.spaces, view.partners[group]
        self.lore = lore_of(view.spec.content, options.apocalypse)
        self.missing = view.terror_needed - sum([view.terror[friend] for friend in self.friends])
        self.wanted = view.board.objectives if options.require_objective else ()
        self.rivals: dict[str, list[int]] = {}
        for rival, aliens in enumerate(view.aliens):
            if rival not in self.friends:
                for alien in aliens:
                    strength = alien.ally.ally if alien.ally else view.races[rival].strength
                    self.rivals.setdefault(alien.space, []).append(strength)
        self._add_up_traits()

    def _add_up_traits(self) -> None:
        """Bonuses that depend on the foe count as often as that foe turns up."""
        self.bonus, self._each_alien = 0.0, 0.0
        self.saucer = float(self.view.races[self.group].strength)
        for trait in self.view.traits(self.group):
            match trait:
                case effects.Strength(amount, "saucer", against):
                    self.saucer += amount * _HOW_OFTEN[against]
                case effects.Strength(amount, "alien", against):
                    self._each_alien += amount * _HOW_OFTEN[against]
                case effects.Strength(amount, _, against):
                    self.bonus += amount * _HOW_OFTEN[against]
                case effects.AlienAbility(_, Foe.ANY):
                    self.bonus += 0.7
                case effects.ResistanceStrength(amount, kind):
                    self.bonus -= amount * _HOW_OFTEN[kind]
                case effects.ResistanceAbility(_, kind):
                    self.bonus -= _HOW_OFTEN[kind]

    def strength(self, alien: Alien) -> float:
        return self._each_alien + (alien.ally.ally if alien.ally else self.saucer)

    def prize(self, space: Space) -> float:
        """What the group gains by holding `space` at the end of its Battle phase."""
        prize = sum([ship.terror for ship in space.ships]) + 0.1 * len(space.counters)
        if space.marker is None:
            if space.location and space.resistance:
                prize += space.population + _REWARD * bool(space.location.conquered)
                prize += _OBJECTIVE * (space.name in self.wanted)
        elif space.marker not in self.friends:
            prize += space.terror * (1 + len(self.friends) / (len(self.view.races) - len(self.friends)))
        elif space.defenders and self.view.spec.options.cooperative:
            return prize + space.terror
        else:
            return prize + 0.3 * space.terror * (space.name in self.rivals)
        return 2 * prize if self.missing <= space.terror and not self.wanted else prize

    def foes(self, space: Space, beaten: int = 0) -> Foes:
        """Who must be beaten in `space`. Rival aliens grow weaker with each one destroyed."""
        foes: list[int] = []
        if rivals := self.rivals.get(space.name):
            foes += [sum(rivals[lost:]) for lost in range(len(rivals))]
        foes += [unit.strength + len(unit.abilities) for unit in space.defenders]
        foes += [ship.damaged_strength for ship in space.ships if ship not in self.view.damaged_ships]
        return (*foes, *[self.lore.resistance] * (space.resistance - beaten))

    def worth(self, space: Space, prize: float, foes: Foes, strength: float, aliens: int) -> float:
        """The worth of ending the Action phase with such a force in `space`."""
        if not aliens:
            return 0.0
        total = round(strength + self.bonus)
        if space.is_empty:
            return _exploration(self.lore, total, aliens, foes)
        return _net(prize + ALIEN_WORTH * len(self.rivals.get(space.name, ())), total, aliens, foes)

    def worth_of_staying(self, name: str, beaten: int = 0) -> float:
        """The worth of fighting on in a space with the aliens that are there."""
        space = self.spaces[name]
        force = [self.strength(alien) for alien in self.view.aliens[self.group] if alien.space == name]
        return self.worth(space, self.prize(space), self.foes(space, beaten), sum(force), len(force))
