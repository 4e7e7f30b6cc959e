"""The cards, and the words that they are written in."""
