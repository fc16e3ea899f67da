"""Shows rules at work: how often each acts, moments from games, and why one does not act."""
