"""The numbers of Stellar Siege's heuristic."""

from attrs import frozen


@frozen
class Weights:
    """Worth is counted in planets. The defaults come from benchmarks/tune.py."""

    doubt: float = 0.52
    """The lead in aliens that holds a planet fairly safely in the last round."""
    doubt_per_round: float = 0.13
    """What each round still to come adds to that lead."""
    own_landing: float = 0.52
    """How far the planet that our hand points to counts, with the enemy moving in between."""
    enemy_landing: float = 0.68
    """How far the planet that the enemy's hand points to counts."""
    own_hand: float = 0.019
    """Each alien in our hand as the next turn starts."""
    enemy_hand: float = -0.02
    """Each alien in the enemy's hand as its next turn starts."""
    switching: float = 1.1
    """How far the best switch counts, for a side that is to land where forces trade places."""
    relocating: float = 1.2
    """How far the best planet counts, for a side that is to land where its alien may move on."""
    displacing: float = 1.2
    """How far a swing of two counts, for a side that is to land where it may move an enemy away."""
    doubling: float = 0.28
    """The bonus for deploying a second alien."""
    nuisance: float = 0.057
    """An effect that merely hinders the enemy."""
    keep_soldier: float = 0.035
    """A Soldier left in hand."""
    keep_officer: float = 0.53
    """An ordinary Officer left in hand, such as a Mover."""
    keep_rare_officer: float = 0.094
    """An alien left in hand that deploys anywhere, deploys another or activates any planet."""
