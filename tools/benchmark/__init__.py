"""Measures the real ``gofish run`` process against a Discord on 127.0.0.1. It needs Linux."""
