"""A package, so that its fixtures end when a worker moves on to other tests."""
