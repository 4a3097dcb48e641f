"""Each level's fixed rating. scripts/ladder_ratings.py writes this file."""

RATINGS = {"beginner": 353, "casual": 1000, "skilled": 1136, "expert": 1296, "legend": 1589}
