"""A few cards are searched sooner than a set of them is made."""


def _thinned(known: "Cards", times: int) -> "Cards":
    if len(known) <= times:
        return ()
    for _ in range(times):
        known = tuple([card for at, card in enumerate(known) if known.index(card) < at])
    return known
