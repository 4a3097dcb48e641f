"""Turns the rows of many games into estimates, intervals and tests."""
