"""The expert: a careful evaluation, and a search to the end of its own turn."""
