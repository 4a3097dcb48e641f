"""What concerns the machine that the server runs on: addresses, the wifi, limits and the process."""
