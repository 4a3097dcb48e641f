"""The routes below `/api/rockening`."""
