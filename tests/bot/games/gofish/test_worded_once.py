"""A line of story is put into words once, and keeping it changes nothing that anyone sees."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.games.gofish.screens.hand import hand
from bot.games.gofish.screens.story import Teller
from bot.table.screens import channel
from bot.wording import Catalogue, Voice
from engine import DECK, Preset
from storage.model import Preferences, view_of
from storage.model.memo import Memo
from tests.bot import scenes

GERMAN = Catalogue().words("de")


def a_deal(preset, seed=1, computers=()):
    rng, lobby = Random(seed), scenes.opened(scenes.preset(preset), computers=computers)
    return scenes.playing(scenes.dealt(lobby, rng.sample(DECK, len(DECK))), rng)


def screens(game, words=None):
    voice = Voice(words or scenes.english(), game.options)
    hands = (
        hand(voice, view_of(game, seat), game.seats[seat].user_id, Preferences())
        for seat in range(3)
    )
    return [each.wording for each in (channel.page(voice, view_of(game), 0).screen, *hands)]


def forgetting(game):
    return replace(game, deals=tuple(replace(played, memo=Memo()) for played in game.deals))


@pytest.mark.parametrize("preset", Preset)
def test_every_screen_reads_as_if_it_were_worded_afresh(preset):
    for game in a_deal(preset):
        assert screens(game) == screens(forgetting(game))


def test_a_new_language_or_name_is_in_every_line_at_once():
    for game in a_deal("standard", seed=2):
        renamed = replace(game, seats=(replace(game.seats[0], name="Zed"), *game.seats[1:]))
        for changed, words in ((game, None), (renamed, None), (renamed, GERMAN)):
            assert screens(changed, words) == screens(forgetting(changed), words)


@pytest.mark.parametrize("preset", ["standard", "all_at_once"])
def test_no_turn_is_worded_twice_for_one_reader(preset, monkeypatch):
    worded = Counter()

    def turn(teller, numbers, word=Teller.turn):
        worded[teller.me, *numbers] += 1
        return word(teller, numbers)

    monkeypatch.setattr(Teller, "turn", turn)
    for game in a_deal(preset):
        screens(game)
        so_far = worded.total()
        screens(game)  # As for the first of a player's two taps.
        assert worded.total() == so_far
    public = [times for (reader, *_), times in worded.items() if reader is None]
    assert len(public) > 20
    assert set(public) == {1}


def test_a_view_reaches_only_its_own_readers_lines():
    *_, game = a_deal("standard")
    memos = [view_of(game, seat).deals[-1].memo for seat in (None, 0, 1, 2)]
    assert len({id(memo) for memo in (*memos, game.deals[-1].memo)}) == 5
    assert memos[0].of_seat(1) is not memos[2]
