"""The scripted lessons, in the page."""
