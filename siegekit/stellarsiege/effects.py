"""The types of `alien.effect` and `planet.effect` in Stellar Siege, and the bases of your own."""

from siegekit.stellarsiege.content.vocabulary import Condition, Effect
from siegekit.stellarsiege.rules.forces import Redeploy, Reinforce, Withdraw
from siegekit.stellarsiege.rules.officers import *
from siegekit.stellarsiege.rules.planets import *
from siegekit.stellarsiege.rules.soldiers import InvertSoldier, RedirectSoldier, Soldier, SpreadSoldier
from siegekit.stellarsiege.rules.table import Table

__all__ = [
    "ActivateAnyPlanet",
    "AdjustEnemyValue",
    "AdjustOwnValue",
    "Condition",
    "DeployAnother",
    "DeployAnywhere",
    "DiscardFreely",
    "DisplaceEnemy",
    "DropOut",
    "Effect",
    "ForceRandomAlien",
    "GiveAliens",
    "InvertSoldier",
    "PullNeighbour",
    "Redeploy",
    "RedirectSoldier",
    "Reinforce",
    "RelocateDeployed",
    "ReshuffleHand",
    "ShieldFromSoldiers",
    "SilencePlanets",
    "Soldier",
    "SpreadSoldier",
    "SwitchForces",
    "Table",
    "TriggerSoldier",
    "Withdraw",
]
