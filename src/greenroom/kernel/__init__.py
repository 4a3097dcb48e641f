"""What every game is built on: matches, chance, records and errors."""
