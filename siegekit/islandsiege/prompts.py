"""The types of `view.prompt` in Island Siege."""

from siegekit.islandsiege.rules.attacking import OfferReinforcements
from siegekit.islandsiege.rules.building import PickFort, PickPlacement, PickRepair
from siegekit.islandsiege.rules.drawing import PickDiscard, PickGift, PickOpeningGift
from siegekit.islandsiege.rules.leadership import PickOrder
from siegekit.islandsiege.rules.losses import OfferShelter, PickShipToSink
from siegekit.islandsiege.rules.rolling import OfferDefenderReroll, PickReroll
from siegekit.islandsiege.rules.table import PickCubeToRemove
from siegekit.islandsiege.rules.triggers import OfferCashIn, PickBuildingToDemolish, PickSabotage, PickSailor
from siegekit.islandsiege.rules.turn import PickAction, PickColony
from siegekit.islandsiege.rules.waves import *
from siegekit.kernel.cards import CardPrompt

__all__ = [
    "CardPrompt",
    "OfferCashIn",
    "OfferDefenderReroll",
    "OfferReinforcements",
    "OfferShelter",
    "PickAction",
    "PickAttackColour",
    "PickBuildingToDemolish",
    "PickColony",
    "PickCubeToRemove",
    "PickDiscard",
    "PickFirstWaveCube",
    "PickFollowUp",
    "PickFort",
    "PickGift",
    "PickOpeningGift",
    "PickOrder",
    "PickPlacement",
    "PickRepair",
    "PickReroll",
    "PickSabotage",
    "PickSailor",
    "PickSecondWaveCube",
    "PickShipToSink",
]
