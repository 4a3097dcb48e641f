"""Dice and seat tiles."""
