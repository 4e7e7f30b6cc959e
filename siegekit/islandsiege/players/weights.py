"""The numbers of Island Siege's heuristic."""

from attrs import frozen


@frozen(cache_hash=True)
class Weights:
    """Worth is counted in colonists placed. The defaults come from benchmarks/tune.py."""

    victory: float = 30.0
    """Stopping an opponent who is about to win. Reaching twenty coins counts half."""
    pace: float = 0.38
    """Each turn saved in emptying the imperial card."""
    coin: float = 0.29
    """A coin, halfway to twenty. Later ones count for more."""
    attack: float = 0.91
    """What the expected gains of an attack are multiplied by."""
    cube: float = 0.51
    """A cube gained, while the supply could not yet fill a wall."""
    spare_cube: float = 0.09
    """A cube gained after that."""
    razing: float = 5.8
    """Destroying a fort, apart from its colonists and buildings."""
    chipping: float = 0.77
    """The share of a fort's worth that counts for damage which only a later attack can finish."""
    order: float = 0.4
    """A ship's order that nothing else puts a worth on, such as plunder."""
    fort: float = 1.8
    """Building a fort."""
    only_fort: float = 0.4
    """The bonus for building one when we have none."""
    thin_wall: float = 14.0
    """The risk of a new fort with no cubes. Each cube takes off part of it."""
    open_wall: float = 0.55
    """The risk for each cube that first waves would take from a new fort."""
    ship: float = 0.28
    """Building a ship."""
    safe_at_sea: float = 1.2
    """Each colonist that a ship takes from a fort in great danger."""
    building: float = -0.11
    """Putting up a building."""
    building_risk: float = 3.0
    """How fast a building's abilities lose their worth with the danger to its fort."""
    free_result: float = 0.3
    """A building that adds a result to every attack."""
    colonizing_ban: float = 6.0
    """A building that stops the opponent from colonizing."""
    ability: float = 0.2
    """Any other ability of a building."""
    draw: float = 0.43
    """Drawing, with a fort in hand."""
    draw_for_forts: float = 0.98
    """Drawing, with none."""
    held_fort: float = 0.3
    """Each colonist space of a fort in hand."""
    held_hard_fort: float = 0.6
    """The bonus for one that costs its attackers dice or re-rolls."""
    held_building: float = 0.5
    """A building in hand, beside half the worth of its abilities."""
    held_ship: float = 0.5
    """A ship in hand."""
    held_cheap_ship: float = 0.3
    """The bonus for one that takes fewer than four colonists."""
