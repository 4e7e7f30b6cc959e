"""`python -m siegekit`."""

import sys

from siegekit.cli import main

if __name__ == "__main__":
    sys.exit(main())
