"""What takes the place of a word that could not be read, so that the words around it can still be checked.

A pack that holds one is refused, so none is ever played.
"""

from typing import ClassVar

from attrs import frozen

from siegekit.kernel.cards.terms import AnyCondition, AnyEffect, Cards, Quantity, Who


@frozen
class _BlankEffect(AnyEffect):
    _is_price: ClassVar[bool] = True


@frozen
class _BlankCondition(AnyCondition):
    pass


@frozen
class _BlankAmount(Quantity):
    pass


@frozen
class _BlankGroup(Who):
    pass


@frozen
class _BlankCards(Cards):
    pass


def is_blank(record: object) -> bool:
    """Whether it stands for a word that could not be read."""
    return type(record).__module__ == __name__
