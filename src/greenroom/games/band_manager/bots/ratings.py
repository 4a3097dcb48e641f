"""Each level's fixed rating. scripts/ladder_ratings.py writes this file."""

RATINGS = {"beginner": 1000, "casual": 1000, "skilled": 1146, "expert": 1355}
