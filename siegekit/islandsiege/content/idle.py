"""Words that can do nothing where they stand, as they need an attack at a stage that it is never in there."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from siegekit.islandsiege.content import occasions
from siegekit.islandsiege.content.entries import Building, Fort, Ship
from siegekit.kernel import Fault
from siegekit.kernel.base import stored_name
from siegekit.kernel.cards import Whenever, records_in

if TYPE_CHECKING:
    from siegekit.islandsiege.content.pack import Content

_STAGES: dict[type, tuple[str, ...]] = {
    occasions.LaunchAttack: ("declared",),
    occasions.SufferAttack: ("declared",),
    occasions.LoseCard: ("declared", "rolled"),
    occasions.ScoreCoins: ("declared", "rolled"),
}
"""The stages that an attack may be in as each event happens."""
_ADVICE = {
    "declared": "needs an attack that is about to be rolled: wait for 'launch-attack' or 'suffer-attack'",
    "rolled": "needs dice that have been rolled: make it a ship's 'order'",
}


def idle_words(content: "Content") -> Iterator[Fault]:
    """Each word among a card's `effects` whose `_stage` never comes with them."""
    for section, entries in content.sections().items():
        for entry in entries:
            for effect in entry.effects if isinstance(entry, (Fort, Building, Ship)) else ():
                stages = _STAGES.get(type(effect.event), ()) if isinstance(effect, Whenever) else ()
                for word in records_in(effect):
                    stage: str = getattr(word, "_stage", "")
                    if stage and stage not in stages:
                        yield Fault(f"'{stored_name(type(word))}' {_ADVICE[stage]}", section, entry.name)
