"""The HTTP and WebSocket interface. It turns requests into commands, and errors into statuses."""
