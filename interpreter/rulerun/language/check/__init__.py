"""Turns syntax trees into typed trees, with faults, warnings and a table of what each name refers to."""
