"""Turns a study's tallies into measures, intervals, differences and verdicts."""
