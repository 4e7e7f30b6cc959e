"""What the rule tests of every game do at a table. Each game's `table.py` only sets positions and reads its own."""


def play(game, *moves):
    """Make moves, each given by its text or by the start of it up to a hyphen."""
    for text in moves:
        fitting = [move for move in game.legal_moves() if f"{move}-".startswith(f"{text}-")]
        game.step(fitting[0] if len(fitting) == 1 else text)
    return game


def spelled(short, *texts):
    """Move texts, with each word that is a key of `short` written out."""
    return [" ".join(short.get(word, word) for word in text.split()) for text in texts]


def offered(game, starting=""):
    """The texts of the legal moves, or of those that start so."""
    return {text for text in map(str, game.legal_moves()) if text.startswith(starting)}


def prompt(game):
    return game.view(game.current_player).prompt


def asked(game):
    """The name of the prompt's class."""
    return type(prompt(game)).__name__


def seen(game):
    return game.referee_view()


def happened(game, kind, seat=None):
    """The events of one kind, as a seat or else the referee saw them."""
    view = seen(game) if seat is None else game.view(seat)
    return [event for event in view.events if isinstance(event, kind)]


def named(entries, name):
    """The entry with this name or slug."""
    return next(entry for entry in entries if name in (entry.name, entry.slug))


def names(entries):
    return [entry.name for entry in entries]


def slugs(entries):
    return sorted(entry.slug for entry in entries)


def extended(module, effects=(), **sections):
    """A game's default pack, with these entries added or changed."""
    return module.load_content({"extends": "default", **sections}, effects=effects)
