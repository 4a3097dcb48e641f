"""The components: their file, its checks and its summary."""
