"""A view of Conquest as a picture: the scores and the board, any battle, and a panel for each group."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from siegekit.conquest import events
from siegekit.conquest.content.entries import (
    CommandCounter,
    EventCard,
    Power,
    Race,
    Ship,
    SpaceStuff,
    Unit,
    race_text,
)
from siegekit.conquest.content.keywords import LAST_STEP
from siegekit.conquest.content.odds import Side
from siegekit.conquest.content.pack import Content, in_play, sheet_for
from siegekit.conquest.rules.base import group_asked
from siegekit.conquest.state import Announcement, Lasting
from siegekit.conquest.view import text
from siegekit.conquest.view.chart import HUMANS, ROAD, chart, counter, fleet, picture_of
from siegekit.kernel import formats as kit
from siegekit.kernel.base import listing, remembered, tally
from siegekit.kernel.formats import INK, Figure, Panel, Picture, icon, id_of, legend, named, panel

if TYPE_CHECKING:
    from siegekit.conquest.view.fields import BattleReport, View

_NIGHT, _PLATE, _FIELD, _BATTLE = "#0b1512", "#1b2a27", "#17332a", "#46222a"
_HUMAN, _EVENT, _STUFF = "#f2a391", "#f0d9a0", "#a9dfe0"
_SIGNS = {
    "person": "Population",
    "factory": "factory",
    "target": "landing site",
    "star": "objective",
    "wave": "coastal",
    "crown": "first player",
    "cards": "Events held, of Intelligence",
}
_OPENERS = (
    *(events.CommandChosen, events.AlienMoved, events.AlienLanded, events.MenaceBought, events.CardPlayed),
    *(events.Escaped, events.FactoryBuilt, events.EventDiscarded),
)


class _Group(NamedTuple):
    """All that a group's panel shows."""

    number: int
    race: Race
    own: bool
    active: bool
    team: tuple[int, ...]
    terror: int
    menace: int
    actions: int
    intelligence: int
    hand: tuple[EventCard, ...]
    hand_size: int
    powers: tuple[Power, ...]
    ready: tuple[SpaceStuff, ...]
    activated: tuple[SpaceStuff, ...]
    pool: tuple[SpaceStuff | None, ...]
    sunk: tuple[Ship, ...]
    commands: tuple[CommandCounter, ...]
    spent: tuple[CommandCounter, ...]
    chosen: CommandCounter | None


def draw(view: "View") -> Picture:
    """The whole table."""
    battle = view.battle
    board = chart(
        view.board,
        (*view.spaces.values(),),
        view.aliens,
        view.damaged_ships,
        battle.space if battle else None,
    )
    scores = _scores(_heading(view), view.terror, view.first_player)
    return Picture(
        background=_NIGHT,
        plate=_PLATE,
        table=[_board(scores, board), *_battle(view, battle), *_announced(view)],
        seats=[*map(_group, _groups(view)), *_in_play(view), _legend()],
        openers=_OPENERS,
        touched=_touched,
    )


def _touched(event: object) -> Iterator[str]:
    for field in ("space", "origin", "destination"):
        if space := getattr(event, field, None):
            yield f"space-{space}"
    match event:
        case events.TerrorChanged():
            yield f"terror-{event.group}"
        case events.MenaceChanged() | events.MenaceBought() | events.ActionsChanged() | events.AlienLanded():
            yield f"means-{event.group}"
        case events.CommandChosen() | events.CommandRevealed() | events.CommandsRecovered():
            yield f"commands-{event.group}"
        case events.SpaceStuffGained() | events.TechDrawn():
            yield id_of(event.card)
        case events.TechAdvanced():
            yield "tech-track"
        case events.DiceRolled():
            yield from ("dice-attacker", "dice-opponent")


def _heading(view: "View") -> tuple[str, str]:
    together = " together" * (len(view.partners[0]) > 1)
    objective = " and every objective" * view.spec.options.require_objective
    when = "Game over" if view.is_over else f"Round {view.round}" if view.round else "Set-up"
    return when, f"To win: {view.terror_needed} Terror{together}{objective}"


@remembered(most=256)
def _scores(heading: tuple[str, str], terror: tuple[int, ...], first: int) -> Figure:
    title = kit.apart(
        kit.text(heading[0], size=14, bold=True), kit.text(heading[1], size=11, fill=kit.DIM), kit.INNER
    )
    scores = [
        named(
            f"terror-{group}",
            kit.box(
                kit.row(
                    [
                        kit.emblem(group, group, 18),
                        kit.count("flame", points, INK, INK, 15),
                        icon("crown", 9, INK) if group == first else None,
                    ],
                    2,
                ),
                kit.SEAT_COLOURS[group],
                pad=(3, 2),
            ),
        )
        for group, points in enumerate(terror)
    ]
    return kit.column([title, kit.flow(scores, kit.INNER, 5)], 6)


@remembered(most=32)
def _board(scores: Figure, board: Figure) -> Panel:
    return panel("board", _FIELD, [scores, board])


def _unit(unit: Unit) -> kit.Face:
    return kit.face_of(unit, _HUMAN, picture_of(unit))


def _fighter(name: str, colour: str, side: Side, dice: tuple[int, ...], role: str) -> Figure:
    notes = [ability.title() for ability in sorted(side.abilities)] + ["super attack"] * side.super_attack
    return _corner(name, colour, side.strength, ", ".join(notes), dice, role)


@remembered(most=256)
def _corner(name: str, colour: str, strength: int, notes: str, dice: tuple[int, ...], role: str) -> Figure:
    room = kit.HALF - 12
    lines = [
        kit.text(name, room, size=12, fill=INK, bold=True),
        kit.count("burst", f"Strength {strength}", INK, INK, 15),
        kit.text(notes, room, fill=INK),
        named(f"dice-{role}", kit.flow(map(kit.die, dice), room)) if dice else None,
    ]
    return kit.box(kit.column(lines, 3), colour, pad=(6, 5), width=kit.HALF, corner=8)


def _battle(view: "View", battle: "BattleReport | None") -> Iterator[Panel]:
    if battle and (sides := view.sides()):
        units = tuple([unit for unit in (battle.counter, *battle.cards) if unit])
        if battle.defender is None:
            foe = listing([text.unit_name(view, unit) for unit in units], empty=""), _HUMAN
        else:
            foe = f"Group {battle.defender}", kit.SEAT_COLOURS[battle.defender]
        place = view.spaces[battle.space]
        heading = f"Battle in {battle.space}, {text.place_name(place)}"
        if battle.beaten:
            heading += f": {battle.beaten} of {place.resistance} beaten"
        dice, colour = battle.dice or ((), ()), kit.SEAT_COLOURS[battle.attacker]
        attacker = _fighter(f"Group {battle.attacker}", colour, sides[0], dice[0], "attacker")
        opponent = _fighter(*foe, sides[1], dice[1], "opponent") if foe[0] else None
        words = " ".join(text.battle_lines(view, battle, sides))
        yield _fight(heading, words, attacker, opponent, units, battle.borrowed)


@remembered(most=64)
def _fight(
    heading: str,
    words: str,
    attacker: Figure,
    opponent: Figure | None,
    units: tuple[Unit, ...],
    borrowed: tuple[Unit, ...],
) -> Panel:
    corners = [attacker, opponent or kit.slot(kit.HALF, attacker.height, "between fights")]
    parts = [
        kit.text(heading, kit.INNER, size=13, bold=True),
        named("battle", kit.row(corners, kit.GAP, align=0), words),
        kit.cards(map(_unit, units)),
        kit.section("Fighting for the aliens", kit.cards(map(_unit, borrowed))),
    ]
    return panel("battle", _BATTLE, parts)


def _event(card: EventCard, of: Announcement | Lasting) -> kit.Face:
    face = kit.face_of(card, _EVENT if of.play else _HUMAN, "bolt")
    return face if of.play else face._replace(words=card.resistance_description)


def _announced(view: "View") -> Iterator[Panel]:
    faces = []
    for news, target in zip(view.announced, view.targets, strict=True):
        card = news.card
        face = _event(card, news) if isinstance(card, EventCard) else kit.face_of(card, _STUFF, "star")
        who = f"{text.announcer(news)}{text.aimed(target)}{' (cancelled)' * news.cancelled}"
        faces.append(face._replace(id=None, foot=kit.tag(f"By {who}", kit.GOLD, kit.HALF - 12)))
    if faces:
        yield panel("announced", _BATTLE, [kit.section("Announced", kit.cards(faces, across=2))])


def _in_play(view: "View") -> Iterator[Panel]:
    faces = [kit.face_of(tech, _HUMAN, "flask") for tech in view.techs]
    for lasting in view.events_in_play:
        whom = f"On group {lasting.play.subject}" if lasting.play else "On every group"
        faces.append(_event(lasting.card, lasting)._replace(foot=kit.tag(whom, kit.GOLD)))
    units = dict.fromkeys([unit for space in view.spaces.values() for unit in space.defenders])
    track = kit.NOTHING
    if view.spec.options.cooperative:
        track = _tech_track(
            view.tech_step, sheet_for(view.spec.content, view.spec.options.difficulty).red_circles
        )
    if faces or units or track is not kit.NOTHING:
        yield _humans(track, tuple(faces), tuple(units))


@remembered(most=256)
def _humans(track: Figure, faces: tuple[kit.Face, ...], units: tuple[Unit, ...]) -> Panel:
    counters = kit.section("Human counters on the board", kit.cards(map(_unit, units)))
    return panel("in-play", _PLATE, [track, kit.section("In play", kit.cards(faces)), counters])


@remembered
def _tech_track(step: int, circles: tuple[int, ...]) -> Figure:
    cells = [
        kit.over(
            kit.rect(
                30,
                24,
                _HUMAN if at == step else "#33453f",
                _HUMAN if at in circles else None,
                corner=12 if at in circles else 3,
                weight=2,
            ),
            kit.text(at, fill=INK if at == step else kit.LIGHT, bold=at == step),
        )
        for at in range(LAST_STEP + 1)
    ]
    return kit.section(
        f"Human Tech track: the aliens lose at {LAST_STEP}", named("tech-track", kit.row(cells))
    )


def _groups(view: "View") -> list[_Group]:
    """Every group, from the viewer's on. A solo player's is the one that is deciding."""
    content, options, races, prompt = view.spec.content, view.spec.options, view.races, view.prompt
    own = group_asked(prompt, view.seat)
    hands, sizes, ready, activated = view.known_hands, view.hand_sizes, view.ready_stuff, view.activated_stuff
    spent, chosen, sunk, pools = view.spent_commands, view.chosen_commands, view.sunk_ships, view.pools
    terror, menace, actions, intelligence = view.terror, view.menace, view.actions, view.intelligence
    active = None if view.is_over else view.active_group
    groups = [
        _Group(
            group,
            race,
            group == own,
            group == active,
            view.partners[group] if options.mode == "teams" else (),
            terror[group],
            menace[group],
            actions[group],
            intelligence[group],
            hands[group],
            sizes[group],
            _powers(content, race, options.apocalypse),
            ready[group],
            activated[group],
            pools[group],
            sunk[group],
            content.commands if spent else (),
            spent[group] if spent else (),
            chosen[group] if chosen else None,
        )
        for group, race in enumerate(races)
    ]
    return groups[own or 0 :] + groups[: own or 0]


@remembered
def _powers(content: Content, race: Race, apocalypse: bool) -> tuple[Power, ...]:
    return tuple(in_play(content.powers_of(race), apocalypse))


@remembered(most=1024)
def _commands(
    group: int,
    own: bool,
    commands: tuple[CommandCounter, ...],
    aside: tuple[CommandCounter, ...],
    chosen: CommandCounter | None,
) -> Figure:
    """The Command counters: a spent one is dark, and the one laid face down is gold."""
    size, chips = 34 if own else 22, []
    for command in commands:
        label, spent = "D6" if command.rolled else command.actions, command in aside
        fill = "#33453f" if spent else kit.GOLD if command is chosen else kit.SEAT_COLOURS[group]
        chip = kit.token(label, fill, size, "#8a9a94" if spent else INK)
        if command is chosen:
            chip = kit.row([chip, kit.text("chosen", size=kit.SMALL, fill=kit.GOLD)], 2)
        chips.append(named(id_of(command) if own else None, chip, f"{command}{', spent' * spent}"))
    if not chips:
        return kit.NOTHING
    return named(
        f"commands-{group}",
        kit.flow([kit.text("Command", size=kit.SMALL, fill=kit.DIM), *chips], kit.INNER, 6),
    )


@remembered(most=1024)
def _group(group: _Group) -> Panel:
    number, race, colour = group.number, group.race, kit.SEAT_COLOURS[group.number]
    score = kit.count("flame", group.terror, INK, INK, 16)
    banner = kit.banner(
        kit.emblem(number, number), f"{race}{' (you)' * group.own}", colour, score, active=group.active
    )
    means = [
        kit.count("arrow", f"{group.actions} AP"),
        kit.count("eye", f"{group.menace} Menace"),
        kit.count("burst", f"Strength {race.strength}"),
        kit.count("cards", f"{group.hand_size} of {group.intelligence}"),
    ]
    lists: dict[str, Sequence[object]] = {
        "Team": [f"group {partner}" for partner in group.team],
        "Destroyed, and able to land again": [card or "saucer" for card in group.pool],
        "Ships sunk": group.sunk,
    }
    notes = [
        race_text(race),
        *(f"{what}: {tally(items)}." for what, items in lists.items() if items),
    ]
    gear = [kit.face_of(power, colour, "eye", has_id=group.own) for power in group.powers]
    gear += [kit.face_of(card, _STUFF, "bug" if card.ally else "star") for card in group.ready]
    gear += [kit.face_of(card, kit.STONE, "cross")._replace(foot=kit.tag("used")) for card in group.activated]
    hand = [kit.face_of(card, _EVENT, "bolt", has_id=group.own) for card in group.hand]
    return panel(
        f"group-{number}",
        _PLATE,
        [
            named(f"group-{number}", banner),
            named(f"means-{number}", kit.counts(means)),
            kit.text(" ".join(notes), kit.INNER, size=10.5, fill=kit.DIM),
            _commands(number, group.own, group.commands, group.spent, group.chosen),
            kit.section("Events in hand", kit.cards(hand)),
            kit.section("Powers and Space Stuff", kit.cards(gear)),
        ],
    )


@remembered
def _legend() -> Panel:
    aim = (
        "Spend action points (AP) to move your saucers, then fight to conquer the places that they reach."
        " Each place gives Terror equal to its Population. "
        "You may step between touching tiles of one letter, and along roads."
    )
    keys = [
        (fleet(0, 3, 1, 99), "group 0: 3 saucers, an ally"),
        (kit.emblem(0, 0, 14), "on a tile, conquered by group 0"),
        (icon("flame"), "Terror; on a grey tile, demolished"),
        (kit.box(icon("shield", 12, HUMANS), kit.CREAM, pad=(1, 1), corner=3), "Resistance: fights to win"),
        *((icon(name), meaning) for name, meaning in _SIGNS.items()),
        (
            kit.row([counter(name) for name in ("soldier", "tank", "plane", "sail")], 2),
            "humans: soft, hard, air, ship",
        ),
        (kit.rect(18, 7, ROAD, corner=0), "road"),
    ]
    return legend(_PLATE, aim, keys)
