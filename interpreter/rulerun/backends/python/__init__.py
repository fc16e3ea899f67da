"""Runs the IR as Python."""
