"""What the server keeps: each table's log, and a few settings."""
