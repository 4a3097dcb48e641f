"""Live tables over HTTP and WebSockets, and the page."""
