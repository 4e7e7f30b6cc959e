"""The printed figures and words."""

FLAGS = ("Blue", "Orange", "Green", "Pink", "Yellow")
HAND_SIZE = 4
STARTING_SHIPS = 6
X_COSTS = range(7)
MOST_ROUNDS = 100
