from tests.server.rooms.conftest import database, seeded, server

__all__ = ["database", "seeded", "server"]
