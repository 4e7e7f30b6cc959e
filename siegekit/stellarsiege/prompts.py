"""The types of `view.prompt` in Stellar Siege."""

from siegekit.stellarsiege.rules.deploying import OfferPlanet
from siegekit.stellarsiege.rules.hands import PickDiscard
from siegekit.stellarsiege.rules.officers import PickExtraAlien, PickLanding, PickPull
from siegekit.stellarsiege.rules.planets import *
from siegekit.stellarsiege.rules.soldiers import Declare, PickNumber
from siegekit.stellarsiege.rules.turn import OfferDropout, PickAlien, PickOwnAdjustment

__all__ = [
    "Declare",
    "OfferDropout",
    "OfferPlanet",
    "PickAlien",
    "PickDiscard",
    "PickEnemyAdjustment",
    "PickExtraAlien",
    "PickFreeDiscard",
    "PickGift",
    "PickLanding",
    "PickMove",
    "PickNumber",
    "PickOwnAdjustment",
    "PickPull",
    "PickSoldier",
    "PickSwitch",
]
