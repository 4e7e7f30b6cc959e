"""What a player knows, as fields, text, an array and a picture."""

from siegekit.stellarsiege.view.fields import View as View
