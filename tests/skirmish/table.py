"""Setting positions of Skirmish for tests, with plain cards made for the purpose. Seat 0 has the Initiative."""

from siegekit import skirmish
from siegekit.testing import arrange, editing
from tests import playing


def gain(amount, **fields):
    return {"type": "gain-ships", "amount": amount, **fields}


CARDS = {
    "blank": {"costs": ["X"], "copies": 30},
    "x": {"costs": ["X"], "attack": "X"},
    "free": {"costs": [0], "attack": 2},
    "strong": {"costs": [1], "attack": 9},
    "two-or-four": {"costs": [2, 4], "attack": 5, "effects": ["reclaim", gain(1)]},
    "income": {"costs": ["X"], "effects": [gain("X")]},
    "feint": {"costs": ["X"], "effects": ["reclaim"]},
}
PLAIN = {"name": "Plain", "continent": "Europe", "score": 2, "salvage": 0, "copies": 5}
WRECKS = {"name": "Wrecks", "continent": "Europe", "score": 2, "salvage": 3}


def pack(effects=(), **cards):
    """The default pack, with the test cards and `cards` added."""
    actions = [{"name": name, "copies": 5, **card} for name, card in (CARDS | cards).items()]
    return playing.extended(skirmish, effects, actions=actions, territories=[PLAIN, WRECKS])


def found(entries, *slugs):
    return [playing.named(entries, slug) for slug in slugs]


def table(
    *cards,
    target="plain",
    reserves=None,
    flagpole=None,
    initiative=0,
    owned=(),
    last=False,
    content=None,
    seed=0,
):
    """A game in which each seat has committed its one of `cards`, holds three blanks, and is about to bid.

    A card may be followed by the rest of that hand: `"x strong free"`. With `last`, this is the final round.
    """
    content = content or pack()
    game = skirmish.new_game(seed=seed, players=len(cards), first_player=initiative, content=content)
    hands = [(card.split() + ["blank"] * 4)[:4] for card in cards]
    with editing(game) as state:
        zones = state.zones
        for zone in zones.hand:
            arrange(state, zone, [], spare=[zones.action_deck])
        for zone, hand in zip(zones.hand, hands, strict=True):
            arrange(state, zone, found(content.actions, *hand), spare=[zones.action_deck])
        spare = [zones.territory_deck]
        arrange(state, zones.contested, found(content.territories, target), spare=spare)
        (state.target,) = state.cards[zones.contested]
        for zone, names in zip(zones.owned, owned, strict=False):
            arrange(state, zone, found(content.territories, *names.split()), spare=spare)
        if last:
            state.move_all(zones.territory_deck, to=zones.abandoned)
        state.reserves = list(reserves or state.reserves)
        state.flagpole = flagpole or state.flagpole
    for _ in cards:
        game.step(f"commit {hands[game.current_player][0]}")
    return game


def play(game, *moves):
    """Make moves by their text. A number deploys that many Ships, and 0 passes."""
    texts = [move if isinstance(move, str) else f"deploy {move}" if move else "pass" for move in moves]
    return playing.play(game, *texts).public_view()


def bid(game, *ships):
    """Each seat in turn deploys its number or passes, and then everyone passes."""
    play(game, *ships)
    while isinstance(game.view(game.current_player or 0).prompt, skirmish.prompts.Bid):
        game.step("pass")
    return game.public_view()


def holdings(view):
    return [playing.slugs(owned) for owned in view.territories]


def set_piles(game, deck, discards=None):
    """Leave just `deck` (top card first) to draw. The rest are discards, or in the last hand if these are given."""
    with editing(game) as state:
        zones, actions = state.zones, state.content.actions
        state.move_all(zones.action_deck, to=zones.discards)
        arrange(state, zones.action_deck, found(actions, *deck.split())[::-1], spare=[zones.discards])
        if discards is not None:
            arrange(state, zones.discards, found(actions, *discards.split()), spare=[zones.hand[-1]])
