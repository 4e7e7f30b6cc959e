"""What a player knows, and its text, array and picture."""

from siegekit.islandsiege.view.fields import View as View
