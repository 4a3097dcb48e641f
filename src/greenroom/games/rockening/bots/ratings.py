"""Each level's fixed rating. scripts/ladder_ratings.py writes this file."""

RATINGS = {"beginner": 644, "casual": 1000, "skilled": 1021, "expert": 1057, "legend": 1083}
