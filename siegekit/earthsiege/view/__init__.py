"""What a seat sees."""

from siegekit.earthsiege.view.fields import View as View
