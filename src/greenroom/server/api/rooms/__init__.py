"""The HTTP interface of people and rooms."""
