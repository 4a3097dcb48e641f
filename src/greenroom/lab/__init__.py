"""The balance lab: many games, their statistics, and a report. It knows no game by name."""
