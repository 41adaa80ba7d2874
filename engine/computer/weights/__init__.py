"""The expert's trained networks, one for each kind of game."""
