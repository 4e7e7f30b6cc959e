"""The `siegekit` command. docs/cli.md describes it."""

from siegekit.cli.program import main

__all__ = ["main"]
