"""Turns typed trees into the IR."""
