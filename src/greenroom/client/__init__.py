"""A bot as a client of a server, over the public HTTP interface."""
