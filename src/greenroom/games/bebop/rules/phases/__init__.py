"""What happens in each phase of the game. `flow` picks the handler for an action."""
