"""Draws views as styled text. Nothing here reads a key or changes a game."""
