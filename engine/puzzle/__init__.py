"""The daily puzzle: a real position with one way to be sure of a book. The wording is the bot's."""

from engine.coach.clues import Asked, DrewLucky, HandedOver, SaidGoFish, Took
from engine.puzzle.difficulty import Difficulty
from engine.puzzle.position import Position
from engine.puzzle.puzzle import TRIES, Catch, Puzzle, RightSoFar, Solved, Verdict, Wrong, judge
from engine.puzzle.search import daily
from engine.puzzle.steps import MakesBook, OnlyPlaceLeft, Step

__all__ = [
    "TRIES",
    "Asked",
    "Catch",
    "Difficulty",
    "DrewLucky",
    "HandedOver",
    "MakesBook",
    "OnlyPlaceLeft",
    "Position",
    "Puzzle",
    "RightSoFar",
    "SaidGoFish",
    "Solved",
    "Step",
    "Took",
    "Verdict",
    "Wrong",
    "daily",
    "judge",
]
