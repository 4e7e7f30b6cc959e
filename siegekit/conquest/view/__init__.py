"""What a player knows, and its forms: text, an array and a picture."""

from siegekit.conquest.view.fields import View as View
