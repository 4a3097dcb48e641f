"""One module for each game, whose `step` makes a move in the page."""
