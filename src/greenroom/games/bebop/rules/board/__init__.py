"""The festival ground: its hexes, seats and stages."""
