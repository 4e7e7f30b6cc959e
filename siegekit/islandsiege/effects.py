"""The abilities and orders of Island Siege's cards, and the three classes that new ones extend."""

from siegekit.islandsiege.content.abilities import *
from siegekit.islandsiege.content.vocabulary import BuildingAbility, FortAbility, Order
from siegekit.islandsiege.rules.leadership import AddResult, ExpelColonist, Plunder, SinkShip
from siegekit.islandsiege.rules.triggers import *

__all__ = [
    "Activity",
    "AddResult",
    "AllOrNone",
    "ArrestColonists",
    "BuildingAbility",
    "BuildingBonus",
    "BuyReroll",
    "CashInColonists",
    "DefenderPicks",
    "DefenderRerolls",
    "DemolishBuilding",
    "DenyReinforcements",
    "DestroyShip",
    "DiscardThirdCard",
    "ExpelColonist",
    "FewerDice",
    "FewerRerolls",
    "Forbid",
    "ForceDiscard",
    "FortAbility",
    "FreeResult",
    "LockDice",
    "Order",
    "Plunder",
    "SabotageSupply",
    "SalvageShips",
    "ScreenOthers",
    "SeeHand",
    "ShelterColonists",
    "SilenceBuildings",
    "SilenceShips",
    "SinkShip",
    "StrandSailor",
    "TaxBuilds",
]
