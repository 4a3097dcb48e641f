"""Presents a study as an HTML report, CSV, JSON and sentences."""
