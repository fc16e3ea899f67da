"""Limits the number, time and size of the workshop's jobs."""

RUNNING = 6  # A further job ends the one whose page has been silent longest.
KEPT = 24  # with those that have ended, whose results a page may still ask for
SECONDS = 120
ODDS_SECONDS = 1_800
UNATTENDED_SECONDS = 10  # since a page last asked how its job is doing
NEWS_SECONDS = 1.0  # that such a request waits for something new
GAMES = 100_000  # on each side of a comparison
PICTURE_BYTES = 4_000_000  # of all the moments of a draft; the later ones then have only their words
TRIALS = 20  # saves of "Play from here"
NICENESS = 5
