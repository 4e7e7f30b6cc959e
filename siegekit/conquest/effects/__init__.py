"""The vocabulary of cards and powers. A pack names each word in lower case: `GainMenace` is `gain-menace`."""

from siegekit.conquest.content.traits import *
from siegekit.conquest.content.vocabulary import Condition, Effect, Gain, Trait
from siegekit.conquest.effects.board import *
from siegekit.conquest.effects.cards import *
from siegekit.conquest.effects.combat import AddResistance, Boost, Borrow, Defeat, Dismiss, Reroll
from siegekit.conquest.effects.table import Table
from siegekit.conquest.effects.tokens import *

__all__ = [
    "ActionPoints",
    "AddResistance",
    "AdvanceTech",
    "AlienAbility",
    "BarrageProof",
    "Boost",
    "Borrow",
    "Cancel",
    "Condition",
    "Defeat",
    "Demolish",
    "DiscardEvents",
    "Dismiss",
    "DrawEvents",
    "DrawSpaceStuff",
    "DrawTech",
    "Effect",
    "Gain",
    "GainActions",
    "GainMenace",
    "GainTerror",
    "Intelligence",
    "Liberate",
    "LoseActions",
    "LoseAlien",
    "LoseMenace",
    "PlaceCounter",
    "PlaceShip",
    "Rally",
    "ReadySpaceStuff",
    "RefillHand",
    "Reinforce",
    "Reroll",
    "ReshuffleEvents",
    "ResistanceAbility",
    "ResistanceStrength",
    "Scout",
    "SeizeInitiative",
    "Shielded",
    "StealSpaceStuff",
    "Strafe",
    "Strength",
    "Table",
    "Teleport",
    "Trait",
    "Whenever",
]
