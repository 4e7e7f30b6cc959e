"""Setting positions of Island Siege for tests. Yellow (seat 0) is to act.

Cards go by the start of their names, and cubes and dice by their initials, with a dot for an empty space.
"""

from siegekit import islandsiege
from siegekit.islandsiege import Colour, Face
from siegekit.islandsiege.rules.turn import NextTurn, action_phase
from siegekit.testing import editing, script_dice
from tests.playing import extended, play

CUBES = {colour[0].upper(): colour for colour in Colour} | {".": None}
FACES = {face[0].upper(): face for face in Face}
CONTENT = islandsiege.load_content()


def card(name, content=CONTENT):
    (found,) = [each for each in content.cards if f"{each.slug}-".startswith(f"{name}-")]
    return found


def fort(cubes, colonists=0, **buildings):
    """What a fort holds. Each keyword is a building, with its colonists."""
    return cubes, colonists, buildings


def side(*, hand="", cubes="", coins=0, ships=None, **forts):
    """One seat's things. Each further keyword is a fort: its cubes, or a `fort(...)`."""
    forts = {name: fort(held) if isinstance(held, str) else held for name, held in forts.items()}
    return {"hand": hand.split(), "cubes": cubes, "coins": coins, "ships": ships or {}, "forts": forts}


def table(yellow=None, red=None, *, dice="", deck=None, discards="", content=CONTENT, seed=0):
    """A game with just these things in play. By default each seat has its starting fort and nothing else.

    `deck` lists the top cards first. The cards left over lie below them.
    """
    game = islandsiege.new_game(seed=seed, content=content)
    with editing(game) as state:
        for zone in state.cards:
            state.cards[zone] = ()
        state.colonists, state.cubes = {}, {}
        state.general_supply = dict.fromkeys(Colour, 9)
        _lay_out(state, 0, yellow or side(yellow="WGGB"))
        _lay_out(state, 1, red or side(red="WGGB"))
        state.cards[state.zones.discards] = tuple(card(name, content) for name in discards.split())
        top = [card(name, content) for name in (deck or "").split()]
        placed = [*top, *(each for pile in state.cards.values() for each in pile)]
        state.cards[state.zones.deck] = (*(c for c in content.cards if c not in placed), *reversed(top))
        state.agenda[:] = [NextTurn()]
        state.turn = 1
        action_phase(state, 0)
    roll(game, dice)
    return game


def _lay_out(state, seat, things):
    zones, content = state.zones, state.content

    def put(name, zone, colonists):
        found = card(name.replace("_", "-"), content)
        state.cards[zone] += (found,)
        state.colonists[found] = colonists
        state.at_home[seat] -= colonists
        return found

    state.coins[seat] = things["coins"]
    state.cards[zones.hand[seat]] = tuple(card(name, content) for name in things["hand"])
    state.supplies[seat] = {colour: things["cubes"].count(colour[0].upper()) for colour in Colour}
    for name, colonists in things["ships"].items():
        put(name, zones.ships[seat], colonists)
    for name, (cubes, colonists, buildings) in things["forts"].items():
        host = put(name, zones.forts[seat], colonists)
        state.cubes[host] = tuple(CUBES[mark] for mark in cubes)
        for building, staff in buildings.items():
            state.hosts[put(building, zones.buildings[seat], staff)] = host
    for mark in things["cubes"] + "".join(cubes for cubes, _, _ in things["forts"].values()).replace(".", ""):
        state.general_supply[CUBES[mark]] -= 1


def siege(picture, dice):
    """Yellow has rolled and kept `dice` against a plain fort drawn like `-B-/WWW`, front row first."""
    shape = ["".join("-" if mark == "-" else "o" for mark in row) for row in picture.split("/")]
    content = extended(islandsiege, forts=[{"name": "Plain Fort", "shape": shape, "colonist_spaces": 0}])
    game = table(red=side(plain=picture.replace("/", "").replace("-", "")), dice=dice, content=content)
    play(game, "attack plain", "keep")
    return game


def roll(game, dice):
    script_dice(game, *(FACES[mark] for mark in dice.replace(" ", "")))


def idle(game):
    """Spend the current turn drawing cards."""
    game.step("draw")
    game.step(game.legal_moves()[0])


def in_play(game, name):
    view = game.public_view()
    forts = [each for seat in (0, 1) for each in view.forts[seat]]
    everything = [*forts, *(b for each in forts for b in each.buildings), *view.ships[0], *view.ships[1]]
    return next((each for each in everything if each.card is card(name, game.spec.content)), None)


def wall(game, name="plain"):
    return "".join(cube[0].upper() if cube else "." for cube in in_play(game, name).cubes)


def supply(game, seat=0):
    return "".join(colour[0].upper() * count for colour, count in game.public_view().supplies[seat].items())


def dice(game):
    return "".join(face[0].upper() for face in game.public_view().attack.dice)


def home(game, seat=0):
    return game.public_view().imperial_colonists[seat]


def coins(game, seat=0):
    return game.public_view().coins[seat]


def first_words(cards):
    return sorted(each.slug.split("-")[0] for each in cards)
