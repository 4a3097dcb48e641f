"""A person's cards, deck and promises, between games."""
