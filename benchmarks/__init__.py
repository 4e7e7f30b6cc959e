"""Measurements of speed and strength. They are run by hand, not by the tests."""
