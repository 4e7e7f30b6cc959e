"""A game in progress: its zones, agenda, state, spec and views."""
