"""A trained policy as an ordinary player."""

from collections.abc import Callable
from typing import TYPE_CHECKING, SupportsIndex

from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.view import AnyView

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class PolicyPlayer:
    """Plays the move id that `policy(view.to_array(), view.legal_mask())` returns.

    Given the `fingerprint` of the spec that the policy was trained on, it refuses to play any other,
    where the same ids and array places might mean something else.
    """

    def __init__(
        self,
        policy: "Callable[[NDArray[np.float32], NDArray[np.int8]], SupportsIndex]",
        *,
        fingerprint: str | None = None,
    ) -> None:
        if not callable(policy):
            raise OptionError(f"A policy is a function of an observation and a mask, not {brief(policy)}.")
        self._policy = policy
        self._fingerprint = fingerprint

    def choose(self, view: AnyView, rng: Rng) -> SupportsIndex:
        """The policy's move."""
        if self._fingerprint not in (None, view.spec.fingerprint):
            raise OptionError(
                f"This policy was trained on fingerprint {self._fingerprint}, but {view.spec!r} has"
                f" {view.spec.fingerprint}. Use the rules version, options and pack that it was trained on."
            )
        return self._policy(view.to_array(), view.legal_mask())

    def __repr__(self) -> str:
        return f"PolicyPlayer({getattr(self._policy, '__name__', type(self._policy).__name__)})"
