"""A game with people at it: seats, pace, races, hand-overs and undo, the same under the terminal and the browser."""
