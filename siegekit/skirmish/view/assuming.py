"""Checking the face-down Actions that a player suspects its rivals of."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from siegekit.kernel.base import OptionError, brief
from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.content.keywords import FLAGS

if TYPE_CHECKING:
    from siegekit.skirmish.view.fields import View


def check(view: "View", face_down: Mapping[int, Action]) -> None:
    """Refuse what does not fit the viewer's knowledge."""
    if not isinstance(face_down, Mapping):
        raise OptionError(f"'face_down' takes a dict from seats to Actions, not {brief(face_down)}.")
    played, covered, unseen = view.played, view.face_down, view.unseen
    for seat, action in face_down.items():
        if type(seat) is not int or not 0 <= seat < len(played) or not covered[seat] or played[seat]:
            raise OptionError(f"Seat {brief(seat)} has no face-down Action that is hidden from this view.")
        if not isinstance(action, Action):
            raise OptionError(f"{FLAGS[seat]} cannot hold {brief(action)}: give an Action from view.unseen.")
        if list(face_down.values()).count(action) > unseen.count(action):
            raise OptionError(f"Too few copies of {action} are unseen for {FLAGS[seat]} to have played one.")
