"""What docs/hosting.md promises of a match."""

import itertools
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import siegekit
from siegekit import IllegalMoveError, OptionError, SiegekitError, conquest, skirmish
from siegekit.games import game_module
from siegekit.hosting import Match
from siegekit.hosting.resigning import outcome_of
from siegekit.kernel.table.backstage import ended
from siegekit.players import RandomPlayer
from tests.hosting.helpers import advance, at_rivals_window, everything, first_move, people, send
from tests.presets import PRESETS


def duel():
    return skirmish.new_game(seed=1, **skirmish.PRESETS["miniature"])


@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_a_match_is_the_game_that_play_gives(name, options):
    game, twin = (siegekit.new_game(name, seed=3, max_steps=60, **options) for _ in range(2))
    count = game.spec.num_players
    match = Match(game, [RandomPlayer() if seat % 3 == 1 else None for seat in range(count)])
    while match.waiting_for:
        seat = match.waiting_for[-1]
        message = json.loads(json.dumps(match.message(seat, since=10_000)))
        match.submit(seat, message["moves"][-1]["text"], ticket=message["ticket"])
    last = lambda view, rng: view.legal_moves()[-1]  # noqa: E731
    siegekit.play(twin, [RandomPlayer() if seat % 3 == 1 else last for seat in range(count)])
    assert game.history == match.game.history == twin.history
    assert match.outcome == twin.outcome
    assert match.message(None, picture=True)["picture"] == twin.public_view().to_svg()


@pytest.mark.parametrize(
    ("name", "count"), [("skirmish", 3), ("conquest", 3), ("islandsiege", 2), ("earthsiege", 2)]
)
def test_face_down_choices_give_one_game_in_any_order(name, count):
    start = people(name, players=count)
    advance(start, lambda match: len(match.waiting_for) == count)
    saves = set()
    for order in itertools.permutations(range(count)):
        match = Match(start.game, [None] * count)
        offered = [match.message(seat) for seat in range(count)]
        for done, seat in enumerate(order):
            assert match.waiting_for == tuple(sorted(order[done:]))
            assert match.message(None)["deciding"] == sorted(order[done:])
            match.submit(seat, offered[seat]["moves"][-1]["text"], ticket=offered[seat]["ticket"])
        saves.add(siegekit.dumps(match.game))
    assert len(saves) == 1


def test_a_waiting_choice_is_shown_to_its_seat_alone_and_is_final():
    seen = []
    for pick in (0, -1):
        match = people("skirmish", players=3)
        move = match.message(2)["moves"][pick]
        match.submit(2, move["text"])
        mine = match.message(2)
        assert (mine["chosen"], mine["moves"], mine["ticket"]) == (move, [], None)
        with pytest.raises(IllegalMoveError, match="nothing to decide"):
            match.submit(2, move["text"])
        seen.append((move, [match.message(seat, picture=True) for seat in (0, 1, None)]))
    assert seen[0][0] != seen[1][0] and seen[0][1] == seen[1][1]


def test_a_message_holds_no_seed():
    game = skirmish.new_game(players=3)
    text = json.dumps(everything(Match(game, [None] * 3)))
    assert "seed" not in text and str(game.seed) not in text


@pytest.mark.parametrize(("name", "count"), [("conquest", 3), ("earthsiege", 2)])
def test_during_a_window_the_others_see_the_table_as_it_was_and_no_name(name, count):
    match = people(name, players=count)
    before, thinker = at_rivals_window(match)
    assert (
        match.message(thinker)["at_window"]
        and match.message(thinker)["view"] == match.game.view(thinker).to_dict()
    )
    for seat, old in before.items():
        if seat != thinker:
            new = match.message(seat)
            assert (new["view"]["position"], new["events"]) == (old["view"]["position"], old["events"])
            assert (new["deciding"], new["moves"], new["at_window"]) == ([], [], False)
            assert new["view"]["current_player"] is new["view"]["prompt"] is new["ticket"] is None


def test_one_window_after_another_changes_nothing_for_an_onlooker():
    match, pairs = people("conquest", players=4), 0
    for _ in range(150):
        before = match.message(None, since=10_000)
        send(match)
        after = match.message(None, since=10_000)
        if not before["deciding"] and not after["deciding"]:
            assert after == before
            pairs += 1
    assert pairs


def test_a_match_that_starts_at_a_window_names_nobody():
    match = people("conquest", players=3)
    at_rivals_window(match)
    message = Match(match.game, [None] * 3).message(None)
    assert message["deciding"] == [] and message["view"]["current_player"] is None


def test_a_refusal_changes_nothing_and_lists_no_rivals_moves():
    match = people("stellarsiege")
    advance(match, lambda match: match.message(match.waiting_for[0])["ticket"])
    (seat,) = match.waiting_for
    before, text, ticket = everything(match), first_move(match, seat), match.message(seat)["ticket"]
    for who, move, given, words in [
        (seat, text, ticket - 1, "latest message"),
        (seat, text, str(ticket), "whole number in the latest message"),
        (seat, "flip the table", ticket, "is not a move"),
        (seat, {"text": text}, None, "is not a move"),
        (1 - seat, text, None, f"^Seat {1 - seat} has nothing to decide now.$"),
    ]:
        with pytest.raises(IllegalMoveError, match=words):
            match.submit(who, move, ticket=given)
    for who in (2, -1, None, "0", True):
        with pytest.raises(OptionError, match="not a seat"):
            match.submit(who, text)
    for since in (-1, "3", None):
        with pytest.raises(OptionError, match=r"^since takes a number"):
            match.message(seat, since=since)
    assert everything(match) == before


def test_of_many_threads_with_one_ticket_only_one_is_heard():
    match = Match(duel(), [None, skirmish.HeuristicPlayer()])
    send(match)
    ticket = match.message(0)["ticket"]

    def click(_):
        try:
            match.submit(0, "pass", ticket=ticket)
        except IllegalMoveError:
            return False
        return True

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(click, range(32))) == 1
    assert match.message(0)["ticket"] == ticket + 1


def test_a_message_does_not_wait_for_a_player_that_is_thinking():
    thinking, go_on = threading.Event(), threading.Event()

    def slow(view, rng):
        thinking.set()
        assert go_on.wait(60)
        return view.legal_moves()[0]

    match = Match(duel(), [None, slow])
    before = everything(match)
    with ThreadPoolExecutor(1) as pool:
        sent = pool.submit(send, match)
        assert thinking.wait(60)
        during = everything(match)
        go_on.set()
        sent.result()
    assert during == before != everything(match)


@pytest.mark.parametrize("player", [lambda view, rng: 1 / 0, lambda view, rng: "deploy 3"])
def test_a_failing_player_is_no_refusal_and_changes_nothing(player):
    match = Match(skirmish.new_game(players=3, seed=1), [None, player, RandomPlayer()])
    before = everything(match)
    with pytest.raises(SiegekitError, match="seat 1 failed") as caught:
        send(match)
    assert not isinstance(caught.value, IllegalMoveError) and everything(match) == before
    match.resign(1)
    send(match)
    assert len(match.game.history) >= 3


def test_hooks_run_once_and_see_the_matchs_outcome(tmp_path):
    calls = []

    class Player(RandomPlayer):
        def start(self, view):
            calls.append(view.outcome)

        def finish(self, view):
            calls.append(view.outcome)

    match = Match(duel(), [None, Player()])
    send(match)
    match.resign(0)
    match.save(tmp_path / "over.json")
    assert everything(Match.load(tmp_path / "over.json", [None, Player()])) == everything(match)
    assert calls == [None, match.outcome]


def test_a_face_down_choice_stays_in_its_message_while_a_rival_is_at_a_window(tmp_path):
    match = Match(conquest.new_game(seed=26), [None, None])
    match.submit(1, "command 4")
    match.submit(0, "command 3")
    assert match.waiting_for == (0,) and match.message(0)["at_window"]
    match.save(tmp_path / "window.json")
    for each in (match, Match.load(tmp_path / "window.json", [None, None])):
        chosen = [each.message(seat)["chosen"] for seat in (0, 1, None)]
        assert [move and move["text"] for move in chosen] == [None, "command 4", None]


@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_resigning_ends_a_game_of_two_sides_or_of_one_seat(name, options):
    match = people(name, **options)
    teams = match.spec.teams
    match.resign(0)
    if len(teams) == 2 or teams == ((0,),):
        others = tuple(seat for team in teams if 0 not in team for seat in team)
        assert (match.outcome.winners, match.outcome.rewards[0] < 0, match.waiting_for) == (others, True, ())
        message = match.message(0, picture=True)
        assert message["view"]["is_over"] and message["view"]["outcome"]["reason"] == "resignation"
    else:
        assert match.outcome is None and 0 not in match.waiting_for
    for call in (match.resign, match.time_out, match.keep_passing):
        with pytest.raises(IllegalMoveError, match=r"is over|has resigned"):
            call(0)


def test_a_resigned_seat_plays_on_and_cannot_win():
    twin = skirmish.new_game(players=3, seed=2)
    idle = lambda view, rng: view.legal_moves()[0]  # noqa: E731
    assert siegekit.play(twin, [skirmish.HeuristicPlayer(), idle, idle]).winners == (0,)
    match = Match(skirmish.new_game(players=3, seed=2), [None, idle, idle])
    match.resign(0)
    scores = twin.outcome.scores
    assert match.game.history == twin.history
    assert match.outcome.winners == tuple(seat for seat in (1, 2) if scores[seat] == max(scores[1:]))
    assert match.outcome.rewards[0] < 0 and sum(match.outcome.rewards) == pytest.approx(0)
    assert match.message(None)["view"]["outcome"]["winners"] == list(match.outcome.winners)


@pytest.mark.parametrize(
    ("scores", "resigned", "winners"),
    [
        ((4, 1, 5, 12, 5, 0), {0, 3}, (1, 4)),
        ((8, 7, 5, 8, 3, 5), {0, 3}, (1, 2, 4, 5)),
        ((8, 6, 3, 8, 2, 3), {0, 1, 3}, (4,)),
    ],
)
def test_when_the_winning_team_has_resigned_the_others_compare_their_totals(scores, resigned, winners):
    game = conquest.new_game(seed=1, **conquest.PRESETS["teams-2v2v2"])
    assert game.spec.teams == ((0, 3), (1, 4), (2, 5))
    assert (
        outcome_of(ended(game, siegekit.Outcome((0, 3), scores, (), "terror")), resigned).winners == winners
    )


def test_three_winners_read_as_a_list():
    assert str(siegekit.Outcome((2, 4, 5), (0,), (), "terror")).startswith("Seats 2, 4 and 5 win")


def test_the_last_side_left_wins():
    match = people("skirmish", players=3)
    match.resign(2)
    match.resign(0)
    assert (match.outcome.winners, match.outcome.rewards) == ((1,), (-0.5, 1, -0.5))


def test_a_cooperative_game_is_won_without_whoever_left_and_lost_if_all_do():
    game = conquest.new_game(seed=1, players=2, mode="cooperative")
    won = ended(game, siegekit.Outcome((0, 1), (8, 8), (1.0, 1.0), "terror"))
    assert outcome_of(won, {0}) == siegekit.Outcome((1,), (8, 8), (-1.0, 1.0), "terror")
    assert outcome_of(game, {0}) is None
    assert outcome_of(game, {0, 1}).rewards == (-1, -1)


@pytest.mark.parametrize("name", siegekit.GAMES)
def test_a_timeout_passes_at_a_window_and_is_otherwise_the_heuristic(name):
    match = people(name, max_steps=50)
    twin, heuristic = match.game, game_module(name).HeuristicPlayer()
    while match.waiting_for:
        match.time_out(match.waiting_for[0])
    player = lambda view, rng: "pass" if view.prompt.optional else heuristic.choose(view, rng)  # noqa: E731
    siegekit.play(twin, [player] * twin.spec.num_players)
    assert match.game.history == twin.history


def test_a_late_timer_is_refused():
    match = Match(duel(), [None, RandomPlayer()])
    ticket = match.message(0)["ticket"]
    send(match)
    with pytest.raises(IllegalMoveError, match="latest message"):
        match.time_out(0, ticket=ticket)


def test_a_standing_pass_lasts_for_one_turn():
    def turn(match):
        view = match.game.public_view()
        return view.round, view.active_group

    def asks(match):
        return match.waiting_for == (1,) and match.message(1, since=10_000)["at_window"]

    def quiet(match):
        seat = match.waiting_for[0]
        match.submit(seat, "pass") if match.message(seat, since=10_000)["at_window"] else match.time_out(seat)

    match = people("conquest", players=3)
    while True:
        advance(match, asks, quiet)
        now, asked = turn(match), Match(match.game, [None] * 3)
        quiet(asked)
        advance(asked, lambda match, now=now: asks(match) or turn(match) != now, quiet)
        if turn(asked) == now:
            break
        quiet(match)
    match.keep_passing(1)
    assert match.message(1)["passing"] and not match.message(0)["passing"]
    advance(match, asks, quiet)
    assert turn(match) != now and not match.message(1)["passing"]
    assert match.game.history[: len(asked.game.history)] == asked.game.history


def test_a_standing_pass_can_be_taken_back_and_answers_only_windows():
    match = Match(duel(), [None, None])
    match.keep_passing(0)
    assert match.waiting_for == (0, 1) and match.message(0)["passing"]
    match.keep_passing(0, False)
    assert not match.message(0)["passing"]


def test_names_and_events():
    match = Match(duel(), [None, RandomPlayer()], names=["<b>Zoë", "007"])
    first = match.message(0)
    send(match)
    assert first["names"] == ["<b>Zoë", "007"] and match.message(None)["seat"] is None
    news = match.message(0, since=first["event_count"])["events"]
    assert news and first["events"] + news == [event.to_dict() for event in match.game.view(0).events]


@pytest.mark.parametrize(
    ("options", "players", "names", "words"),
    [
        ({}, [None], None, "list of 2 players"),
        ({}, [None, "bot"], None, "not a player"),
        ({}, [None, None], "ab", "list of 2 names"),
        ({}, [None, None], ["a", 2], "texts"),
        ({"log": False}, [None, None], None, "log=True"),
        ({"chance": "explicit"}, [None, None], None, "seeded"),
    ],
)
def test_bad_arguments_are_named(options, players, names, words):
    with pytest.raises(OptionError, match=words):
        Match(siegekit.new_game("stellarsiege", **options), players, names=names)


def test_a_message_says_what_each_move_does_to_its_seat_alone():
    game = siegekit.new_game("skirmish", seed=1)
    hand, match = game.view(0).hand, Match(game, [None] * 3)
    meanings = match.message(0)["meanings"]
    assert meanings.keys() == {f"commit {action.slug}" for action in hand}
    assert all(action.description in meanings[f"commit {action.slug}"] for action in hand)
    assert match.message(None)["meanings"] == {}
