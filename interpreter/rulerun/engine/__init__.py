"""State, boards, zones, chance, questions, views and saves: all that a compiled ruleset runs on."""
