"""The ways to play an Action, and what its words say that each would bring."""

from attrs import evolve, frozen

from siegekit.kernel.cards import AnyEffect, CardUse, Group, Insight, Quantity, Scene, records_in
from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.content.vocabulary import Who
from siegekit.skirmish.effects import GainShips, LoseShips, LowerFlag, RaiseFlag, Reclaim, StealShips
from siegekit.skirmish.rules.showdown import reckon_attack
from siegekit.skirmish.state import State


@frozen
class Option:
    """One way to play a card. All its worths are in Ships."""

    ships: int
    attack: int
    if_won: float
    """The change in its player's Ships, with those deployed counted as spent."""
    if_lost: float
    harm: float
    """What it takes from the Reserve of a rival, on average."""
    perks: float
    """The worth of the effects that move neither Ships nor its player's Flag."""
    flag: int
    """1 if its player's Flag goes to the top, and -1 if to the bottom."""
    bluff: bool = False
    """Whether a lower cost of the same card would do all as much."""

    def matches(self, other: "Option") -> bool:
        """Whether this does at least as much as `other`, in every way."""
        return (
            self.attack >= other.attack
            and self.if_won >= other.if_won
            and self.if_lost >= other.if_lost
            and self.harm >= other.harm
            and self.perks >= other.perks
        )


def _flag_move(effect: AnyEffect) -> int:
    if isinstance(effect, RaiseFlag) and effect.who == Who.YOU:
        return 1
    return -1 if isinstance(effect, LowerFlag) and effect.who == Who.YOU else 0


def _moves_ships(effect: AnyEffect) -> bool:
    return any(isinstance(word, (Reclaim, GainShips, LoseShips, StealShips)) for word in records_in(effect))


def _yield(scene: Scene[State], action: Action) -> tuple[float, float, float]:
    """The Ships that a card gives its player, those that it takes from a rival, and its perks."""
    gains = scene.gains([effect for effect in action.effects if _moves_ships(effect)])
    own = gains.pop(scene.subject, 0.0)
    others = [effect for effect in action.effects if not _moves_ships(effect) and not _flag_move(effect)]
    return own, -sum(gains.values(), 0.0) / (scene.state.options.players - 1), scene.worth(others)


def _option(state: State, seat: int, action: Action, ships: int, insight: Insight | None) -> Option:
    """What `action` would do for `seat` with these Ships on it, if the rest of the table stayed as it is."""
    table = state.clone()
    table.reserves[seat] = max(0, table.reserves[seat] + table.deployed[seat] - ships)
    table.deployed[seat] = ships
    attack = reckon_attack(table, seat, action, ships, True)
    table.cards[table.zones.revealed[seat]] = (action,)
    scene = Scene(table, CardUse(seat, seat, seat, action), insight=insight)
    table.captor = table.zones.rivals_of[seat][0]
    lost = _yield(scene, action)
    table.captor = seat
    for target in table.cards[table.zones.contested]:
        table.move(target, table.zones.contested, to=table.zones.owned[seat])
    won = _yield(scene, action) if attack else lost
    flags = [0, *[move for move in map(_flag_move, action.effects) if move]]
    harm, perks = (won[1] + lost[1]) / 2, (won[2] + lost[2]) / 2
    return Option(ships, attack, won[0] - ships, lost[0] - ships, harm, perks, flags[-1])


def options_in(state: State, seat: int, action: Action, insight: Insight | None = None) -> tuple[Option, ...]:
    """Each cost of a card, and throwing it away unpaid if it has no cost of 0."""
    paid: list[Option] = []
    for ships in action.deployments:
        option = _option(state, seat, action, ships, insight)
        paid.append(evolve(option, bluff=any(cheaper.matches(option) for cheaper in paid)))
    return tuple(paid if 0 in action.deployments else [Option(0, 0, 0.0, 0.0, 0.0, 0.0, 0), *paid])


def reads_the_table(action: Action) -> bool:
    """Whether the options of a card vary with the position."""
    return any(isinstance(word, (Quantity, Group)) for word in records_in(action))
