"""What knows no table: errors, the random stream, words and values."""

from siegekit.kernel.base.caching import remembered as remembered
from siegekit.kernel.base.deferring import deferred as deferred
from siegekit.kernel.base.errors import (
    ContentError as ContentError,
    OptionError as OptionError,
    brief as brief,
    did_you_mean as did_you_mean,
)
from siegekit.kernel.base.names import slug as slug, stored_name as stored_name
from siegekit.kernel.base.recycling import Recycled as Recycled
from siegekit.kernel.base.rng import Rng as Rng
from siegekit.kernel.base.values import Interned as Interned
from siegekit.kernel.base.words import (
    capitalised as capitalised,
    counted as counted,
    listing as listing,
    tally as tally,
    wrapped as wrapped,
)
