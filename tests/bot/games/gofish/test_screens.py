"""Every screen speaks the language of the rules in force, and fits Discord's limits."""

import re
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st

from bot.features.learning.review.analysis import frame, summary
from bot.features.learning.review.screens import move_page, summary_page
from bot.games.gofish.screens import rules_pages, setup
from bot.table.screens.setup import computers
from bot.table.steps import lifecycle, play, presence, turn_clock
from bot.ui.screen import Screen
from engine import DECK, Ask, Card, Ending, Preset, Rank, Rules, Suit
from engine.computer import Level
from storage.model import Closure, Options, Person, Preferences, view_of
from tests.bot import scenes
from tests.bot.limits import assert_fits
from tests.bot.world import alt_texts, asks_told, buttons, text, wording
from tests.engine.decks import stacked
from tests.engine.playouts import DISTINCT_MIXES, shuffled

LONG_NAMES = ["*_" * 15 + "@ש"] * 6
"""As long as a name gets: each character is escaped, and each name numbered and isolated."""


def all_said(preset):
    game = scenes.opened(scenes.preset(preset, coach=True, play_to=50))
    return "\n".join(map(wording, scenes.whole_deal(game, Random(2))))


def test_happy_families_speaks_only_of_families_and_members():
    said = all_said("happy_families")
    assert re.search(r"The whole \w+ family!", said)
    assert "Which one will you ask for?" in said
    cardish = r"\b(?:rank|suit|book|ace|jack|queen|king|seven|spade|heart|diamond|club)s?\b|[♠♥♦♣]"
    assert re.findall(cardish, said, re.IGNORECASE) == []


def test_pairs_are_never_called_books():
    said = all_said("pairs")
    assert "Pair of" in said
    assert re.findall(r"\bbooks?\b|four of a kind", said, re.IGNORECASE) == []


@pytest.mark.parametrize("preset", ["authors", "happy_families"])
def test_nobody_goes_fishing_where_there_is_no_pile(preset):
    said = all_said(preset)
    assert re.search("No luck|Not at home", said)
    assert re.findall(r"[Gg]o fish|drew|Lucky|pile \d|pile empty", said) == []


def test_nobody_goes_fishing_once_the_pile_is_gone():
    rng = Random(1)
    game = scenes.dealt(scenes.opened(scenes.preset("standard"), scenes.NAMES), shuffled(rng))
    games = list(scenes.playing(game, rng, peek=0.1))
    dry = next(game for game in games if not game.deals[-1].deal.pile)
    story = "\n".join(map(text, scenes.public(games[-1], since=dry.version)))
    assert "No luck" in story
    assert "Go fish" not in story


def test_the_table_is_drawn_again_only_for_a_book_or_a_pile_that_turns_thin_or_runs_out():
    rng = Random(1)
    game = scenes.dealt(scenes.opened(scenes.preset("standard"), scenes.NAMES), shuffled(rng))
    *games, _result = scenes.playing(game, rng, peek=0.1)
    seen = set()
    for now in games:
        deal, table = now.deals[-1].deal, scenes.public(now, since=now.version - 1)[-1]
        (picture,) = re.findall(r"table-\w+\.png", str(table.components))
        pile = "whole" if len(deal.pile) > 8 else "thin" if deal.pile else "empty"
        seen.add(((deal.books, pile), picture))
    subjects, pictures = map(set, zip(*seen, strict=True))
    assert len(subjects) == len(pictures) == len(seen)
    assert any((books, "whole") in subjects for books, pile in subjects if pile == "thin")


@pytest.mark.parametrize("families", [False, True])
def test_a_hand_of_39_cards_fits_with_the_coach(families):
    options = Options(Rules(exact_card=True, ask_any_rank=True), families=families, coach=True)
    clubs = [card for card in DECK if card.suit is Suit.CLUBS]
    rest = [card for card in DECK if card not in clubs]
    laps = zip(rest[:5], clubs[:5], clubs[5:10], strict=True)
    deck = [*chain(*laps), *rest[5:], *clubs[10:]]
    game = scenes.dealt(scenes.opened(options, LONG_NAMES[:3]), deck)
    for card in rest[5:]:  # Each is a lucky draw.
        game = scenes.asked(game, Ask(0, 1, card.rank, card.suit))
    assert len(game.deals[-1].deal.hands[0]) == 39
    for screen in scenes.private(game, 0) + scenes.more(game, 0) + scenes.public(game):
        assert_fits(screen)


@pytest.mark.parametrize(
    "options",
    [
        Options(Rules(book_size=2, ask_any_rank=True, refill=5)),
        Options(Rules(exact_card=True, ask_any_rank=True)),
        Options(Rules(exact_card=True, ask_any_rank=True, deal_all=True), families=True),
    ],
    ids=["pairs", "exact", "families"],
)
def test_six_long_names_a_long_story_and_the_coach_fit(options):
    rng, notice = Random(3), scenes.english()("already-asked", legal="yes")
    lobby = scenes.opened(replace(options, coach=True, play_to=100, turn_time=60), LONG_NAMES)
    screens = scenes.public(lobby)
    games = list(scenes.playing(scenes.dealt(lobby, shuffled(rng)), rng, peek=0.9))
    for game in games[::4]:
        for seat in {game.turn or 0, 5}:
            screens += scenes.private(game, seat, notice) + scenes.more(game, seat)
        screens += scenes.public(game, since=max(0, game.version - 8))
    for since in range(games[-1].version - 14, games[-1].version):
        screens += scenes.public(games[-1], since)
    for screen in screens:
        assert_fits(screen)


@pytest.mark.parametrize("families", [False, True])
@pytest.mark.parametrize("at_once", [False, True])
def test_plans_sealed_asks_rounds_and_the_lobbys_offer_fit_with_six_long_names(at_once, families):
    rules = Rules(exact_card=True, ask_any_rank=True, at_once=at_once)
    options = Options(rules, families=families, coach=True, play_to=100, turn_time=30)
    rng, lobby = Random(3), scenes.opened(options, LONG_NAMES)
    screens = scenes.public(lobby)
    assert ("Take turns" if at_once else "All at once") in buttons(screens[0])
    games = scenes.playing(scenes.dealt(lobby, shuffled(rng)), rng, peek=0.9)
    for game in islice(games, 7, 40, 4):
        seat = next(
            n for n, cards in enumerate(game.deals[0].deal.hands) if cards and n != game.turn
        )
        if at_once:
            ahead = scenes.asked(game, game.deals[0].deal.view(seat).legal_asks()[0])
        else:
            ahead = scenes.with_three_plans(game, seat)
        (hand,) = scenes.private(ahead, seat)
        assert ("You’ll ask" if at_once else "Your plan") in text(hand)
        screens += [hand, *scenes.public(ahead)]
    assert ("Round 2" in "".join(map(text, screens))) == at_once
    for screen in screens:
        assert_fits(screen)


def test_the_table_and_score_sheet_of_a_long_match_fit():
    rng = Random(4)
    game = scenes.opened(scenes.preset("happy_families", play_to=100, turn_time=60), LONG_NAMES)
    for _ in range(6):
        *_, late, game = scenes.playing(scenes.dealt(game, shuffled(rng)), rng, peek=1)
    for table in (late, game):
        for seat in range(1, 6):
            table = scenes.step(table, partial(presence.leave, person=scenes.person(table, seat)))
        for since in range(table.version - 20, table.version):
            for screen in scenes.public(table, since):
                assert_fits(screen)


def cards_asked_for(game):
    return [str(Card(ask.rank, ask.suit)) for ask in game.deals[0].actions]


def test_a_backlog_is_told_in_several_posts_with_each_ask_once():
    rng = Random(5)
    game = scenes.dealt(scenes.opened(scenes.preset("exact_card"), LONG_NAMES), shuffled(rng))
    *_, game = islice(scenes.playing(game, rng, peek=0), 101)
    posts = scenes.public(game)
    assert len(posts) > 1
    assert [ask.wanted for ask in asks_told(*posts)] == cards_asked_for(game)
    assert len(asks_told(*posts)) == 100


def test_the_largest_deal_offers_every_rank_held():
    hands = [" ".join(map(str, sorted(DECK)[seat::3])) for seat in range(3)]
    game = scenes.dealt(scenes.opened(scenes.preset("authors", coach=True)), stacked(*hands))
    plain, chosen = scenes.private(game, 0)
    assert {label.split()[0] for label in buttons(plain)} >= {rank.symbol for rank in Rank}
    assert_fits(chosen)


@pytest.mark.parametrize("preset", Preset)
def test_the_dialogs_and_rules_pages_fit(preset):
    game = scenes.opened(scenes.preset(preset, play_to=77), LONG_NAMES[:1], [Level.EXPERT] * 5)
    table, voice = view_of(game), scenes.voice(game.options)
    dialogs = [show(voice, table) for show in (setup.house_rules, computers, setup.options)]
    pages = [rules_pages.rules_page(scenes.english(), topic, table) for topic in rules_pages.Topic]
    for screen in dialogs + pages:
        assert_fits(scenes.sent(screen))


names = st.lists(
    st.sampled_from([*LONG_NAMES[:1], "\\" * 32, "@" * 32, "😀" * 32])
    | st.text("*_~`|<>[]:/.#@\\ש小 aW", min_size=28, max_size=32),
    min_size=3,
    max_size=6,
)
options = st.builds(
    Options,
    rules=st.sampled_from(DISTINCT_MIXES).filter(lambda rules: rules.ending != Ending.FIRST_OUT),
    families=st.booleans(),
    play_to=st.sampled_from([None, 3, 100]),
    turn_time=st.sampled_from([None, 60, 86_400]),
    coach=st.booleans(),
)


def eventful(game, rng, deals):
    """The table after each step of deals in which people leave, time out and take seats over."""
    for _ in range(deals):
        game = scenes.step(game, play.deal, rng)
        while game.turn is not None:
            present = [index for index, seat in enumerate(game.seats) if seat.present]
            if len(present) > 1 and rng.random() < 0.12:
                change = partial(presence.leave, person=scenes.person(game, rng.choice(present)))
            elif game.waiting_for and len(present) > 1 and rng.random() < 0.05:
                change = lambda table, moment: turn_clock.expire(table, moment.now)  # noqa: E731
            elif not game.waiting_for:
                change = play.computer_moves
            else:
                yield (game := scenes.asked_anything(game, rng, peek=0.9))
                continue
            yield (game := scenes.step(game, change, rng))
        if game.closed:
            return
        for index, seat in enumerate(game.seats):
            if seat.vacant and rng.random() < 0.7:
                newcomer = Person(rng.getrandbits(62), rng.choice(game.seats).name)
                game = scenes.step(game, partial(presence.take_over, person=newcomer, index=index))
                yield game


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=20,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=[HealthCheck.too_slow],
)
@given(names, options, st.integers(0, 2**32))
@example(LONG_NAMES, Options(Rules(book_size=2), families=True, play_to=3, turn_time=60), 1)
@example(LONG_NAMES, Options(Rules(book_size=2), families=True, play_to=100, turn_time=60), 2)
def test_no_screen_exceeds_a_limit_whatever_the_names_rules_and_history(names, options, seed):
    rng, lobby = Random(seed), scenes.opened(options, names)
    screens = scenes.public(lobby)
    for game in eventful(lobby, rng, deals=2):
        if game.turn is None or rng.random() < 0.05:
            screens += scenes.public(game, since=rng.choice([0, game.version - 1]))
            for seat in (n for n, seat in enumerate(game.seats) if seat.user_id):
                screens += scenes.private(game, seat) + scenes.more(game, seat)
    ended = scenes.step(game, partial(lifecycle.close, why=Closure.ENDED))
    screens += scenes.public(ended, since=game.version)
    if game.deals[0].results:
        view, words, me = view_of(game), scenes.voice(options), scenes.FIRST_ID
        whole = summary(game, 1, me, coached=True)
        screens.append(scenes.sent(summary_page(words, view, whole, me, [], Preferences())))
        for move in (0, 9, 999):
            shown = frame(game, 1, move, me, coached=True)
            screens.append(scenes.sent(move_page(words, view, shown, me, Preferences())))
    for screen in screens:
        assert_fits(screen)


def test_a_screen_that_is_too_long_all_the_same_is_cut_and_not_refused():
    screen = Screen().text("a" * 3000).rule().text("b" * 2000)
    screen.view()
    assert screen.length == 4000


def test_more_has_every_ask_of_the_deal_on_pages_that_go_back():
    rng = Random(5)
    game = scenes.dealt(scenes.opened(scenes.preset("exact_card"), scenes.NAMES), shuffled(rng))
    for _ in range(40):
        game = scenes.step(game, play.computer_moves, rng)
    pages = scenes.more(game, 0)
    while "Earlier" in buttons(pages[-1]):
        pages += scenes.more(game, 0, len(pages))
    assert len(pages) > 1
    assert [ask.wanted for ask in asks_told(*reversed(pages))] == cards_asked_for(game)


def test_a_book_made_with_the_readers_card_says_whose_it_is():
    hands = ("5♠ 5♦ 5♣ K♦ 3♣", "5♥ Q♠ Q♥ 2♣ 6♦", "J♠ J♥ 8♦ 6♣ A♦")
    game = scenes.dealt(scenes.opened(scenes.preset("standard")), stacked(*hands))
    game = scenes.asked(game, Ask(0, 1, Rank.FIVE))
    said = text(scenes.private(game, 1)[0])
    assert "Ada took your 5♥.\n-# ✨ Ada laid down a book of fives!" in said
    assert "Ada: 1 book (fives)" in alt_texts(scenes.public(game)[0])[0]


def test_an_empty_hand_is_said_in_words_with_no_picture():
    rng, lobby = Random(1), scenes.opened(scenes.preset("authors"))
    games = scenes.playing(scenes.dealt(lobby, shuffled(rng)), rng)
    game = next(game for game in games if not all(game.deals[0].deal.hands))
    (hand,) = scenes.private(game, game.deals[0].deal.hands.index(()))
    assert "Your hand is empty." in text(hand)
    assert hand.pictures == []
