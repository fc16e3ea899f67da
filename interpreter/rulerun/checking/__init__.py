"""Finds what is wrong with rule files: static checks, playtests with bots, and scenarios."""
