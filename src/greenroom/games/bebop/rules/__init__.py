"""The rules, in the rulebook's words, and the data that they work on."""
