"""Turns the bytes of one file into a tree of nodes, and explains faults in its YAML."""
