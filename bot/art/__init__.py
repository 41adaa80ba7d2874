"""The pictures, as PNG bytes. The same input gives the same bytes, from any thread."""

from bot.art.form import form_picture
from bot.art.hand import hand_picture
from bot.art.open_hands import open_hands_picture
from bot.art.podium import Caption, Step, podium_picture
from bot.art.race import race_picture
from bot.art.result import result_picture
from bot.art.subjects import CardWords, Families, Letters, SeatArt
from bot.art.table import pile_layers, table_picture
from bot.art.theme import FACES

__all__ = [
    "FACES",
    "Caption",
    "CardWords",
    "Families",
    "Letters",
    "SeatArt",
    "Step",
    "form_picture",
    "hand_picture",
    "open_hands_picture",
    "pile_layers",
    "podium_picture",
    "race_picture",
    "result_picture",
    "table_picture",
]
