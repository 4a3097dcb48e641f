"""Measures of a game's balance, with their statistics and words. The lab and the workshop share them."""
