"""A tour: assembling the band, the grid, and dividing the spoils."""
