"""Builds boards as graphs of spaces: one module for each shape."""
