"""Old Maid at a table. Start at ``game.py``."""
