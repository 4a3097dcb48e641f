"""The values that a table's state is made of."""
