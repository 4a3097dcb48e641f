"""Tests of rooms, and of the people who come back to them."""
