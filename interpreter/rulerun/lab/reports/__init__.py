"""Shows the analyses of a run: as text, as a web page, and as JSON and CSV."""
