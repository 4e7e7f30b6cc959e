"""The abilities and orders of Island Siege's cards, and the classes that new ones extend."""

from siegekit.islandsiege.content.abilities import *
from siegekit.islandsiege.content.vocabulary import BuildingAbility, Condition, Effect, FortAbility, Order
from siegekit.islandsiege.rules.leadership import AddResult, ExpelColonist, Plunder, SinkShip
from siegekit.islandsiege.rules.table import Table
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
    "Condition",
    "DefenderPicks",
    "DefenderRerolls",
    "DemolishBuilding",
    "DenyReinforcements",
    "DestroyShip",
    "DiscardThirdCard",
    "Effect",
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
    "Table",
    "TaxBuilds",
]
