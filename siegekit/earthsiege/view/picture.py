"""A view of Earth Siege as a picture: the tracks, the map, any combat, and each side's cards and research."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import (
    Action,
    ActionCard,
    CombatCard,
    Region,
    Technology,
    combat_text,
    value_text,
)
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    CRISIS_SPACES,
    DOMINATION_TO_WIN,
    DOMINATION_TOKENS,
    ENEMY,
    HUMAN,
    MAX_THREAT,
    THREAT_NEEDED,
    YEARS,
    Side,
)
from siegekit.earthsiege.content.vocabulary import clauses
from siegekit.earthsiege.view import text
from siegekit.earthsiege.view.chart import COLOURS, PIECES, RESOURCES, chart, piece, resource, space
from siegekit.kernel import formats as kit
from siegekit.kernel.base import remembered
from siegekit.kernel.formats import INK, WAVES, Figure, Panel, Picture, icon, id_of, legend, named, panel

if TYPE_CHECKING:
    from siegekit.earthsiege.view.fields import View

_NIGHT, _PLATE, _OCEAN, _BATTLE, _CELL = "#0b111c", "#1b2433", "#123350", "#4a2229", "#2c4a68"
_DANGER, _DONE, _OPTION = "#ff9d85", "#9fe0b0", "#f0e7cf"
_SIGNS = {HUMAN: "soldier", ALIEN: "alien"}
_OPENERS = (
    *(events.CardPlayed, events.InstantPlayed, events.PowerUsed, events.TableauUsed),
    *(events.OriginChosen, events.ThreatActionTaken, events.BotCardRevealed),
)


def draw(view: "View") -> Picture:
    """The whole table."""
    near = view.side or HUMAN
    return Picture(
        background=_NIGHT,
        plate=_PLATE,
        table=[_board(view), *_combat(view)],
        seats=[*_mat(view, near), *_mat(view, ENEMY[near]), *_crises(view), _legend(view.regions)],
        openers=_OPENERS,
        touched=_touched,
    )


def _touched(event: object) -> Iterator[str]:
    for field in ("region", "origin", "destination", "technology", "tile", "crisis"):
        if entry := getattr(event, field, None):
            yield id_of(entry)
    match event:
        case events.DominationPlaced() | events.DominationRemoved():
            yield "domination"
        case events.ThreatRose():
            yield "threat"
        case events.DollarsChanged() | events.DefenceRaised():
            yield f"means-{HUMAN}"
        case events.ResourceTaken() | events.ResourceSpent() | events.BotTokensChanged():
            yield f"means-{ALIEN}"
        case events.OccupantChanged() | events.DetectionChanged():
            yield f"base-{event.number}"
        case events.TotalsChanged():
            yield "totals"


def _cell(label: object, fill: str | None, width: float, sign: str | None = None) -> Figure:
    ink = INK if fill else kit.DIM
    words = kit.row(
        [kit.text(label, size=11, fill=ink, bold=bool(fill)), icon(sign, 10, ink) if sign else None], 1
    )
    return kit.over(kit.rect(width, 20, fill or _CELL, corner=4), words)


@remembered
def _tracks(score: int, threat: int, heading: str) -> Figure:
    signs = dict.fromkeys(CRISIS_SPACES, "bolt") | {DOMINATION_TO_WIN: "crown"}
    width = (kit.INNER + 2) / DOMINATION_TOKENS - 2
    placed = [
        _cell(at, COLOURS[ALIEN] if at <= score else None, width, signs.get(at))
        for at in range(1, DOMINATION_TOKENS + 1)
    ]
    levels = [_cell(level, _DANGER if level == threat else None, 20) for level in range(MAX_THREAT + 1)]
    alarm = kit.row(
        [kit.text("Threat", size=10.5, fill=kit.DIM, bold=True), named("threat", kit.row(levels, 2))]
    )
    domination = kit.section(
        f"Domination: {score} of {DOMINATION_TOKENS}", named("domination", kit.row(placed, 2))
    )
    return kit.column([kit.apart(kit.text(heading, size=14, bold=True), alarm, kit.INNER), domination])


def _board(view: "View") -> Panel:
    heading = "Game over" if view.is_over else f"Year {view.year} of {YEARS}"
    return panel("board", _OCEAN, [_tracks(view.score, view.threat, heading), chart(view)], motif=WAVES)


@remembered(most=512)
def _combat_face(card: CombatCard, has_id: bool) -> kit.Face:
    face = kit.face_of(card, COLOURS[card.side], "burst", has_id=has_id)
    value = kit.text(value_text(card.value), 100, size=16, fill=INK, bold=True)
    return face._replace(words=combat_text(card), art=value)


def _combat(view: "View") -> Iterator[Panel]:
    if view.shown:
        shown = kit.cards([_combat_face(card, True) for card in view.shown])
        yield panel("shown", _BATTLE, [kit.section("Shown to the satellites", shown)])
    if combat := view.combat:
        human, alien = (
            kit.box(
                kit.count(_SIGNS[side], f"{side.label} {combat.totals[side]}", INK, INK, 18), COLOURS[side]
            )
            for side in (HUMAN, ALIEN)
        )
        totals = kit.sized(
            named("totals", kit.row([human, icon("burst", 24, _DANGER), alien], 12)), kit.INNER
        )
        played = [_combat_face(card, False) for side in (HUMAN, ALIEN) for card in combat.played[side]]
        picked = kit.section("Face down", kit.cards([_combat_face(card, False) for card in combat.picked]))
        words = kit.text(text.combat_lines(view)[0], kit.INNER)
        yield panel("combat", _BATTLE, [totals, words, kit.cards(played), picked])


def _crises(view: "View") -> Iterator[Panel]:
    if view.crises:
        drawn = kit.cards([kit.face_of(crisis, _DANGER, "bolt") for crisis in view.crises])
        yield panel("crises", _PLATE, [kit.section("Crises", drawn)])


def _option(name: str | None, action: Action, instant: bool) -> Figure:
    room = kit.HALF - 2 * kit.CARD_PAD
    title = kit.row(
        [
            icon("bolt", 11, INK) if instant else None,
            kit.text(action, room - 22, size=10.5, fill=INK, bold=True),
        ],
        2,
    )
    words = kit.text(action.description, room - 8, size=kit.SMALL, fill=INK)
    return named(name, kit.box(kit.column([title, words], 0), _OPTION, pad=(4, 3), width=room))


@remembered(most=512)
def _action_face(card: ActionCard, own: bool) -> kit.Face:
    """Each way to play the card is a box of its own."""
    face = kit.face_of(card, COLOURS[card.side], "coin" if card.funds else _SIGNS[card.side], has_id=own)
    if card.funds:
        return face
    ways = [("action", action) for action in card.actions] + [
        ("instant", instant) for instant in card.instants
    ]
    options = [
        _option(f"{kind}-{card.slug}-{way.slug}" if own else None, way, kind == "instant")
        for kind, way in ways
    ]
    rules = ["Must be played if held."] * card.compulsory + ["No action."] * (not card.actions)
    return face._replace(words=" ".join(rules), art=kit.column(options, 4))


def _means(view: "View", side: Side) -> Figure:
    bot = view.bot if view.bot and view.bot.side is side else None
    if side is HUMAN:
        means = [
            kit.count("coin", f"${view.dollars}", kit.GOLD, size=16),
            kit.count("shield", f"base defence {view.defence}"),
        ]
    elif bot:
        means = [kit.count("flask", f"{bot.tokens} research")]
    else:
        means = [
            named(f"bank-{kind}", resource(kind, count), kind.label) for kind, count in view.bank.items()
        ]
    if not bot:
        for picture, cards in ((_SIGNS[side], view.action_cards[side]), ("burst", view.combat_cards[side])):
            pile = [
                kit.card_back(18, 25, COLOURS[side], picture),
                kit.text(f"{cards.hand_size} held, deck {cards.deck_size}", 46, size=kit.SMALL),
            ]
            means.append(kit.row(pile))
    return named(f"means-{side}", kit.counts(means))


def _mat(view: "View", side: Side) -> Iterator[Panel]:
    is_bot, own, colour = bool(view.bot and view.bot.side is side), side is view.side, COLOURS[side]
    name = side.label + " bot" * is_bot + " (you)" * own
    banner = kit.banner(
        icon(_SIGNS[side], 20, INK), name, colour, active=view.turn is side and not view.is_over
    )
    notes = text.details(view, side) if is_bot else []
    notes += [*text.pumped(view), *text.holding_box(view)] * (side is ALIEN)
    parts = [banner, _means(view, side), *(kit.text(note, kit.INNER) for note in notes)]
    if is_bot:
        last = view.bot.discards[-1:] if view.bot else ()
        parts.append(
            kit.section(
                "Its last card", kit.cards([kit.face_of(card, colour, "cards") for card in last], across=1)
            )
        )
    else:
        parts.append(kit.cards([_action_face(card, own) for card in view.action_cards[side].hand], across=2))
        held = [_combat_face(card, own) for card in view.combat_cards[side].hand]
        parts.append(kit.section("Combat cards", kit.cards(held, height=60)))
    yield panel(side, _PLATE, parts)
    if not is_bot and (research := [part for part in _research(view, side) if part is not kit.NOTHING]):
        yield panel(f"{side}-mat", _PLATE, research)


def _technology(view: "View", tech: Technology) -> kit.Face:
    done, paid = tech in view.researched, view.progress.get(tech, 0)
    face = kit.face_of(tech, _DONE if done else kit.STONE, "check" if done else "flask")
    return face._replace(foot=kit.tag(f"${paid} of {tech.price}", kit.GOLD, 100)) if paid else face


def _research(view: "View", side: Side) -> Iterator[Figure]:
    """A side's Origin, powers and mat. Technologies that are not begun are drawn for their own side alone."""
    colour, own = COLOURS[side], side is view.side
    lasting = [kit.face_of(origin, colour, "flag") for origin in view.origins if origin.side is side]
    lasting += [
        kit.face_of(power, colour, "star")._replace(foot=kit.tag(f"{uses} left", kit.GOLD))
        for power, uses in view.uses.items()
        if uses and power.side is side
    ]
    if side is ALIEN:
        lasting += [kit.face_of(base.ability, colour, "dome") for base in view.alien_bases if base.ability]
        tableau = [kit.face_of(action, colour, "saucer") for action in view.tableau]
        yield kit.section("Alien tableau: discard a card to take one", kit.cards(tableau))
    yield kit.section(f"{side.label} Origin and powers", kit.cards(lasting))
    known = dict.fromkeys([*view.spec.content.technologies, *view.salvage, *view.researched])
    begun = {*view.researched, *view.salvage, *(tech for tech, paid in view.progress.items() if paid)}
    techs = [_technology(view, tech) for tech in known if tech.side is side and (own or tech in begun)]
    yield kit.section(f"{side.label} research", kit.cards(techs))


@remembered
def _legend(regions: tuple[Region, ...]) -> Panel:
    aim = (
        f"The Alien wins by placing all {DOMINATION_TOKENS} Domination, or by having {DOMINATION_TO_WIN} when Year"
        f" {YEARS} ends. Otherwise the Human does. A turn is one card, played for one of its boxes."
    )
    keys = [(piece(kind, 18), kind.label) for kind in PIECES]
    keys += [(icon("dome", 14, COLOURS[ALIEN]), "Alien base"), (icon("eye"), "detection")]
    keys += [(space("$2"), "income"), (space(dominated=True), "Domination")]
    keys += [
        (icon("flame", 14, "#ff7a45"), "Destruction"),
        *((resource(kind), kind.label) for kind in RESOURCES),
    ]
    keys.append((icon("bolt"), "Crisis, or on a card an instant"))
    measures = ", ".join(f"{measure.label} {level}" for measure, level in THREAT_NEEDED.items())
    notes = [f"Threat actions, and the Threat that each needs in its region: {measures}."]
    notes += [f"Bonus of {region}: {clauses(region.bonus)}." for region in regions if region.bonus]
    return legend(_PLATE, aim, keys, notes)
