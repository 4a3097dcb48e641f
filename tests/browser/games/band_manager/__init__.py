"""Band Manager's screens."""
