"""Setting positions of Stellar Siege for tests. Seat 0 is to move, and aliens go by short codes."""

from siegekit import stellarsiege
from siegekit.stellarsiege.rules.turn import begin_turn
from siegekit.testing import arrange, editing
from tests import playing

CODES = {
    "d12": "Draw 1 or 2",
    "d34": "Draw 3 or 4",
    "x12": "Discard 1 or 2",
    "x23": "Discard 2 or 3",
    "ed12": "Enemy Draws 1 or 2",
    "ed23": "Enemy Draws 2 or 3",
    "ex12": "Enemy Discards 1 or 2",
    "dropout": "Dropout",
    "mover": "Mover",
    "roamer": "Roamer",
    "activator": "Activator",
    "doubler": "Doubler",
}
ALIENS = {code: playing.named(stellarsiege.load_content().aliens, name) for code, name in CODES.items()}
SLUGS = {code: alien.slug for code, alien in ALIENS.items()}
FILLER = ["ed12", "ed23", "x12", "x23", "d12", "d34"] * 2


def aliens(codes):
    return [ALIENS[code] for code in codes.split()]


def padded(codes, size):
    """A hand of `size`: these aliens, then Soldiers."""
    return " ".join([*codes.split(), *FILLER][:size])


def table(
    hand, enemy="d12 d12 d34 d34", *, up=(), forces=None, enemy_forces=None, piles=(None, None), **options
):
    """A game with these hands. Planets named in `up` are face up; the others show side a.

    `forces` map planet numbers to aliens. `piles` fix the draw piles, top card first; by default they hold
    all that is left but the Dropouts, so that no window opens by surprise.
    """
    named = {p.number: p.side for p in stellarsiege.load_content().planets if p.name in up}
    sides = "".join(named.get(number, "a") for number in range(1, 9))
    game = stellarsiege.new_game(seed=options.pop("seed", 0), planets=sides, **options)
    with editing(game) as state:
        zones = state.zones
        for seat, (held, placed) in enumerate([(hand, forces), (enemy, enemy_forces)]):
            spare = [zones.draw_pile[seat], zones.draw_pile[1 - seat]]
            arrange(state, zones.hand[seat], aliens(held), spare=spare)
            for planet, codes in (placed or {}).items():
                arrange(state, zones.forces[seat][planet], aliens(codes), spare=spare)
        for seat, pile in enumerate(piles):
            rest = [alien for alien in state.cards[zones.draw_pile[seat]] if alien.name != "Dropout"]
            state.move_all(zones.draw_pile[seat], to=zones.discards[seat])
            wanted = rest if pile is None else aliens(pile)[::-1]
            arrange(state, zones.draw_pile[seat], wanted, spare=[zones.discards[seat]])
            if not wanted:
                state.last_round = 2
        state.agenda.clear()
        begin_turn(state, 0)
    return game


def play(game, *texts):
    playing.play(game, *playing.spelled(SLUGS, *texts))


def moves(*texts):
    return set(playing.spelled(SLUGS, *texts))


def hand(game, seat=0):
    return sorted(code for alien in game.view(seat).hand for code in ALIENS if ALIENS[code] is alien)


def sizes(game):
    return game.public_view().hand_sizes


def forces(game, seat=0):
    """The seat's force values, planets 1 to 8+, as digits."""
    return "".join(map(str, game.public_view().force_values[seat]))
