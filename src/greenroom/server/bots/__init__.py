"""Playing the bots' seats at live tables."""
