"""The casual bot and the expert. The expert builds on the casual bot."""
