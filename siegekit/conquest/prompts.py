"""The types of `view.prompt` in Conquest. Each has the `seat` asked and the `group` that it decides for.

A `CardPrompt` calls that group its `party`.
"""

from siegekit.conquest.content.keywords import Moment
from siegekit.conquest.effects.aimed import ChooseTarget
from siegekit.conquest.effects.board import ChooseDestination, ChooseStrafed, ChooseTraveller
from siegekit.conquest.effects.cards import ChooseHolder
from siegekit.conquest.effects.tokens import ChooseReinforcement
from siegekit.conquest.rules.aliens import ChooseCasualty
from siegekit.conquest.rules.battles import ChooseCounter, StayOrEscape
from siegekit.conquest.rules.interplay import ChooseSubject, ChooseSurprise, DirectCaptain, Respond
from siegekit.conquest.rules.locations import ClaimConquest, ClaimFactory
from siegekit.conquest.rules.rounds import ChooseCommand, OfferRecovery, OfferReroll
from siegekit.conquest.rules.turn import Act, ActForFree, ChooseEncounter, ChooseRival, DiscardEvent
from siegekit.kernel.cards import CardPrompt

__all__ = [
    "Act",
    "ActForFree",
    "CardPrompt",
    "ChooseCasualty",
    "ChooseCommand",
    "ChooseCounter",
    "ChooseDestination",
    "ChooseEncounter",
    "ChooseHolder",
    "ChooseReinforcement",
    "ChooseRival",
    "ChooseStrafed",
    "ChooseSubject",
    "ChooseSurprise",
    "ChooseTarget",
    "ChooseTraveller",
    "ClaimConquest",
    "ClaimFactory",
    "DirectCaptain",
    "DiscardEvent",
    "Moment",
    "OfferRecovery",
    "OfferReroll",
    "Respond",
    "StayOrEscape",
]
