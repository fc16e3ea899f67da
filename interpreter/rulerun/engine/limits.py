"""How much a ruleset may make the engine do. Each is far above what a real game needs."""

MOST_STEPS = 2_000_000  # loop rounds and calls in one turn
MOST_SECONDS = 3.0  # of processor time between two questions
QUESTION_STEPS = 200  # what a question or a line of the log counts as
MOST_QUIET_TURNS = 5_000  # in a row, with nobody asked anything
LARGEST_NUMBER = 10**12
LONGEST = 10_000  # items in a list, or characters in a text
MOST_CHOSEN = 1_000  # in answer to one question
MOST_THINGS = 20_000  # spaces, pieces, cards, tiles and the dice of sets together
MOST_SLOTS = 500_000  # pieces of state
