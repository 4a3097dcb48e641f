"""Each level's fixed rating. scripts/ladder_ratings.py writes this file."""

RATINGS = {"beginner": 680, "casual": 1000, "skilled": 1126, "expert": 1262, "legend": 1394}
