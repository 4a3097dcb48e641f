"""The bots' strength against their targets."""
