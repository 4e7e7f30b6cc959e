"""The effect vocabulary of Earth Siege packs."""

from siegekit.earthsiege.content.vocabulary import Effect
from siegekit.earthsiege.rules.alien_bases import BuildAlienBase, Cloak, Detect, Survey
from siegekit.earthsiege.rules.alien_bot import BotAttack, BotLand, BotSpendResearch, BotStudy
from siegekit.earthsiege.rules.cards import *
from siegekit.earthsiege.rules.combat import AddStrength, PreventEvasion
from siegekit.earthsiege.rules.domination import Devastate, Dominate, RemoveDomination, Terraform
from siegekit.earthsiege.rules.forces import *
from siegekit.earthsiege.rules.human_bot import *
from siegekit.earthsiege.rules.instants import GainUses
from siegekit.earthsiege.rules.measures import KillAlienForce, ThreatAction
from siegekit.earthsiege.rules.money import GainDollars, LoseDollars, Spend
from siegekit.earthsiege.rules.movement import AssaultBase, Incursion, MoveForces
from siegekit.earthsiege.rules.performing import RegionEffect
from siegekit.earthsiege.rules.research import AlienResearch, BuyCombatCard, FreeResearch, HumanResearch
from siegekit.earthsiege.rules.resources import Abduct, Extract, GainAlloys, GainSamples, Harvest, TakeAlloy
from siegekit.earthsiege.rules.salvage import AddSalvage, DrawSalvage, TradeSalvage
from siegekit.earthsiege.rules.table import Table
from siegekit.earthsiege.rules.threat import *

__all__ = [
    "Abduct",
    "AddResistance",
    "AddSalvage",
    "AddStrength",
    "AddToOrbit",
    "AlienResearch",
    "Ascend",
    "AssaultBase",
    "BotAdvance",
    "BotAttack",
    "BotBuildBase",
    "BotExpose",
    "BotLand",
    "BotRecruit",
    "BotResearch",
    "BotSpendResearch",
    "BotStudy",
    "BotThreatAction",
    "BuildAlienBase",
    "BuildBase",
    "BuyCombatCard",
    "Cloak",
    "Clone",
    "DestroyHumanBase",
    "Detect",
    "Devastate",
    "Dominate",
    "DrawSalvage",
    "Effect",
    "ExpelDelegation",
    "Extract",
    "ForceDiscard",
    "Fortify",
    "FreeResearch",
    "GainAlloys",
    "GainCombatCard",
    "GainDollars",
    "GainSamples",
    "GainUses",
    "Harvest",
    "HumanResearch",
    "Incursion",
    "KillAlienForce",
    "KillHumanForce",
    "LandTroop",
    "LoseDollars",
    "MoveForces",
    "PlaceDelegation",
    "PlaceTroops",
    "PreventEvasion",
    "Promote",
    "RaiseThreat",
    "RecallLeader",
    "RegionEffect",
    "RemoveDomination",
    "ShuffleInAction",
    "ShuffleInCombat",
    "Spend",
    "Suppress",
    "Survey",
    "Table",
    "TakeAlloy",
    "Terraform",
    "ThreatAction",
    "TradeSalvage",
    "TrashAction",
]
