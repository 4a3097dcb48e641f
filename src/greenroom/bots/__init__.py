"""What the bots of all games have in common."""
