"""People, who outlast their seats, and the rooms in which they play together."""
