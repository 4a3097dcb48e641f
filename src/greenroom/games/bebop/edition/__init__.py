"""The edition file: its schema, its checks and its summary."""
