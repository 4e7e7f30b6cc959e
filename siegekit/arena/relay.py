"""Sending one seat's views of one game to another process, with each event only once."""

from typing import TypeAlias

from siegekit.kernel.base.converting import Json
from siegekit.kernel.formats.stored import stored_writer
from siegekit.kernel.storage.codec import decoder
from siegekit.kernel.table.backstage import state_of
from siegekit.kernel.table.events import Chain, Event
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.view import AnyView, GameView

Packet: TypeAlias = AnyView | tuple[AnyGame, int, Json, Json]
"""A view with no events. Or a sample of one, its seat, and the new events as that seat and an onlooker saw them."""


class Sender:
    """The arena's end. A packet is drawn from the view alone, so it holds nothing that the seat does not know."""

    def __init__(self, seat: int) -> None:
        self._seat, self._sent = seat, 0

    def pack(self, view: AnyView) -> Packet:
        """What the receiver lacks of `view`."""
        own = view.events_since(self._sent)
        if not own and not self._sent:
            return view
        world, items = GameView.sample(view, 0), stored_writer(view.spec.content).items
        public = world.public_view().events_since(self._sent)
        self._sent += len(own)
        return world.clone(log=False), self._seat, items(own), items(public)


class Receiver:
    """The player's end."""

    def __init__(self) -> None:
        self._log: Chain = ()
        self._glimpses: Chain = ()
        self._count = 0

    def unpack(self, packet: Packet) -> AnyView:
        """The view that was packed."""
        if not isinstance(packet, tuple):
            return packet
        world, seat, *news = packet
        own, public = (decoder(world.spec).decode(list[Event], events, "events") for events in news)
        for seen, shown in zip(own, public, strict=True):
            self._log = (shown, self._log)
            if seen != shown:
                self._glimpses = ((self._count, seen), self._glimpses)
            self._count += 1
        state = state_of(world)
        state.log, state.event_count = self._log, self._count
        state.glimpses = [
            self._glimpses if each == seat else () for each in range(world.spec.num_players + 2)
        ]
        return world.view(seat)
