"""Plays a game on the full screen: keys, pace, races and handing over the keyboard."""
