"""Each level's fixed rating. scripts/ladder_ratings.py writes this file."""

RATINGS = {"beginner": 647, "casual": 1000, "skilled": 1020, "expert": 1053, "legend": 1111}
