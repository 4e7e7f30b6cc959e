"""A trained policy as an ordinary player."""

from collections.abc import Callable
from typing import TYPE_CHECKING, SupportsIndex

from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.view import AnyView

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def check_fingerprint(trained_on: str | None, spec: Spec) -> None:
    """Refuse a spec that has `trained_on` as neither of its fingerprints."""
    if trained_on not in (None, spec.fingerprint) and trained_on != spec.layout_fingerprint:
        raise OptionError(
            f"This policy was trained on fingerprint {trained_on}, but {spec!r} has {spec.fingerprint} and the"
            f" layout {spec.layout_fingerprint}. Use the rules version, options and pack that it was trained on."
        )


class PolicyPlayer:
    """Plays the move id that `policy(view.to_array(), view.legal_mask())` returns.

    Given the `fingerprint` of the spec that the policy was trained on, it refuses to play any other.
    Given that spec's `layout_fingerprint`, it refuses only those whose move ids or array places differ.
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
        check_fingerprint(self._fingerprint, view.spec)
        return self._policy(view.to_array(), view.legal_mask())

    def __repr__(self) -> str:
        return f"PolicyPlayer({getattr(self._policy, '__name__', type(self._policy).__name__)})"
