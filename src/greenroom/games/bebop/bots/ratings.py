"""Each level's fixed rating. scripts/ladder_ratings.py writes this file."""

RATINGS = {"beginner": 393, "casual": 1000, "skilled": 1235, "expert": 1269, "legend": 1549}
