"""Bebop's screens."""
