"""Bebop's bots."""
