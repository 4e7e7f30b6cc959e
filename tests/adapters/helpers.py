"""What the adapters' tests share."""

import copy
import pickle

import pytest

COPIES = [
    pytest.param(copy.copy, id="copy"),
    pytest.param(copy.deepcopy, id="deepcopy"),
    pytest.param(lambda thing: pickle.loads(pickle.dumps(thing)), id="pickle"),
]


def pick(mask, rng):
    """A random action that `mask` allows."""
    return rng.choice(mask.nonzero()[0])
