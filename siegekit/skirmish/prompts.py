"""The types of `view.prompt` in Skirmish for Earth."""

from siegekit.kernel.cards import CardPrompt
from siegekit.skirmish.rules.bidding import Bid, PickAction
from siegekit.skirmish.rules.hands import PickDiscard
from siegekit.skirmish.rules.table import PickRival

__all__ = ["Bid", "CardPrompt", "PickAction", "PickDiscard", "PickRival"]
