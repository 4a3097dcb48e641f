"""A person's record: their results, their rating, and the mistakes that their reviews find."""
