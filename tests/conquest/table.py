"""Setting positions of Conquest for tests.

Unless a test names races, every group is a plain one: Strength 2, no hand, no traits and no powers.
Fight dice are scripted in the order rolled: the attacker's, then its opponent's.
"""

from siegekit import conquest
from siegekit.conquest.rules.rounds import CommandPhase, EndRound
from siegekit.conquest.rules.scoring import terror_of
from siegekit.conquest.rules.turn import BeginTurn
from siegekit.conquest.state import Alien
from siegekit.testing import arrange, editing
from tests.playing import extended, happened, named, names, seen

PLAIN = [f"Plain {number}" for number in range(6)]


def pack(**sections):
    """The default pack, with the plain races, a sheet with few dice to script, and these entries added."""
    plain = [{"name": name, "strength": 2, "intelligence": 0} for name in PLAIN]
    sections["races"] = plain + sections.get("races", [])
    sections.setdefault("sheets", [{"name": "Standard", "stages": [1, 1, 2, 2, 2, 3, 3, 4, 4, 4]}])
    for entries in sections.values():
        for entry in entries:
            entry.setdefault("source", "stand-in")
    return extended(conquest, **sections)


PACK = pack()


def table(
    aliens=None,
    *,
    locations=None,
    markers=None,
    counters=None,
    hands=None,
    stuff=None,
    terror=None,
    menace=1,
    actions=0,
    dice=(),
    start="turn",
    first=0,
    races=(),
    edit=None,
    content=PACK,
    **options,
):
    """A game at the start of the `first` group's turn, in which it has `actions`; the others have 3.

    With no actions, the Battle phase begins at once. `start` may also be "round" or "round-end".
    `aliens` maps groups to the spaces of their saucers and `ally@space` (a string means group 0).
    The options `deck`, `coastal`, `events`, `red`, `techs`, `finds` and `gear` stack a deck, top card first.
    """
    stacks = {
        key: options.pop(key, ()) for key in ("deck", "coastal", "events", "red", "techs", "finds", "gear")
    }
    groups = conquest.new_game(seed=0, **options).spec.options.num_groups
    game = conquest.new_game(seed=0, content=content, races=[*races, *PLAIN[len(races) : groups]], **options)
    with editing(game) as state:
        _clear(state)
        state.first_player, state.menace = first, [menace] * groups
        state.actions = [actions if group == first else 3 for group in range(groups)]
        _lay_board(state, locations or {}, markers or {}, counters or {})
        _deal(state, hands or {}, stuff or {}, stacks)
        for group, places in ({0: aliens} if isinstance(aliens, str) else aliens or {}).items():
            state.aliens[group] = tuple(_alien(state, place) for place in places.split())
        for group, amount in (terror or {}).items():
            state.card_terror[group] = amount
        if edit:
            edit(state)
        state.terror = [terror_of(state, group) for group in range(groups)]
        state.scripted_dice = faces(state.content, dice)
        turns = [*map(BeginTurn, state.turn_order), EndRound()]
        state.push(*{"turn": turns, "round": [CommandPhase()], "round-end": [EndRound()]}[start])
    return game


def faces(content, dice):
    """Numbers are die rolls, and names are draws from the cup."""
    return tuple(named(content.counters, face) if isinstance(face, str) else face for face in dice)


def _clear(state):
    zones = state.zones
    state.agenda.clear()
    state.round, state.active, state.announced, state.targets, state.aim = 1, None, (), (), None
    state.aliens = [(Alien(site),) * 4 for site in zones.landing_sites]
    for zone in (*zones.hands, zones.played, zones.events.discards):
        state.move_all(zone, to=zones.events.pile)
    for zone in zones.ready:
        state.move_all(zone, to=zones.stuff.pile)
    for chosen, commands in zip(zones.chosen, zones.commands, strict=True):
        state.move_all(chosen, to=commands)
    state.move_all(zones.deployed, to=zones.cup)
    for space in state.spaces:
        state.change(space, counters=())
    state.memory, state._known_places = {}, {}
    state._start_log(True)


def _alien(state, place):
    ally, _, space = place.rpartition("@")
    return Alien(space, next((card for card in state.content.space_stuff if card.slug == ally), None))


def _lay_board(state, locations, markers, counters):
    zones, content = state.zones, state.content
    for space, name in locations.items():
        card = named(content.locations, name)
        state.move(card, zones.locations, to=zones.explored)
        state.change(space, location=card)
    for space, group in markers.items():
        state.change(space, marker=group)
    for space, units in counters.items():
        for unit in (named(content.counters + content.ships, name) for name in units):
            if isinstance(unit, conquest.Ship):
                state.move(unit, zones.harbour, to=zones.afloat)
                state.change(space, ships=(*state.spaces[space].ships, unit))
            else:
                state.move(unit, zones.cup, to=zones.deployed)
                state.change(space, counters=(*state.spaces[space].counters, unit))


def _deal(state, hands, stuff, stacks):
    zones, content = state.zones, state.content
    for group, held in hands.items():
        arrange(
            state, zones.hands[group], [named(content.events, n) for n in held], spare=[zones.events.pile]
        )
    for group, held in stuff.items():
        arrange(
            state,
            zones.ready[group],
            [named(content.space_stuff, n) for n in held],
            spare=[zones.stuff.pile],
        )
    for key, pile in (
        ("deck", zones.resistance.pile),
        ("coastal", zones.coastal.pile),
        ("events", zones.events.pile),
        ("red", zones.resistance_events.pile),
        ("techs", zones.techs.pile),
        ("finds", zones.locations),
        ("gear", zones.stuff.pile),
    ):
        rest, top = list(state.cards[pile]), []
        for name in stacks[key]:
            top.append(named(rest, name))
            rest.remove(top[-1])
        if key == "red":  # No Resistance Event comes unasked.
            state.cards[zones.resistance_played], rest = tuple(rest), []
        state.cards[pile] = (*rest, *top[::-1])
    state.memory, state._known_places = {}, {}


def where(game, group=0):
    """The group's figures, written as `table` takes them."""
    figures = seen(game).aliens[group]
    return " ".join(
        sorted(f"{alien.ally.slug}@{alien.space}" if alien.ally else alien.space for alien in figures)
    )


def defenders(game, space):
    return names(seen(game).spaces[space].defenders)


def results(game):
    return [event.result for event in happened(game, conquest.RoundResolved)]


def strengths(game):
    return [event.strengths for event in happened(game, conquest.RoundResolved)]


def unrolled(game):
    """The scripted dice that nothing has called for."""
    return game._state.scripted_dice


def battle(deck, dice, aliens="a1 a1", location="Farm Town", **more):
    """Group 0 attacks a location in a1. Farm Town has Resistance 1 and Population 1."""
    return table(
        aliens, locations={"a1": location, **more.pop("locations", {})}, deck=deck, dice=dice, **more
    )


def together(aliens=None, **more):
    """A cooperative game of two."""
    return table(aliens, mode="cooperative", **more)
