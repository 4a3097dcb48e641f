"""Trains the networks of Bebop's legend. See __main__.py."""
