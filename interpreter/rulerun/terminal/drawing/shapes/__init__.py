"""Draws each shape of board."""
