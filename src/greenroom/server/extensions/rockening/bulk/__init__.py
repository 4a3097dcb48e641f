"""Imports and their undoing: planned in a worker process, and saved in steps between other writes."""
