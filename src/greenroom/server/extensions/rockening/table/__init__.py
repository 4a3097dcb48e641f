"""What a game does with collections: the decks brought, the cards held, and trades."""
