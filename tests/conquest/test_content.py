"""The default pack, the checks on other packs, and the options."""

import pytest
from attrs import frozen

import siegekit
from siegekit import ContentError, OptionError, conquest
from siegekit.conquest.content.pack import in_play
from tests.conquest.table import pack, table
from tests.playing import play, seen

CONTENT = conquest.load_content()


def test_the_printed_counts():
    events = in_play(CONTENT.events, apocalypse=False)
    assert (len(events), sum(bool(card.resistance) for card in events)) == (70, 30)
    assert len(set(events)) >= 30
    assert (len(CONTENT.races), len(in_play(CONTENT.techs, apocalypse=False))) == (10, 6)
    assert sum(bool(card.ally) for card in in_play(CONTENT.space_stuff, apocalypse=False)) == 4


def test_only_the_command_counters_claim_to_be_printed():
    entries = [entry for section in CONTENT.sections().values() for entry in section]
    assert [entry.name for entry in entries if entry.source != "stand-in"] == [
        f"Command {n}" for n in (2, 3, 4, 5, 6, "D6")
    ]
    assert all(entry.description for entry in entries)


def test_some_card_uses_every_word_of_the_vocabulary():
    from siegekit.kernel.packs import terms_of

    families = {"Condition", "Effect", "Table", "Gain", "Trait"}
    assert {term.__name__ for term in terms_of(CONTENT)} == set(conquest.effects.__all__) - families
    assert {ability for unit in CONTENT.counters for ability in unit.abilities} == set(conquest.Ability)


@pytest.mark.parametrize("players", range(1, 7))
def test_seats_are_equally_placed(players):
    board = CONTENT.board_for(players, brutal=False)
    sites = board.landing_sites(players)

    def outlook(site):
        to_objective = min(board.distance(site, objective) for objective in board.objectives)
        to_rival = min((board.distance(site, other) for other in sites if other != site), default=0)
        return to_objective, to_rival, sum(board.distance(site, space) == 2 for space in board.spaces)

    assert len(set(map(outlook, sites))) == 1
    if players <= 4:
        assert (
            len({tuple(sorted(board.distance(site, space) for space in board.spaces)) for site in sites}) == 1
        )


BOARD = {
    "name": "Odd",
    "seatings": [["a"]],
    "sections": [{"letter": "a"}, {"letter": "x", "objective": True}],
}
CANCEL = {"type": "cancel", "target": "event"}
DRAW = {"type": "draw-events", "amount": 1}


@pytest.mark.parametrize(
    ("section", "entry", "message"),
    [
        ("boards", BOARD, "cannot be reached"),
        ("boards", {**BOARD, "links": [["a1", "q9"]]}, "not a pair"),
        ("boards", {**BOARD, "links": [["a1", "x1"]], "seatings": [["x"]]}, "a seating lists"),
        ("events", {"name": "Odd", "timing": "immediately", "effects": [DRAW]}, "for ever"),
        ("events", {"name": "Odd", "effects": ["defeat"]}, "fight's timing"),
        ("events", {"name": "Odd", "timing": "any-time", "actions": 1}, "action points"),
        ("events", {"name": "Odd", "effects": [CANCEL]}, "any-time"),
        ("events", {"name": "Odd", "traits": ["shielded"]}, "remains"),
        ("events", {"name": "Odd", "resistance": {"effects": ["dismiss"]}}, "no place to"),
        ("events", {"name": "Marines"}, "has this name"),
        ("powers", {"name": "Odd", "race": "Zith Swarm", "effects": [DRAW]}, "a price"),
        ("space_stuff", {"name": "Odd", "ally": 2, "copies": 2}, "one figure"),
        ("resistance", {"name": "Odd", "strength": 2}, "hard nor soft"),
        ("locations", {"name": "Farm Town", "resistance": 1, "population": 1, "copies": 0}, "Location cards"),
        ("sheets", {"name": "Standard", "difficulty": "standard", "stages": [1]}, "one stage for each"),
    ],
)
def test_an_unplayable_pack_is_refused(section, entry, message):
    with pytest.raises(ContentError, match=message):
        pack(**{section: [dict(entry)]})


@frozen
class DoubleMenace(conquest.effects.Effect):
    def apply(self, state, play):
        state.menace[play.subject] *= 2

    def __str__(self):
        return "double your Menace"


def test_an_effect_written_in_python_plays_and_saves():
    plain = [{"name": f"Plain {n}", "source": "stand-in", "strength": 2, "intelligence": 0} for n in (0, 1)]
    card = {"name": "Echo", "source": "stand-in", "effects": ["double-menace"]}
    source = {"format": 1, "game": "conquest", "extends": "default", "races": plain, "events": [card]}
    content = conquest.load_content(source, effects=[DoubleMenace])
    game = table(content=content, hands={0: ["Echo"]}, menace=3, actions=1)
    game = siegekit.loads(siegekit.dumps(game), effects=[DoubleMenace])
    assert seen(play(game, "play echo")).menace == (6, 3)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 5}, "apocalypse=True"),
        ({"players": 7, "apocalypse": True}, "2 to 6"),
        ({"players": 1}, "cooperative"),
        ({"mode": "teams", "players": 3}, "players=4"),
        ({"mode": "teams", "team_size": 3, "players": 4}, "players=6"),
        ({"difficulty": "brutal"}, "belongs to mode='cooperative'"),
        ({"require_objective": True}, "cooperative"),
        ({"mode": "cooperative", "players": 2, "groups": 2}, "solo"),
        ({"mode": "cooperative", "groups": 5}, "1 to 4 groups"),
        ({"mode": "teams", "apocalypse": True, "close_rivals": True}, "competitive"),
        ({"players": 3, "apocalypse": True, "close_rivals": True}, "4 players or more"),
        ({"brutal_setup": True}, "Apocalypse rule"),
        ({"mode": "cooperative", "apocalypse": True, "brutal_setup": True}, "not for the cooperative"),
        ({"races": ["Zith Swarm"]}, "2 names"),
        ({"races": ["Zith Swarm", "zith swarm"]}, "may share a race"),
        ({"races": ["Zith Swam", None]}, "Did you mean 'Zith Swarm'"),
        ({"objectives": ["Capitol City"] * 2}, "1 objective"),
    ],
)
def test_forbidden_options_say_why(options, message):
    with pytest.raises(OptionError, match=message):
        conquest.new_game(**options)


def test_the_number_of_players_follows_the_mode_however_the_game_is_made():
    assert siegekit.new_game("conquest", mode="teams").spec.num_players == 4
    assert conquest.new_game(mode="cooperative", groups=2).spec.num_players == 1
    assert conquest.new_game(races=[None, "cinder choir"]).view(0).races[1].name == "Cinder Choir"
