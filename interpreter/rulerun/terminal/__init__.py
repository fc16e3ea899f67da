"""Shows a game in a terminal, from views, questions and the log alone."""
