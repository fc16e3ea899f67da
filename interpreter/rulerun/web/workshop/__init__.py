"""The workshop, in which the host makes a house rule, sees it at work and saves it."""
