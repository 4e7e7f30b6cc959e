"""The rules of Island Siege, by chapter: the turn, its three actions, and what cards do when they act."""
