"""The types of `view.prompt` in Skirmish for Earth."""

from siegekit.skirmish.rules.bidding import Bid, PickAction
from siegekit.skirmish.rules.hands import PickDiscard
from siegekit.skirmish.rules.table import PickRival

__all__ = ["Bid", "PickAction", "PickDiscard", "PickRival"]
