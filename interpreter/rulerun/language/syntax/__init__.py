"""Turns effect text into a syntax tree."""
