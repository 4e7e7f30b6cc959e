"""A view of Conquest as an array. Rows for groups start with the viewer's; rows for spaces follow the board."""

from typing import TYPE_CHECKING

from siegekit.conquest.cards import LAST_STEP
from siegekit.conquest.odds import Ability, Foe
from siegekit.conquest.state import COUNTER_LIMIT, SAUCERS, BattleKind
from siegekit.conquest.terms import Duration
from siegekit.kernel import Features

if TYPE_CHECKING:
    from siegekit.conquest.view import View

_ABILITIES, _FOES, _KINDS, _DURATIONS = tuple(Ability), tuple(Foe), tuple(BattleKind), tuple(Duration)


def write(view: "View", out: Features) -> None:
    _write_groups(view, out)
    _write_cards(view, out)
    _write_spaces(view, out)
    _write_aliens(view, out)
    _write_battle(view, out)


def _write_groups(view: "View", out: Features) -> None:
    groups, prompt, content = view._groups(), view.prompt, view.spec.content
    out.one_of("deciding_group", getattr(prompt, "group", None), groups)
    out.one_of("active_group", view.active_group, groups)
    out.one_of("first_player", view.first_player, groups)
    out.numbers("partners", [group in view.partners[groups[0]] for group in groups])
    out.number("tech_step", view.tech_step, most=LAST_STEP)
    for name, row, most in (
        ("terror", view.terror, view.terror_needed),
        ("menace", view.menace, 10),
        ("actions", view.actions, 10),
        ("hand_sizes", view.hand_sizes, 8),
    ):
        out.numbers(name, [row[group] for group in groups], most=most)
    for group in groups:
        out.one_of("races", view.races[group], content.races)
    if spent := view.spent_commands:
        for group in groups:
            out.counts("spent_commands", spent[group], content.commands)
        out.one_of("chosen_command", view.chosen_commands[groups[0]], content.commands)


def _write_cards(view: "View", out: Features) -> None:
    groups, zones = view._groups(), view._state.zones
    events, stuff = zones.events.stock.kinds, zones.stuff.stock.kinds
    hands = view.known_hands
    for group in groups:
        out.counts("known_hands", hands[group], events, most=4)
    for name, piles in (("ready_stuff", view.ready_stuff), ("activated_stuff", view.activated_stuff)):
        for group in groups:
            out.counts(name, piles[group], stuff, most=2)
    for deck in zones.decks:
        out.counts("discards", view._known(deck.discards), deck.kinds, most=5)
    out.counts("techs", view.techs, zones.techs.kinds)

    lasting, in_play = zones.lasting_kinds, view.events_in_play
    for group in groups:
        cards = [each.card for each in in_play if each.play is None or each.play.subject == group]
        out.counts("events_in_play", cards, lasting, most=2)
    out.counts("events_in_play", [each.card for each in in_play if not each.caused_roll], lasting, most=2)

    # The card to be answered, and the one at the bottom of the chain of cancels.
    for end in (0, -1):
        news = view.announced[end] if view.announced else None
        out.one_of("announced", news and news.card, zones.announced_kinds)
        out.one_of("announced", news.play.group if news and news.play else None, groups)
        out.one_of("announced", news.play.subject if news and news.play else None, groups)
    out.number("announced", len(view.announced), most=4)


def _write_spaces(view: "View", out: Features) -> None:
    groups, zones = view._groups(), view._state.zones
    spaces, names = view.spaces.values(), view.board.spaces
    out.numbers("empty", [space.is_empty for space in spaces])
    out.numbers("resistance", [space.resistance for space in spaces], most=4)
    out.numbers("population", [space.population for space in spaces], most=6)
    out.numbers("factories", [space.factory for space in spaces])
    for group in groups:
        out.counts("markers", [space.name for space in spaces if space.marker == group], names)
    for group in groups:
        out.one_of("landing_sites", view.landing_sites[group], names)
    for space in spaces:
        out.one_of("locations", None if space.demolished else space.location, zones.location_kinds)
    for space in spaces:
        out.counts("counters", space.defenders, zones.counter_kinds, most=COUNTER_LIMIT)
    ships = zones.harbour.stock.kinds
    out.counts("damaged_ships", view.damaged_ships, ships)
    out.counts("sunk_ships", [ship for sunk in view.sunk_ships for ship in sunk], ships)
    out.counts("waiting", (*view.surprises, *(view.raids[0].spaces if view.raids else ())), names)
    prompt = view.prompt
    out.one_of("prompt_space", getattr(prompt, "space", None) or getattr(prompt, "origin", None), names)


def _write_aliens(view: "View", out: Features) -> None:
    groups, names, aliens = view._groups(), view.board.spaces, view.aliens
    for group in groups:
        out.counts("saucers", [alien.space for alien in aliens[group] if not alien.ally], names, most=SAUCERS)
    standing = {alien.ally: alien for figures in aliens for alien in figures}
    for card in view._state.zones.stuff.kinds:
        if card.ally:
            ally = standing.get(card)
            out.one_of("allies", ally and ally.space, names)
            out.number("allies", ally is not None and ally.halted)
    halted = [alien.space for figures in aliens for alien in figures if alien.halted and not alien.ally]
    out.counts("halted_saucers", halted, names, most=SAUCERS)


def _write_battle(view: "View", out: Features) -> None:
    groups, zones, battle = view._groups(), view._state.zones, view._state.battle
    out.one_of("battle", battle and battle.kind, _KINDS)
    out.one_of("battle", battle and battle.space, view.board.spaces)
    out.one_of("battle", battle and battle.attacker, groups)
    out.one_of("battle", battle and battle.defender, groups)
    out.numbers("battle", (battle.beaten / 4, battle.coastal) if battle else (0, 0))
    out.counts("battle", [boon.lasts for boon in battle.boons] if battle else (), _DURATIONS, most=3)
    out.one_of("opponent", battle and battle.counter, zones.counter_kinds)
    out.counts("opponent", view._known(zones.fighting), zones.fighting.stock.kinds, most=2)
    dice = (battle and battle.dice) or ((), ())
    for side, rolled in zip(view.sides() or (None, None), dice, strict=True):
        out.number("sides", side.strength if side else 0, most=24)
        out.counts("sides", side.abilities if side else (), _ABILITIES)
        out.counts("sides", side.kinds if side else (), _FOES)
        out.numbers("sides", (side.shielded, side.super_attack, side.best(rolled) / 6) if side else (0, 0, 0))
