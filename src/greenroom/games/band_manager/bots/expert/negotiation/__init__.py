"""The expert while a band is assembled, as manager and as guest."""
