"""The types of `alien.effect` and `planet.effect` in Stellar Siege."""

from siegekit.stellarsiege.rules.officers import *
from siegekit.stellarsiege.rules.planets import *
from siegekit.stellarsiege.rules.soldiers import InvertSoldier, RedirectSoldier, Soldier, SpreadSoldier

__all__ = [
    "ActivateAnyPlanet",
    "AdjustEnemyValue",
    "AdjustOwnValue",
    "DeployAnother",
    "DeployAnywhere",
    "DiscardFreely",
    "DisplaceEnemy",
    "DropOut",
    "ForceRandomAlien",
    "GiveAliens",
    "InvertSoldier",
    "PullNeighbour",
    "RedirectSoldier",
    "RelocateDeployed",
    "ReshuffleHand",
    "ShieldFromSoldiers",
    "SilencePlanets",
    "Soldier",
    "SpreadSoldier",
    "SwitchForces",
    "TriggerSoldier",
]
