"""A view of Earth Siege as an array."""

from typing import TYPE_CHECKING, Any

from siegekit.earthsiege.content import Content
from siegekit.earthsiege.terms import (
    ALIEN,
    ALIEN_BASES,
    BLUE,
    BOT_RESEARCH_TOKENS,
    DOLLARS,
    DOMINATION_TOKENS,
    ENEMY,
    FORCES,
    GREEN,
    HUMAN,
    IN_THE_BOX,
    MAX_AGGRESSION,
    MAX_DEFENCE,
    MAX_THREAT,
    PASSES_AGAINST_BOT,
    YEARS,
    Role,
    Side,
)
from siegekit.kernel import Features

if TYPE_CHECKING:
    from siegekit.earthsiege.view import View

_ROLES = tuple(Role)


def write(view: "View", out: Features) -> None:
    """Each part that has a row for each side starts with the viewer's; an onlooker's with the Alien's."""
    content: Content = view.spec.content
    own = view.side or ALIEN
    sides = (own, ENEMY[own])
    out.counts("roles", view.roles, _ROLES)
    out.one_of("turn", view.turn, sides)
    out.number("year", view.year, least=1, most=YEARS)
    out.number("passes", view.passes, most=PASSES_AGAINST_BOT)
    out.number("score", view.score, most=DOMINATION_TOKENS)
    out.number("threat", view.threat, most=MAX_THREAT)
    out.counts("crises", view.crises, content.crises)
    _map(view, out, content)
    _mats(view, out, content)
    _cards(view, out, content, sides)
    _combat(view, out, content, sides)
    if bot := view.bot:
        out.number("bot_aggression", bot.aggression, most=MAX_AGGRESSION)
        out.one_of("bot_target", bot.target, content.earth)
        out.number("bot_tokens", bot.tokens, most=BOT_RESEARCH_TOKENS)
        out.one_of("bot_box", bot.box, content.research_track)
        out.counts("bot_labs", bot.labs, content.earth, most=2)
        out.counts(
            "bot_discards",
            bot.discards,
            content.alien_bot_cards if bot.side is ALIEN else content.human_bot_cards,
        )


def _map(view: "View", out: Features, content: Content) -> None:
    regions = content.regions
    for piece, counts in view.pieces.items():
        out.numbers("pieces", list(counts.values()), most=IN_THE_BOX[piece])
    for piece in FORCES[HUMAN]:
        out.counts(
            "face_down", [region for region, lying in view.face_down if lying is piece], regions, most=4
        )
    out.numbers("domination", list(view.domination.values()), most=max(len(r.spaces) for r in regions))
    for name in ("funded", "permanent", "hidden_bases", "activated", "must_assault"):
        out.counts(name, getattr(view, name), regions)
    out.numbers("alloys", list(view.alloys.values()), most=max(region.alloys for region in regions))
    for colour in (GREEN, BLUE):
        out.numbers("samples", [track.count(colour) for track in view.samples.values()], most=4)
    bases = {base.number: base for base in view.alien_bases}
    for base in map(bases.get, range(1, ALIEN_BASES + 1)):
        out.one_of("alien_bases", base and base.region, regions)
        out.one_of("alien_bases", base and base.ability, content.base_abilities)
        out.one_of("alien_bases", base and base.occupant, FORCES[ALIEN])
        out.numbers(
            "alien_bases", (base.detection > 0, base.detected, base.terraformed) if base else (0, 0, 0)
        )


def _mats(view: "View", out: Features, content: Content) -> None:
    out.number("dollars", view.dollars, most=DOLLARS)
    out.number("defence", view.defence, most=MAX_DEFENCE)
    out.numbers("bank", list(view.bank.values()), most=12)
    out.numbers("holding_box", list(view.holding_box.values()), most=12)
    out.counts("origins", view.origins, content.origins)
    out.counts("researched", view.researched, content.technologies + content.salvage)
    out.numbers("progress", [dollars / tech.price.dollars for tech, dollars in view.progress.items()])
    out.numbers("uses", list(view.uses.values()), most=6)
    out.counts("salvage", view.salvage, content.salvage)
    out.counts("salvage_pool", view.salvage_pool, content.salvage, most=2)


def _cards(view: "View", out: Features, content: Content, sides: tuple[Side, Side]) -> None:
    decks: list[tuple[str, Any, Any]] = [
        ("action_cards", view.action_cards, content.action_cards),
        ("combat_cards", view.combat_cards, content.combat_cards),
    ]
    for name, by_side, kinds in decks:
        both = [by_side[side] for side in sides]
        for pile in ("hand", "unseen", "discards", "aside"):
            out.counts(f"{name}_{pile}", getattr(both[0], pile) + getattr(both[1], pile), kinds, most=3)
        out.numbers(f"{name}_hand_sizes", [cards.hand_size for cards in both], most=8)
        out.numbers(f"{name}_deck_sizes", [cards.deck_size for cards in both], most=24)
    out.counts("shown", view.shown, content.combat_cards, most=2)


def _combat(view: "View", out: Features, content: Content, sides: tuple[Side, Side]) -> None:
    combat = view.combat
    out.one_of("combat_region", combat and combat.region, content.regions)
    out.one_of("combat_attacker", combat and combat.attacker, sides)
    out.numbers("combat_totals", [combat.totals[side] if combat else 0 for side in sides], least=-4, most=28)
    out.counts(
        "combat_played",
        combat.played[ALIEN] + combat.played[HUMAN] if combat else (),
        content.combat_cards,
        most=2,
    )
    out.counts("combat_picked", combat.picked if combat else (), content.combat_cards)
    out.counts("combat_powers", combat.powers if combat else (), content.powers)
    out.counts("combat_alien_bases", combat.alien_bases if combat else (), range(1, ALIEN_BASES + 1))
    out.number("combat_human_bases", combat.human_bases if combat else 0, most=2)
    chains = (
        [plays[side] for plays in (combat.must_play, combat.may_play) for side in sides]
        if combat
        else [0] * 4
    )
    out.numbers("combat_chains", chains, most=2)
    out.numbers("combat_evasion", (combat.pinned, combat.evaded) if combat else (0, 0))
