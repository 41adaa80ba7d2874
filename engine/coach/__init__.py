"""The coach: what a seat might ask next, and how it can know. The wording is the bot's."""

from engine.coach.advice import Advice, Chance, Why, advise

__all__ = ["Advice", "Chance", "Why", "advise"]
