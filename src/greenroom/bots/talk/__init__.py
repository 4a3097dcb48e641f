"""What bots say at a live table, and the reactions that people send."""
