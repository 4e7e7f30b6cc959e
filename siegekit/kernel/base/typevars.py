"""Type variables with defaults, so that a bare `Spec` is a whole annotation. Python 3.11 cannot run those."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    OptionsT = TypeVar("OptionsT", default=Any)
    ContentT = TypeVar("ContentT", default=Any)
else:
    from typing import TypeVar

    OptionsT = TypeVar("OptionsT")
    ContentT = TypeVar("ContentT")
