"""Trains the expert computer: ``python -m tools.train``."""
