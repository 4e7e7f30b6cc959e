"""What a player knows, as fields, text, an array and a picture."""

from siegekit.skirmish.view.fields import View as View
