"""The types of `view.prompt` in Earth Siege."""

from siegekit.earthsiege.rules.alien_bases import *
from siegekit.earthsiege.rules.cards import DiscardActions, TrashCard
from siegekit.earthsiege.rules.casualties import AssignHits
from siegekit.earthsiege.rules.combat import AddBase, Declare, MayEvade, PickCombatCard
from siegekit.earthsiege.rules.crises import PickEvent
from siegekit.earthsiege.rules.forces import PickRecalled
from siegekit.earthsiege.rules.instants import React
from siegekit.earthsiege.rules.measures import AimMissile, PickMeasure, PickNuked, PickVictim
from siegekit.earthsiege.rules.money import PaySamples
from siegekit.earthsiege.rules.movement import MoveAliens, MoveHumans
from siegekit.earthsiege.rules.performing import Interject, PickRegion
from siegekit.earthsiege.rules.pieces import Relocate, TurnForce
from siegekit.earthsiege.rules.research import BuyTechnology, InvestDollars, PickMod
from siegekit.earthsiege.rules.resources import ExtractResource, RestockRegion, TakeResource
from siegekit.earthsiege.rules.salvage import BaseReward, PickTrade, SellSalvage
from siegekit.earthsiege.rules.setup import PickOrigin
from siegekit.earthsiege.rules.turns import KeepCard, PickCombat, PlayInstants, TakeAction
from siegekit.kernel.cards import CardPrompt

__all__ = [
    "AddBase",
    "AimMissile",
    "AssignHits",
    "BaseReward",
    "BuyTechnology",
    "CardPrompt",
    "Declare",
    "DiscardActions",
    "DiscardShown",
    "Dismantle",
    "ExtractResource",
    "Interject",
    "InvestDollars",
    "KeepCard",
    "MayEvade",
    "MoveAliens",
    "MoveDetection",
    "MoveHumans",
    "Occupy",
    "PaySamples",
    "PickAbility",
    "PickCloaked",
    "PickCombat",
    "PickCombatCard",
    "PickEvent",
    "PickHiddenBase",
    "PickMeasure",
    "PickMod",
    "PickNuked",
    "PickOrigin",
    "PickRecalled",
    "PickRegion",
    "PickTrade",
    "PickVictim",
    "PlayInstants",
    "React",
    "Relocate",
    "RestockRegion",
    "SellSalvage",
    "ShowCards",
    "TakeAction",
    "TakeResource",
    "TrashCard",
    "TurnForce",
]
