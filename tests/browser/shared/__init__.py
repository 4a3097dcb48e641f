"""Tests of the screens that every game shares."""
