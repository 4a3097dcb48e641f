"""What the browser tests share: people, servers, positions and checks."""
