"""Measures the computers and the odds on the real engine: ``python -m tools.arena``."""
