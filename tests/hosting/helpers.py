import siegekit
from siegekit.hosting import Match


def people(name, **options):
    game = siegekit.new_game(name, seed=1, **options)
    return Match(game, [None] * game.spec.num_players)


def first_move(match, seat):
    return match.message(seat, since=10_000)["moves"][0]["text"]


def send(match):
    """The first seat that is asked makes some move, always the same for one position."""
    seat = match.waiting_for[0]
    message = match.message(seat, since=10_000)
    match.submit(seat, siegekit.Rng(message["ticket"]).choice(message["moves"])["text"])


def advance(match, until, move=send):
    while not until(match):
        move(match)


def everything(match):
    return {seat: match.message(seat) for seat in (*range(match.spec.num_players), None)}


def at_rivals_window(match):
    """Play until a move that all could see opens a rival's window. Gives the messages before it, and the rival."""
    while True:
        game, asked, public = match.game, match.waiting_for, match.message(None, since=10_000)["deciding"]
        send(match)
        (seat, *_) = match.waiting_for
        moved = match.game.public_view().events != game.public_view().events
        if public and moved and len(asked) == 1 and seat not in asked and match.message(seat)["at_window"]:
            return everything(Match(game, [None] * game.spec.num_players)), seat
