"""A monkey that sends the real bot any command, control or text, from anyone at any time.

    python -m tests.process.monkey --steps 5000 --seed 1

Ordinary play is mixed in, so that the mischief meets games in every state. The seed fixes the
monkey's choices and the release whose database it starts on, but not the shuffles or the timing.
"""
