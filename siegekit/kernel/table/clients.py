"""The static facts of a game, as a client gets them."""

from typing import Any

from siegekit.kernel.formats.plain import plain
from siegekit.kernel.packs import pack_to_dict
from siegekit.kernel.table.game import start
from siegekit.kernel.table.spec import Spec


def spec_data(spec: Spec[Any, Any]) -> dict[str, Any]:
    """The seats, options, cards and board, ready for JSON."""
    pack = pack_to_dict(spec.content)
    cards = {
        section: [
            {**data, "slug": entry.slug, "description": entry.description}
            for entry, data in zip(entries, pack[section], strict=True)
        ]
        for section, entries in spec.content.sections().items()
    }
    return {
        "game": spec.name,
        "fingerprint": spec.fingerprint,
        "num_players": spec.num_players,
        "seat_names": plain(spec.seat_names),
        "teams": plain(spec.teams),
        "options": plain(spec._given()),
        "max_steps": spec.max_steps,
        "cards": cards,
        "board": plain([*start(spec, 0, False).public_view()._board()]),
    }
