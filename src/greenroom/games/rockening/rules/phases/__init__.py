"""One module for each phase of the game."""
