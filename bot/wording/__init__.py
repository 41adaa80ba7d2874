"""Every line that a player reads, and the reading of what they type."""
