"""The TV: its screens between games, and each game's stage."""
