"""Puts the files of a ruleset in order, applies each, and reports conflicts between them."""
