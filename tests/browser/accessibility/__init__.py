"""Contrast, target sizes and fit, on every screen."""
