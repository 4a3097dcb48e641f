"""The games and editions that tables play."""
