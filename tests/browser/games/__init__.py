"""Tests of each game's own screens."""
