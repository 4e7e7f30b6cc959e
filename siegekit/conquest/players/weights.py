"""The heuristic's numbers."""

from attrs import frozen


@frozen
class Weights:
    """Worths are in Terror."""

    alien: float = 0.32
    """An alien on the board: about the action points that bring a destroyed one back to the front."""
    action: float = 0.29
    """An action point."""
    menace: float = 0.2
    """A first Menace token."""
    surplus: float = 0.47
    """How fast each further token loses its worth."""
    event: float = 0.045
    """An Event in hand: little, because a hand is refilled every turn."""
    lasting: float = 1.1
    """A Space Stuff card, or a trait that lasts."""
    reward: float = 0.34
    """What a location gives its conqueror besides Terror."""
    exploring: float = 0.93
    """Multiplies what an empty space promises."""
    objective: float = 1.05
    """Multiplies what an objective promises."""
    march: float = 0.01
    """Each step that an alien takes towards an objective that still resists."""
    theft: float = 0.88
    """Multiplies the loss of a rival whose marker is taken."""
    kill: float = 0.26
    """A rival's alien destroyed."""
    counter: float = 0.12
    """A counter defeated."""
    finish: float = 2.6
    """Added for a battle that would win the game."""
    guard: float = 0.43
    """Multiplies the Terror that a guard would save from a rival close by."""
    barrage: float = 1.5
    """Multiplies the aliens that a Barrage would destroy in the Resistance phase."""
    overhead: float = 2.3
    """Added to a plan's cost in action points, so that a large gain is not passed over for a small cheap one."""
    patience: float = 0.32
    """Multiplies a plan that needs more action points than are left."""
    landing: float = 0.15
    """Landing an alien that has no battle to join yet."""
    nerve: float = 0.05
    """Added for fighting on, in place of escaping."""
    combat: float = 1.05
    """Multiplies what a combat card gains by turning a round."""
    spite: float = 1.0
    """Multiplies the harm that a card does a rival."""
    discard: float = 0.6
    """An Event worth less than this is discarded."""
    factory: float = 1.0
    """A terror factory."""
    thrift: float = 0.12
    """Each action point of a Command counter, if it is kept for later."""
    initiative: float = 0.33
    """Multiplies the Terror that hangs on going first."""
