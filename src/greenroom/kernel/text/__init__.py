"""Text that people type, paste or save, and the English that messages share."""
