"""Every card, technology, Origin and Crisis of the default pack takes effect."""

import pytest

from siegekit import earthsiege as es
from siegekit.earthsiege import PerkKind
from siegekit.earthsiege.rules.setup import PickOrigin
from siegekit.testing import editing
from tests.earthsiege.table import (
    ALIEN,
    CONTENT,
    HUMAN,
    at,
    bank,
    base,
    entry,
    hits,
    human_attack,
    play,
    table,
    totals,
)
from tests.playing import asked, happened, offered, seen

BOARD = {"na": "TTBRRDDDd", "europe": "TRRDttld", "asia": "RtlT", "africa": "TBRRddd", "orbit": "tt"}
BASES = [base("europe", "t"), base("moon", "t", None, 1)]
BOOKKEEPING = (
    es.CardPlayed, es.InstantPlayed, es.PowerUsed, es.TableauUsed, es.CardDiscarded, es.CardsDrawn, es.ResourceSpent,
    es.Invested, es.CombatBegan, es.CrisisDrawn, es.EffectLapsed,
)  # fmt: skip


def by_name(entries):
    return pytest.mark.parametrize("each", entries, ids=str)


def rich(turn, hand="", **position):
    """A position in which anything can be paid for and has something to act on."""
    fields = {"dollars": 8, "threat": 2} | position.pop("fields", {})
    position = {"board": BOARD, "bases": BASES, "bank": "aaaaagggggb", "salvage": "alloy-bunkers"} | position
    return table(turn, hand, fields=fields, **position)


def see_through(game, since=0):
    """Take the first real option until the turn is over, and return what has come of it."""
    turns = seen(game).turns
    while seen(game).turns == turns and asked(game) not in ("TakeAction", "PickCombat", "PickCombatCard"):
        legal = game.legal_moves()
        game.step(legal[len(legal) > 1 and isinstance(legal[0], es.Pass)])
    events = seen(game).events_since(since)
    humans_play = bool(events) and getattr(events[0], "side", None) is HUMAN
    return [
        e
        for e in events
        if not isinstance(e, BOOKKEEPING) and not (humans_play and getattr(e, "change", 0) < 0)
    ]


def effects_of(game, *texts):
    since = len(seen(game).events)
    play(game, *texts)
    return see_through(game, since)


@pytest.mark.parametrize(
    ("card", "action"), [(c, a) for c in CONTENT.action_cards for a in c.actions], ids=str
)
def test_every_action(card, action):
    assert effects_of(rich(card.side, card.slug), f"play {card.slug} {action.slug}")


@by_name([card for card in CONTENT.action_cards if card.funds])
def test_every_funding_card_pays_and_gives_its_bonus(each):
    place = next(r for r in CONTENT.regions if r.name == each.funds)
    found = effects_of(table("human", each.slug, board={place.slug: "T"}), f"play {each.slug}")
    assert found[:2] == [es.RegionFunded(place), es.DollarsChanged(place.spaces[0], place.spaces[0])]
    assert len(found) > 2 or place.name == "Europe"


def test_europes_bonus_is_a_dollar_of_research():
    game = table("human", "europe-funds", board={"europe": "T"})
    play(game, "play europe-funds", "invest air-transport")
    assert (seen(game).progress[entry("technologies", "air-transport")], seen(game).dollars) == (1, 2)


def moment(side, timing, hand="", **position):
    """A game in which `side` is being offered plays of this timing."""
    if timing in ("own-turn", "action"):
        return rich(side, hand, **position)
    attacker, card = (HUMAN, "mobilisation") if side is HUMAN else (ALIEN, "ufo-assault")
    scripts = {
        "before-combat": (
            attacker,
            card,
            [f"play {card} {'deploy' if side is HUMAN else 'incursion'}", "stay asia", "pass", "fight asia"],
        ),
        "domination-placed": (
            ALIEN,
            "alien-politics",
            ["play alien-politics contact-clinics", "choose asia"],
        ),
        "domination-removed": (
            HUMAN,
            "grassroots",
            ["play grassroots threat-action", "threat resistance na"],
        ),
        "human-base-destroyed": (
            ALIEN,
            "alien-politics",
            ["play alien-politics contact-clinics", "choose asia", "event 2", "choose na"],
        ),
    }
    scripts["domination-scored"] = scripts["domination-placed"]
    active, opener, script = scripts["before-combat" if timing == "combat-card" else timing]
    hands = (f"{opener} {hand}", "") if active is side else (opener, hand)
    game = rich(
        active,
        hands[0],
        enemy_hand=hands[1],
        fields={"score": 7},
        crisis="nukes-from-oort" * ("base" in timing),
        **position,
    )
    play(game, *script)
    return game


def changes_the_game(game, text):
    """Whether a play leads to more than declining it does."""
    declined = game.clone()
    since = len(seen(game).events)
    declined.step("from-hand" if "from-hand" in offered(declined) else "pass")
    found = effects_of(game, text)
    return found != see_through(declined, since) or seen(game).combat != seen(declined).combat


@pytest.mark.parametrize(
    ("card", "instant"), [(c, i) for c in CONTENT.action_cards for i in c.instants], ids=str
)
def test_every_instant(card, instant):
    game, text = moment(card.side, instant.when, card.slug), f"instant {card.slug} {instant.slug}"
    assert effects_of(game, text) if instant.when == "own-turn" else changes_the_game(game, text)


@by_name(CONTENT.powers)
def test_every_power(each):
    game, text = moment(each.side, each.timing, uses={each.slug: 1}), f"use {each.slug}"
    if each.timing == "combat-card":
        play(game, text, "card stun-ray" if each.side is HUMAN else "card small-arms")
        before, after = totals(game)[:2]
        assert after[each.side is ALIEN] - before[each.side is ALIEN] == each.value > 0
    else:
        assert changes_the_game(game, text) if each.timing == "before-combat" else effects_of(game, text)
    assert seen(game).uses[each] == 0


@by_name(CONTENT.tableau)
def test_every_tableau_action(each):
    key = next((tech.slug for tech in CONTENT.technologies if tech.name == each.unlocked_by), "")
    assert effects_of(rich(ALIEN, researched=key), f"tableau {each.slug}")


@by_name([*CONTENT.technologies, *(tile for tile in CONTENT.salvage if tile.price.dollars)])
def test_every_technology(each):
    if each.side is HUMAN:
        game = rich(
            HUMAN,
            "infrastructure-b",
            salvage=each.slug * (each in CONTENT.salvage),
            fields={"dollars": each.price.dollars},
        )
        script = ["play infrastructure-b research", *[f"invest {each.slug}"] * each.price.dollars]
    else:
        game = rich(ALIEN, bank="a" * each.price.alloys + "bbbbg")
        script = ["tableau research", "discard brood-chamber", f"research {each.slug}"]
    before, since = seen(game), len(seen(game).events)
    play(game, *script)
    while asked(game) not in ("BuyTechnology", "TakeAction", "PickCombat"):
        game.step(game.legal_moves()[-1])
    after = seen(game)
    found = [event for event in after.events_since(since) if not isinstance(event, BOOKKEEPING)]
    assert found[0] == es.Researched(each)
    new_perks = [kind for kind in PerkKind if after.perk(each.side, kind) > before.perk(each.side, kind)]
    assert found[1:] or new_perks or after.tableau != before.tableau


@by_name([tile for tile in CONTENT.salvage if not tile.price.dollars])
def test_every_immediate_salvage_tile(each):
    found = effects_of(
        table("human", "think-tank", next_salvage=each.slug, fields={"dollars": 1}),
        "play think-tank recover-debris",
    )
    assert found[0] == es.SalvageTaken(each)
    assert isinstance(found[1], es.DollarsChanged | es.Researched)


@by_name(CONTENT.combat_cards)
def test_every_combat_card(each):
    hands = {ALIEN: "gravity-sickness", HUMAN: "small-arms"} | {
        each.side: f"{each.slug} {'slip-away' if each.side is ALIEN else 'small-arms'}"
    }
    game = human_attack("asia", board={"asia": "TRt"}, alien_combat=hands[ALIEN], human_combat=hands[HUMAN])
    play(game, *(f"card {hand.split()[0]}" for hand in hands.values()))
    human, alien = (
        (2 + 1 - each.absorb, 2 + each.value) if each.side is ALIEN else (2 + each.value, 2 - each.absorb)
    )
    assert totals(game)[1] == (human, alien)
    assert (asked(game) == "MayEvade") is (each.evades > 0)
    assert (asked(game) in ("Declare", "PickCombatCard")) is (each.chain in ("must", "may"))
    if each.after:
        assert (
            at(game, "asia") == {"Green Troops": "ERt", "Mind Control": "Rtd", "Panic Wave": "t"}[each.name]
        )


def test_interceptors_stop_an_evasion():
    game = human_attack("asia", board={"asia": "Tt"}, alien_combat="slip-away", human_combat="interceptors")
    play(game, "card slip-away", "card interceptors")
    assert hits(game) == ("human", 4, 0)


def test_every_card_and_tile_set_aside_can_enter_play():
    words = " ".join(each.description for section in CONTENT.sections().values() for each in section)
    aside = [
        c
        for c in (*CONTENT.action_cards, *CONTENT.combat_cards, *CONTENT.salvage, *CONTENT.powers)
        if getattr(c, "set_aside", True)
    ]
    by_rule = [
        c for c in aside if getattr(c, "joins_at_threat", 0) or (c in CONTENT.combat_cards and c.price)
    ]
    assert [card for card in aside if card not in by_rule and card.name not in words] == []


@pytest.mark.parametrize("solo", [False, True])
@by_name(CONTENT.crises)
def test_every_crisis(each, solo):
    score = {"unrest": 1, "cataclysm": 4, "extinction": 7}[each.deck]
    board = {"na": "TTBRRD", "asia": "l"}
    game = rich(
        ALIEN,
        "alien-politics abductions",
        board=board,
        bases=(),
        crisis=each.slug,
        fields={"score": score},
        **({"mode": "solo", "side": "alien"} if solo else {}),
    )
    since = len(seen(game).events)
    play(game, "play alien-politics contact-clinics")
    while asked(game) != "PlayInstants":
        game.step(game.legal_moves()[-1])
    _, placed, drawn, *consequences = seen(game).events_since(since)
    assert (placed.score, drawn.crisis) == (score + 1, each)
    assert [event for event in consequences if not isinstance(event, es.ThreatRose | es.EffectLapsed)]


def test_every_origin_gives_a_start_of_its_own():
    starts = set()
    for origin in CONTENT.origins:
        game = table(board={"orbit": "ttl"})
        with editing(game) as state:
            state.turn = None
            state.push(PickOrigin(int(origin.side is HUMAN), origin.side))
        chosen, *found = effects_of(game, f"origin {origin.slug}")
        assert (chosen.origin, bool(found)) == (origin, True)
        starts.add(tuple(found))
    assert len(starts) == len(CONTENT.origins)


def test_the_perks_of_origins_technologies_and_bases():
    game = table(hand="ufo-assault", board={"na": "t", "asia": "t"}, bases=[base("moon", "t", "deep-mine")])
    play(game, "play ufo-assault extract", "take alloy na", "take alloy asia", "take alloy moon")
    assert bank(game) == "aaa"

    game = table(bank="g", bases=[base("moon", "t", "cloning-vats")])
    play(game, "tableau cloning", "discard brood-chamber")
    assert at(game, "orbit") == "tttt"

    game = table("human", "tactical-deployment", board={"na": "T"}, researched="air-transport")
    play(
        game,
        "play tactical-deployment deploy",
        "move human-troop na europe",
        "move human-troop europe africa",
    )
    assert at(game, "africa") == "T"

    game = human_attack(
        "asia", board={"asia": "Tt"}, fields={"origins": (entry("origins", "warrior-caste"),)}
    )
    play(game, "card stun-ray", "card small-arms")
    assert hits(game) == ("alien", 1, 3)


@pytest.mark.parametrize(
    ("card", "order"),
    [(c, o) for c in CONTENT.alien_bot_cards for o in c.orders],
    ids=lambda each: getattr(each, "name", ""),
)
def test_every_order_of_the_alien_bot(card, order):
    board = {"na": "B", "asia": "RRtt", "europe": "Rt"}
    fields = {"aggression": order.aggression}
    game = table(mode="solo", board=board, bases=[base("sa", "t")], bot_deck=card.slug, fields=fields)
    revealed, first, *_ = seen(game).events_since(seen(game).events.index(es.BotCardRevealed(ALIEN, card)))
    assert (revealed.card, isinstance(first, es.BotDefaulted | es.BotReshuffled)) == (card, False)


@by_name(CONTENT.human_bot_cards)
def test_every_card_of_the_human_bot(each):
    measure = getattr(each.also, "measure", None)
    board = {"na": "RRtt" + ("ddd" if measure == "uprising" else "d"), "europe": "TTB"}
    fields = {"dollars": 5, "threat": 5 if measure == "nuclear-strike" else 4}
    bases = [base("na", "t"), base("na", "t")]
    game = table(
        "human",
        mode="solo",
        side="alien",
        board=board | {"moon": "l"},
        bases=bases,
        bot_deck=each.slug,
        fields=fields | {"score": 4},
    )
    assert happened(game, es.BotDefaulted) == []
    assert [event.measure for event in happened(game, es.ThreatActionTaken)] == [measure] * bool(measure)
    assert measure or "D" in at(game, "na")
