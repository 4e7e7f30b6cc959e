"""The types of `view.prompt` in Stellar Siege."""

from siegekit.kernel.cards import CardPrompt
from siegekit.stellarsiege.rules.cards import OfferEarlyDropout
from siegekit.stellarsiege.rules.deploying import OfferPlanet
from siegekit.stellarsiege.rules.forces import PickWithdrawal
from siegekit.stellarsiege.rules.hands import PickDiscard
from siegekit.stellarsiege.rules.officers import PickExtraAlien, PickLanding, PickPull
from siegekit.stellarsiege.rules.planets import *
from siegekit.stellarsiege.rules.soldiers import Declare, PickNumber
from siegekit.stellarsiege.rules.turn import OfferDropout, PickAlien, PickOwnAdjustment

__all__ = [
    "CardPrompt",
    "Declare",
    "OfferDropout",
    "OfferEarlyDropout",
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
    "PickWithdrawal",
]
