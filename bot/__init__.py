"""Go Fish on Discord."""
