"""Live tables: the pure `core`, and the runtime that stores and publishes what it decides."""
