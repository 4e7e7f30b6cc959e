"""A game in progress: its zones, agenda, state, spec and views."""

from siegekit.kernel.table.agenda import (
    pass_over as pass_over,
    run_to_decision as run_to_decision,
    waiting_decision as waiting_decision,
)
from siegekit.kernel.table.backstage import state_of as state_of
from siegekit.kernel.table.decks import Deck as Deck
from siegekit.kernel.table.describing import (
    NO_CARDS as NO_CARDS,
    THE_REST as THE_REST,
    Cards as Cards,
    GamePosition as GamePosition,
    Note as Note,
    Seen as Seen,
)
from siegekit.kernel.table.game import resume as resume
from siegekit.kernel.table.laying import Laying as Laying
from siegekit.kernel.table.options import checks_options as checks_options, entry_named as entry_named
from siegekit.kernel.table.polling import Polling as Polling
from siegekit.kernel.table.seats import clockwise as clockwise, expected_rewards as expected_rewards
from siegekit.kernel.table.state import AnyState as AnyState
from siegekit.kernel.table.zones import Stock as Stock
