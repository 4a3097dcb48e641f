"""What a table tells each client: whole states, and patches to them."""
