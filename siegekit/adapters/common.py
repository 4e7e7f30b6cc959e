"""What the adapters share."""

import numpy as np
from numpy.typing import NDArray

from siegekit.adapters.frames import frame_of
from siegekit.games import GameRef, new_game
from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.view import AnyView

RENDER_MODES = ("ansi", "human", "rgb_array")
NOT_RESET = "This environment has no game yet: call reset() first."


def checked_spec(name: GameRef, options: dict[str, object], log: bool) -> Spec:
    """The spec of an environment's games."""
    if "seed" in options:
        raise OptionError("An environment plays many games, so its seed goes to reset(seed=...).")
    return new_game(name, seed=0, log=log, **options).spec


def array_size(spec: Spec) -> int:
    """The length of `view.to_array()`."""
    return sum(part.stop - part.start for part in spec.array_layout.values())


def checked_render_mode(mode: str | None) -> str | None:
    """`mode`, if it is one that we offer."""
    if mode is not None and mode not in RENDER_MODES:
        raise OptionError(
            f"Option 'render_mode' takes 'ansi', 'human', 'rgb_array' or None, not {brief(mode)}."
        )
    return mode


def rendered(view: AnyView, mode: str | None) -> str | NDArray[np.uint8] | None:
    """Return the table as text in `ansi` mode or as pixels in `rgb_array` mode, or print it in `human` mode."""
    if mode == "rgb_array":
        return frame_of(view)
    if mode == "human":
        print(view, end="\n\n")
    return str(view) if mode == "ansi" else None
