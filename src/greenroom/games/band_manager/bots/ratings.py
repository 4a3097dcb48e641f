"""Each level's fixed rating. scripts/ladder_ratings.py writes this file."""

RATINGS = {"beginner": 961, "casual": 1000, "skilled": 1146, "expert": 1355, "legend": 1393}
