"""What a table tells its clients, and the sockets that carry it."""
