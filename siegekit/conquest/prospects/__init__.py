"""How battles are likely to go, what each group can reach, and so who is winning."""

from siegekit.conquest.prospects.estimate import evaluate as evaluate
