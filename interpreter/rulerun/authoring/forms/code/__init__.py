"""Effects and formulas as rows with blanks: how they are shown, what can go in a blank, and how they are edited."""
