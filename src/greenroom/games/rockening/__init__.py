"""Song Fight! The Rockening."""
