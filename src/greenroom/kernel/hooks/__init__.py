"""The base classes of what a game may supply beyond its rules, such as an expert or lessons."""
