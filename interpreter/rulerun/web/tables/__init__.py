"""The games in play, each with its own thread and the screens that show it."""
