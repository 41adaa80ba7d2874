"""The monkey reads cards and news in every deck and language."""

from types import SimpleNamespace

import pytest

from bot.table.screens.lobby import computer_row
from engine import DECK
from engine.computer import Level
from storage.model import Seat
from tests.process.monkey.reading import Claim, Said, claims, spelt, voices


def test_it_reads_a_hand_of_each_deck_in_each_language():
    for voice in voices():
        found = [claim for claim, _ in claims(voice("hand", cards=voice.cards(DECK)))]
        assert found == [Claim(Said.HAND, spelt(voice.options, DECK))]


@pytest.mark.parametrize("namesakes", [0, 1])
def test_it_does_not_take_a_computers_face_for_a_card(namesakes):
    for voice in (each for each in voices() if each.deck == "cards"):
        seats = (Seat("1", level=Level.REGULAR), *[Seat(voice("computer-1"), 1)] * namesakes)
        assert not any(claims(computer_row(voice, SimpleNamespace(seats=seats), 0)))


def test_it_reads_each_line_of_news_in_each_language():
    for voice in voices():
        two, named = DECK[:8:7], {"name": "**Ada**", "cards": voice.cards(DECK[:8:7])}
        spelling = spelt(voice.options, two)
        for key, expected in {
            "story-you-drew": [Claim(Said.DREW, spelling)],
            "news-taken": Claim(Said.GAVE, spelling).card_by_card(),
            "news-stand-in.got": Claim(Said.GOT, spelling).card_by_card(),
            "story-refilled.you": Claim(Said.GOT, spelling).card_by_card(),
        }.items():
            assert [claim for claim, _ in claims(voice(key, **named))] == expected
