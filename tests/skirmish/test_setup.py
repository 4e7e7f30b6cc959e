"""Components, options and set-up."""

from collections import Counter
from fractions import Fraction

import pytest

from siegekit import ContentError, OptionError, skirmish
from siegekit.kernel import deck_of
from tests.playing import happened

SELF_THEFT = {"type": "steal-ships", "amount": 1, "who": "you"}
NEVER = {"type": "when", "condition": {"type": "paid", "ships": 5}, "effects": ["reclaim"]}


@pytest.mark.rule("SK-01")
@pytest.mark.parametrize("players", [2, 6])
def test_only_three_to_five_can_play(players):
    with pytest.raises(OptionError, match="3 or 4 or 5"):
        skirmish.new_game(players=players)


@pytest.mark.rule("SK-01")
def test_both_decks_are_shuffled_and_hidden():
    games = [skirmish.new_game(seed=seed) for seed in range(8)]
    assert games[0].spec.num_players == 3
    assert len({game.referee_view().territories_to_come for game in games}) == 8
    assert len({game.referee_view().known_deck for game in games}) == 8
    view, territories = games[0].view(0), games[0].spec.content.territories
    assert view.known_deck == ()
    assert view.territories_to_come == tuple(each for each in territories if each is not view.target)


@pytest.mark.rule("SK-02")
def test_a_random_player_takes_the_initiative():
    firsts = Counter(skirmish.new_game(seed=seed, players=4, log=False).current_player for seed in range(400))
    assert sorted(firsts) == [0, 1, 2, 3]
    assert all(70 <= count <= 130 for count in firsts.values())


@pytest.mark.parametrize("seat", [-1, 3])
def test_the_first_player_must_be_at_the_table(seat):
    with pytest.raises(OptionError, match="from 0 to 2"):
        skirmish.new_game(first_player=seat)


@pytest.mark.rule("SK-03")
def test_the_flagpole_runs_clockwise_from_the_initiative():
    view = skirmish.new_game(seed=1, players=5, first_player=3).public_view()
    assert (view.initiative, view.flagpole) == (3, (3, 4, 0, 1, 2))


@pytest.mark.rule("SK-04")
@pytest.mark.parametrize("players", [3, 4, 5])
def test_everyone_starts_with_six_ships_and_four_actions(players):
    view = skirmish.new_game(seed=1, players=players).public_view()
    assert (view.reserves, view.hand_sizes) == ((6,) * players, (4,) * players)
    assert view.deck_size == 60 - 4 * players


@pytest.mark.rule("SK-05")
def test_the_target_is_shown_before_any_card_is_chosen():
    game = skirmish.new_game(seed=1)
    view = game.public_view()
    assert view.face_down == (False, False, False)
    assert [event.target for event in happened(game, skirmish.RoundBegan)] == [view.target]
    assert len(view.territories_to_come) == 21


def test_the_default_pack_has_the_printed_sizes_and_is_labelled_stand_in():
    content = skirmish.load_content()
    assert (len(deck_of(content.territories)), len(deck_of(content.actions))) == (22, 60)
    assert content.provenance() == {"rulebook": 0, "community": 0, "stand-in": 6 + 22 + 20}


@pytest.mark.parametrize("ships", range(7))
def test_no_deployment_gives_its_card_away(ships):
    attacks = [action.attack_with(ships) for action in skirmish.load_content().actions]
    assert 0 in attacks
    assert any(attacks)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"actions": [{"name": "Mothership", "costs": []}]}, "'Mothership', costs: needs at least one"),
        ({"actions": [{"name": "Mothership", "costs": [4, 4]}]}, "costs: lists a cost twice"),
        ({"actions": [{"name": "Mothership", "costs": [6]}]}, "attack: lists 2 numbers for 1 cost"),
        ({"actions": [{"name": "Mothership", "attack": -1}]}, "'Mothership', attack: must be"),
        ({"actions": [{"name": "Mothership", "attack": "X*X"}]}, "'Mothership', attack: must be"),
        ({"actions": [{"name": "Mothership", "effects": ["aimed"]}]}, "unknown effect 'aimed'"),
        ({"actions": [{"name": "Mothership", "attack": "-X"}]}, "a formula such as"),
        ({"actions": [{"name": "Mothership", "effects": [SELF_THEFT]}]}, "effects: steal-ships cannot"),
        ({"actions": [{"name": "Mothership", "effects": [NEVER]}]}, "effects: 'paid 5' can never hold"),
        ({"territories": [{"name": "Iberia", "continent": "Eurpoe"}]}, "Did you mean 'Europe'"),
        ({"territories": [{"name": "Iberia", "copies": 80}]}, "too many cards"),
    ],
)
def test_a_pack_that_cannot_be_played_is_refused(changes, fault):
    with pytest.raises(ContentError, match=fault):
        skirmish.load_content({"extends": "default", **changes})


def test_a_pack_needs_a_territory_and_five_hands():
    actions = [{"name": "Only", "costs": [0], "copies": 19}]
    with pytest.raises(ContentError, match=r"(?s)territories: too few.*actions: too few"):
        skirmish.load_content({"continents": [], "territories": [], "actions": actions})


@pytest.mark.parametrize("players", [3, 4, 5])
def test_the_initiative_and_the_first_card_are_dealt_at_their_exact_odds(players):
    game = skirmish.new_game(players=players, chance="explicit")
    assert [odds for _, odds in game.chance.outcomes] == [Fraction(1, players)] * players
    game.resolve(game.chance.outcomes[0][0])
    copies = {action.name: Fraction(action.copies, 60) for action in game.spec.content.actions}
    assert dict(game.chance.outcomes) == copies
