"""When the order of two effects can matter, so that an instant is offered inside an action only there."""

from attrs import evolve, frozen

from siegekit.earthsiege.content.vocabulary import Cost, Effect, Effects
from siegekit.kernel.base import remembered, stored_name
from siegekit.kernel.cards import AnyCondition, Cards, Quantity, records_in

ALIENS, RESERVE, HUMANS, BASES, RESOURCES, MONEY, UNREST, DOMINATION, CARDS, COMBAT = (
    1 << n for n in range(10)
)
"""Parts of the position. `ALIENS` are on the map, the `RESERVE` is in Orbit, and `UNREST` is Threat and its tokens."""
EVERYTHING = 2 * COMBAT - 1


@frozen
class Sway:
    """The parts of the position that a play depends on, adds to and takes from."""

    needs: int = 0
    gives: int = 0
    takes: int = 0

    def is_better_before(self, other: "Sway") -> bool:
        """Whether it may help `other`, or be hindered by it."""
        return bool(self.gives & other.needs or other.takes & self.needs)


REVEALING = Sway(ALIENS, HUMANS)
"""That of revealing a hidden Human base."""

_UNKNOWN = Sway(EVERYTHING, EVERYTHING, EVERYTHING)
_GROUPS = {
    "abduct extract": Sway(ALIENS | BASES, RESOURCES),
    "add-resistance place-delegation raise-threat": Sway(0, UNREST),
    "add-salvage shuffle-in-action shuffle-in-combat gain-combat-card force-discard": Sway(0, CARDS),
    "add-strength prevent-evasion": Sway(COMBAT),
    "add-to-orbit clone": Sway(0, RESERVE),
    "alien-research buy-combat-card": Sway(RESOURCES, RESERVE | CARDS, RESOURCES),
    "ascend": Sway(ALIENS | RESERVE, ALIENS | RESERVE),
    "assault-base": Sway(RESERVE | HUMANS, ALIENS, ALIENS),
    "build-alien-base": Sway(ALIENS, BASES),
    "build-base fortify": Sway(0, HUMANS),
    "cloak detect survey": Sway(BASES),
    "destroy-human-base kill-human-force": Sway(HUMANS, 0, HUMANS),
    "devastate": Sway(),
    "dominate terraform": Sway(ALIENS | BASES, DOMINATION | RESOURCES | UNREST),
    "expel-delegation": Sway(UNREST, 0, UNREST),
    "gain-dollars": Sway(0, MONEY),
    "gain-alloys gain-samples take-alloy": Sway(0, RESOURCES),
    "harvest": Sway(ALIENS | BASES, RESOURCES),
    "human-research free-research": Sway(MONEY, EVERYTHING, MONEY),
    "incursion land-troop": Sway(RESERVE, ALIENS, ALIENS),
    "lose-dollars": Sway(MONEY, 0, MONEY),
    "move-forces": Sway(HUMANS, HUMANS, HUMANS),
    "place-troops": Sway(0, HUMANS),
    "spend": Sway(MONEY | RESOURCES, 0, MONEY | RESOURCES),
    "promote": Sway(HUMANS, HUMANS),
    "recall-leader": Sway(ALIENS, RESERVE, ALIENS),
    "suppress": Sway(ALIENS | UNREST, 0, UNREST),
    "threat-action": Sway(UNREST | MONEY | BASES, UNREST | BASES, UNREST | MONEY | ALIENS | DOMINATION),
}
SWAYS = {name: sway for names, sway in _GROUPS.items() for name in names.split()}
"""By the effect's type. Any other, such as a user's, is taken to bear on everything."""


@remembered
def sway_of(effects: Effects) -> Sway:
    """That of several effects together, with their prices and all that is inside them or follows from them."""
    needs = gives = takes = 0
    for word in [word for effect in effects for word in records_in(effect)]:
        sway = _own_sway(word)
        needs, gives, takes = needs | sway.needs, gives | sway.gives, takes | sway.takes
    return Sway(needs, gives, takes)


def _own_sway(word: object) -> Sway:
    if isinstance(word, Cost):
        price = MONEY * (word.dollars > 0) | RESOURCES * (word.alloys + word.samples > 0)
        return Sway(price, 0, price)
    if isinstance(word, Quantity | AnyCondition):
        return Sway(EVERYTHING - COMBAT)
    if not isinstance(word, Effect):
        return _UNKNOWN if isinstance(word, Cards) else Sway()
    own = SWAYS.get(stored_name(type(word)), _UNKNOWN)
    needs = own.needs | HUMANS * (getattr(word, "where", "anywhere") != "anywhere")
    return Sway(needs & ~ALIENS if getattr(word, "anywhere", False) else needs, own.gives, own.takes)


@remembered
def bare(effect: Effect) -> Effect:
    """The effect without what follows from it."""
    return evolve(effect, then=(), otherwise=())
