"""Plays a draft in processes of its own: to show it at work, to measure it, to try it at a table, and to print it."""
