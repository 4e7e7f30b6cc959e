"""Turns, cards, funding, the Year and victory."""

import pytest

from siegekit.earthsiege import (
    CardsDrawn,
    Piece,
    RegionFunded,
    Resource,
    ResourceRestocked,
    SalvageGivenUp,
    TurnPassed,
)
from tests.earthsiege.table import (
    ALIEN,
    HUMAN,
    OTHER_FUNDS,
    at,
    bank,
    base,
    entry,
    human_attack,
    play,
    region,
    table,
)
from tests.playing import asked, happened, offered, seen, slugs


def no_cards(side, *, deck_only=False):
    def edit(state):
        deck = state.zones.actions[side]
        for zone in [deck.pile] + [deck.hand] * (not deck_only):
            state.move_all(zone, to=deck.discards)

    return edit


@pytest.mark.rule("ES-05")
def test_a_turn_is_one_effect_of_one_card():
    game = table(hand="brood-chamber", board={"asia": "t"})
    assert offered(game, "play") == {"play brood-chamber spawn", "play brood-chamber ascend"}
    play(game, "play brood-chamber ascend", "pass")
    assert (at(game, "asia"), at(game, "orbit"), game.current_player) == ("l", "", 1)
    play(game, "play mobilisation recruit")
    assert game.current_player == 0


@pytest.mark.rule("ES-06")
def test_the_alien_may_discard_any_card_for_an_unlocked_tableau_action():
    game = table(hand="nefarious-plans", board={"asia": "t"})
    assert offered(game) == {"tableau incursion", "tableau extract", "tableau cloning", "tableau research"}
    play(game, "tableau extract", "discard nefarious-plans", "take alloy asia")
    assert (bank(game), slugs(seen(game).action_cards[ALIEN].discards)) == ("a", ["nefarious-plans"])


@pytest.mark.rule("ES-06")
def test_research_unlocks_and_covers_tableau_actions():
    game = table(hand="nefarious-plans", researched="alien-politics accelerated-growth")
    assert offered(game) >= {
        "tableau contact-clinics",
        "tableau political-representative",
        "tableau mass-cloning",
    }
    assert "tableau cloning" not in offered(game)


@pytest.mark.rule("ES-06")
def test_the_human_may_pass_for_a_dollar():
    game = table("human")
    play(game, "pass")
    assert (seen(game).dollars, game.current_player) == (1, 0)


def test_house_rule_no_passing_once_the_alien_is_out_of_cards():
    game = table("alien", edit=no_cards(ALIEN))
    assert [event.side for event in happened(game, TurnPassed)] == [ALIEN]
    assert game.current_player == 1
    assert "pass" not in offered(game)


@pytest.mark.parametrize(("passes", "allowed"), [(16, True), (17, False)])
def test_house_rule_seventeen_passes_a_year_against_the_bot(passes, allowed):
    assert ("pass" in offered(table("human", mode="solo", fields={"passes": passes}))) is allowed


@pytest.mark.rule("ES-07", "ES-08")
def test_any_number_of_instants_before_and_after_the_action():
    game = table(hand="abductions abductions brood-chamber", board={"orbit": "tt"})
    play(game, "instant abductions courier", "move alien-troop orbit asia", "play brood-chamber spawn")
    assert len(game.view(0).hand) == 1
    play(game, "instant abductions courier", "move alien-troop orbit moon")
    assert (at(game, "asia"), at(game, "moon"), game.current_player) == ("t", "t", 1)
    assert len(game.view(0).hand) == 4


@pytest.mark.rule("ES-07")
def test_an_instant_in_the_enemys_turn_is_not_replaced_until_ones_own_ends():
    game = table(hand="alien-politics", enemy_hand="global-summit mobilisation", board={"asia": "l"})
    play(game, "play alien-politics contact-clinics")
    assert (game.current_player, offered(game)) == (1, {"pass", "instant global-summit protests"})
    play(game, "instant global-summit protests")
    assert (at(game, "asia"), slugs(game.view(1).hand)) == ("Rld", ["mobilisation"])


@pytest.mark.rule("ES-08")
def test_a_surplus_of_cards_is_kept():
    five = "small-arms small-arms firefight take-cover hot-pursuit hot-pursuit"
    game = human_attack("asia", board={"asia": "Tt"}, human_combat=five, alien_combat="stun-ray blur")
    play(game, "card stun-ray", "card small-arms")
    assert [cards.hand_size for cards in seen(game).combat_cards.values()] == [4, 5]


@pytest.mark.rule("ES-09")
def test_an_empty_action_deck_stays_empty():
    game = table(hand="brood-chamber ufo-assault", edit=no_cards(ALIEN, deck_only=True))
    play(game, "play brood-chamber spawn")
    assert slugs(game.view(0).hand) == ["ufo-assault"]


@pytest.mark.rule("ES-09")
def test_an_empty_combat_deck_is_remade_from_the_discards():
    def spent(state):
        deck = state.zones.combat[HUMAN]
        state.move_all(deck.pile, to=deck.discards)

    game = human_attack("asia", board={"asia": "Tt"}, edit=spent)
    play(game, "card stun-ray", "card small-arms")
    cards = seen(game).combat_cards[HUMAN]
    assert (cards.hand_size, cards.deck_size, cards.discards) == (4, 4, ())


@pytest.mark.rule("ES-09")
def test_cards_on_the_table_miss_a_reshuffle_during_combat():
    def one_discard(state):
        deck = state.zones.combat[ALIEN]
        state.move(entry("combat_cards", "blur"), deck.pile, to=deck.discards)
        state.move_all(deck.pile, to=deck.trash)

    bases = [base("asia", "t", "ufo-factory", 1)]
    game = human_attack(
        "asia",
        board={"asia": "EEt"},
        bases=bases,
        alien_combat="stun-ray attack-saucer",
        edit=one_discard,
    )
    play(game, "base 1", "card stun-ray", "card firefight", "base 1")
    redrawn = next(event for event in happened(game, CardsDrawn) if event.side is ALIEN)
    assert slugs(redrawn.cards) == ["blur"]


def one_alloy_missing(state):
    state.alloys[region("na")] -= 1
    state.holding_box[Resource.ALLOY] += 1


@pytest.mark.rule("ES-10", "ES-11", "ES-12")
def test_the_books_funding_example():
    game = table(
        "human",
        "north-america-funds europe-funds think-tank",
        board={"na": "T"},
        salvage="gravity-drive",
        edit=one_alloy_missing,
    )
    play(game, "play north-america-funds")
    assert seen(game).dollars == 3
    play(game, "choose asia", "scrap gravity-drive")
    view = seen(game)
    assert (view.dollars, at(game, "asia"), view.alloys[region("na")]) == (5, "T", 3)
    assert (view.funded, view.salvage, len(view.salvage_pool)) == ((region("na"),), (), 12)
    order = [
        type(event)
        for event in view.events
        if isinstance(event, RegionFunded | SalvageGivenUp | ResourceRestocked)
    ]
    assert order == [RegionFunded, SalvageGivenUp, ResourceRestocked]
    assert offered(game) == {"play think-tank research", "play think-tank recover-debris"}


@pytest.mark.rule("ES-10", "ES-11")
def test_the_books_funding_example_without_presence():
    game = table("human", "north-america-funds think-tank", salvage="gravity-drive")
    play(game, "play north-america-funds", "return gravity-drive")
    view = seen(game)
    assert (view.dollars, view.supply(Piece.HUMAN_TROOP), len(view.salvage_pool)) == (4, 10, 13)


@pytest.mark.rule("ES-10")
def test_the_human_must_restock_but_chooses_what():
    def stripped(state):
        one_alloy_missing(state)
        state.samples[region("na")] = (None, None, None)
        state.holding_box[Resource.GREEN] += 2
        state.bank[Resource.BLUE] += 1

    game = table("human", "north-america-funds think-tank", edit=stripped)
    play(game, "play north-america-funds")
    assert offered(game) == {"restock alloy", "restock green"}
    play(game, "restock green")
    assert seen(game).samples[region("na")] == (None, "green", None)


@pytest.mark.rule("ES-11", "ES-18")
@pytest.mark.parametrize(
    ("contents", "dollars", "bonus"),
    [
        ("B", 3, True),
        ("", 2, False),
        ("Td", 2, False),
        ("Tx", 2, False),
        ("Tdx", 2, False),
        ("d", 1, False),
        ("Tdxx", 1, False),
        ("dd", 0, False),
        ("Tddd", 0, False),
    ],
)
def test_income_comes_from_the_first_free_space(contents, dollars, bonus):
    game = table("human", "north-america-funds think-tank", board={"na": contents})
    play(game, "play north-america-funds")
    assert (seen(game).dollars, asked(game) == "PickRegion") == (dollars, bonus)


@pytest.mark.rule("ES-12")
def test_the_fifth_funding_cannot_chain_the_sixth():
    game = table("human", "north-america-funds oceania-funds", funded="europe asia sa africa")
    play(game, "play north-america-funds")
    assert offered(game) == {"pass"}
    play(game, "pass")
    assert (seen(game).dollars, seen(game).year, game.current_player) == (2, 1, 0)


@pytest.mark.rule("ES-05", "ES-12", "ES-13")
def test_the_sixth_funding_is_compulsory_and_ends_the_year():
    game = table(
        "human",
        "north-america-funds think-tank black-market",
        enemy_hand="hive-mind brood-chamber",
        funded=OTHER_FUNDS,
    )
    combat_hands = [cards.hand for cards in seen(game).combat_cards.values()]
    assert offered(game) == {"play north-america-funds"}
    play(game, "play north-america-funds")
    assert seen(game).dollars == 2 + 1
    assert offered(game) == {"pass", "keep hive-mind", "keep brood-chamber"}
    play(game, "keep hive-mind", "keep black-market")
    view = seen(game)
    assert (view.year, view.funded, game.current_player) == (2, (), 0)
    assert [(c.hand_size, c.deck_size, c.discards) for c in view.action_cards.values()] == [
        (4, 13, ()),
        (4, 18, ()),
    ]
    assert "hive-mind" in slugs(game.view(0).hand)
    assert "black-market" in slugs(game.view(1).hand)
    assert [cards.hand for cards in view.combat_cards.values()] == combat_hands


def test_a_forced_discard_spares_funding_cards():
    game = table(
        hand="alien-politics", enemy_hand="asia-funds think-tank", board={"asia": "ld"}, crisis="blackout"
    )
    play(game, "play alien-politics contact-clinics")
    assert offered(game) == {"discard think-tank"}
    play(game, "discard think-tank", "pass")
    assert slugs(game.view(1).hand) == ["asia-funds"]


def test_a_parasite_must_be_played_and_is_never_free():
    game = table("human", "alien-parasite think-tank")
    assert offered(game) == {"play alien-parasite purge", "play alien-parasite endure"}
    play(game, "play alien-parasite purge")
    assert (bank(game), seen(game).action_cards[HUMAN].trash) == ("g", ())


@pytest.mark.rule("ES-14")
@pytest.mark.parametrize(("score", "winner"), [(9, 1), (10, 0), (11, 0)])
def test_ten_domination_win_at_the_end_of_year_three(score, winner):
    game = table("human", "north-america-funds", funded=OTHER_FUNDS, fields={"year": 3, "score": score})
    play(game, "play north-america-funds")
    assert (game.outcome.winners, game.outcome.scores) == ((winner,), (score, 12 - score))


@pytest.mark.rule("ES-14")
@pytest.mark.parametrize(("score", "contents"), [(11, "l"), (10, "ldd"), (11, "ldd")])
def test_twelve_domination_win_at_once(score, contents):
    game = table(hand="alien-politics", board={"africa": contents}, fields={"score": score})
    play(game, "play alien-politics contact-clinics")
    assert (game.outcome.winners, game.outcome.scores) == ((0,), (12, 0))
