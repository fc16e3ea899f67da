"""What the page is sent to draw: the overview of a file, and the form of one entry."""
