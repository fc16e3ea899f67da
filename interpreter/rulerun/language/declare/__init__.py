"""Turns the merged document into typed declarations, and those into the things of a game and their names."""
