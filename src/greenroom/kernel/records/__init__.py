"""Records: a match's moves as JSON, and the match rebuilt from them."""
