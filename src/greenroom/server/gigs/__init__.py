"""The daily gigs: the same deal and opponents for everybody on the server."""
