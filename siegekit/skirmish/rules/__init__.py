"""The rules of Skirmish for Earth, by chapter."""
