"""A room's logic, as pure functions that are told the time in seconds since 1970."""
