"""Measures rules by letting bots play many games, for `simulate` and `compare`."""
