"""The coach, the review and practice when everyone asks at once, and the review of planned asks."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.features.learning import replay
from bot.features.learning.review.analysis import frame, summary
from bot.features.learning.review.screens import move_page, summary_page
from bot.games.gofish.highlights import Feat, highlights
from bot.games.gofish.options import with_at_once
from bot.games.gofish.screens import coach
from bot.table.steps.step import Moment
from engine.computer import Level, choose
from engine.events import Caught, by_move
from storage.model import Preferences, view_of
from tests.bot import scenes
from tests.bot.world import PACE, alt_texts, answer, buttons, said, text
from tests.engine.decks import stacked
from tests.engine.playouts import shuffled

HANDS = ("7♠ 2♥ 3♠ 5♥ 4♠", "7♥ 6♠ 6♥ 9♦ 3♥", "8♠ 8♥ 9♠ 7♦ 10♠")
PILE = "J♠ Q♠ K♠ A♠ J♥ Q♥ K♥ A♥"


def practice(preset, players, seed, level=Level.REGULAR):
    """A practice game before each round and at its end. Ada plays as an Expert would."""
    options, rng = with_at_once(scenes.preset(preset, coach=True), on=True), Random(seed)
    lobby = scenes.opened(options, ["Ada"], [level] * (players - 1))
    games = [scenes.dealt(replace(lobby, channel_id=None), shuffled(rng))]
    while (game := games[-1]).awaited:
        games.append(scenes.asked(game, choose(Level.EXPERT, game.deals[0].deal.view(0), rng)))
    return games


@pytest.fixture
async def three(world):
    """Round 2, which Bram leads. In the first, everyone missed."""
    ada, bram, cleo = world.ada, world.bram, world.cleo
    await world.open(ada, bram, cleo, preset="all_at_once")
    await world.tap(ada, "Off", answer(await world.tap(ada, "Options")))
    world.rng.decks.append(stacked(*HANDS, pile=PILE))
    await world.tap(ada, "Deal")
    await world.ask(ada, cleo, "3")
    await world.ask(bram, ada, "9")
    await world.ask(cleo, ada, "8")
    return world


async def test_the_coach_warns_everyone_but_the_first_that_someone_may_be_quicker(three):
    assert "💡 Ada asked for threes, so Ada has one.\n" in text(three.hand(three.bram)) + "\n"
    slower = three.hand(three.cleo)
    assert "💡 Bram asked for nines, so Bram has one. But someone may be quicker!" in text(slower)
    assert "Ask Bram for nines" in buttons(slower)


def test_the_coach_teaches_no_secrecy_against_experts():
    for game in practice("standard", 3, 2, Level.EXPERT)[:-1]:
        seen = scenes.voice(game.options), view_of(game, 0)
        words = " ".join([coach.suggest(*seen)[1], *coach.notes(*seen)])
        assert not re.search("secret|would show|Experts remember", words)


@pytest.fixture
async def reviewed(three):
    """Round 2: Bram takes Ada's three, Cleo asks Ada for eights again, and Ada is too late."""
    await three.ask(three.ada, three.bram, "3")
    await three.ask(three.bram, three.ada, "3")
    await three.tap(three.cleo, "Ada", three.hand(three.cleo))
    await three.tap(three.cleo, "8", three.hand(three.cleo))
    await three.play_out(three.ada, three.bram, three.cleo)
    return three


async def second_question(world, person):
    page = answer(await world.tap(person, "Review"))
    for label in ("Every question", "My next question", "My next question"):
        await world.tap(person, label, page)
    return page


async def test_a_question_that_was_too_late_is_explained_with_the_hands_it_was_chosen_from(
    reviewed,
):
    page = await second_question(reviewed, reviewed.ada)
    assert "Start of round 2 · question 6 of" in text(page)
    assert "Ada: 2♥ 3♠ 4♠ 5♥ 7♠ J♠" in alt_texts(page)[0]
    assert "Too late: Bram was quicker!" in text(page)
    assert "That is just bad luck." in text(page)
    assert "Try it again" not in buttons(page)


async def test_try_it_again_starts_as_the_round_began_and_can_be_tried_once_more(reviewed):
    world, cleo = reviewed, reviewed.cleo
    page = await second_question(world, cleo)
    assert "Ada said no to eights and has not drawn since." in text(page)
    game = answer(await world.tap(cleo, "Try it again", page))
    start = text(game)
    assert re.search(r"You asked \w+ for eights. Go fish! You drew K♠", start)
    assert "7♦ 8♠ 8♥ 9♠ 10♠ K♠" in start
    assert "But someone may be quicker!" in start

    await world.restart()
    stale = buttons(game)[next(label for label in buttons(game) if label.startswith("Ask "))]
    game = answer(await world.tap(cleo, "Ask ", game))
    assert "nothing was played" in said(await world.press(cleo, stale, game))
    story = said(await world.tap(cleo, "More", game))
    assert re.findall(r"Round \d", story) == ["Round 1", "Round 2"]
    game = await follow_the_coach(world, cleo, answer(await world.run(cleo, "practice")))
    assert "7♦ 8♠ 8♥ 9♠ 10♠ K♠" in said(await world.tap(cleo, "Try it again", game))


async def follow_the_coach(world, person, game):
    while suggested := [label for label in buttons(game) if label.startswith("Ask ")]:
        game = answer(await world.tap(person, suggested[0], game))
    return game


async def test_practice_is_named_reviewed_without_blame_and_played_again_all_at_once(world):
    game = answer(await world.run(world.ada, "practice", preset="all_at_once", computers=4))
    assert "Practice · All at once · Regular" in text(game)
    game = await follow_the_coach(world, world.ada, game)
    assert "No question stands out" in said(await world.tap(world.ada, "Review", game))
    assert "Practice · All at once" in said(await world.tap(world.ada, "Play again", game))


def test_the_next_level_is_all_at_once_too():
    over = replace(practice("standard", 3, 1, Level.EASY)[-1], earlier_wins=2)
    assert ":regular:all_at_once:" in buttons(scenes.private(over, 0)[0])["Try Regular"]


@pytest.mark.parametrize(
    ("preset", "players", "seed"),
    [
        ("standard", 2, 1),
        ("standard", 4, 2),
        ("pairs", 6, 3),
        ("exact_card", 3, 4),
        ("authors", 5, 5),
        ("picture_pairs", 2, 6),
        ("quick", 3, 8),
        ("quick", 6, 9),
    ],
)
def test_a_whole_deal_is_reviewed_at_every_move_and_tried_again(preset, players, seed, caplog):
    game = practice(preset, players, seed)[-1]
    played, ada, voice = game.deals[0], scenes.person(game, 0), scenes.voice(game.options)
    last, found = played.deal.move, summary(game, 1, ada.id, coached=True)
    assert preset != "quick" or last < len(played.moves), "it should end in mid-round"
    assert [(len(books), books[-1]) for books in found.race] == [
        (last + 1, len(books)) for books in played.deal.books
    ]
    front = scenes.sent(summary_page(voice, view_of(game), found, ada.id, [], Preferences()))
    assert "lucky" not in text(front)
    assert frame(game, 1, len(played.moves), ada.id, coached=True).move == last

    for move in range(1, last + 1):
        shown = frame(game, 1, move, ada.id, coached=True)
        page = scenes.sent(move_page(voice, view_of(game), shown, ada.id, Preferences()))
        assert f"question {move} of {last}" in text(page)
        assert max(shown.own_moves) <= last
        ask = played.actions[move - 1]
        assert ask.rank in {card.rank for card in shown.hands[ask.seat]}
        assert bool(shown.comment) == (ask.seat == 0)
        if ask.seat == 0:
            moment = Moment(0, Random(0))
            again = replay.table_for(game, moment, ada, 1, move, community_id=1, locale="en-US")
            deal = again.deals[0].deal
            assert (deal.hands, deal.round, deal.sealed) == (shown.hands, shown.view.round, ())
            assert again.copied_asks == deal.move == len(again.deals[0].moves)
    assert not caplog.records


def test_a_run_of_right_guesses_goes_on_from_round_to_round():
    played = view_of(practice("standard", 4, 1)[-1]).deals[0]
    answers = [events[0] for events in by_move(played.deal.events)[1:]]
    marks = [
        "".join("x" if isinstance(e, Caught) else " " for e in answers if e.ask.seat == seat)
        for seat in range(4)
    ]
    (run,) = (each for each in highlights(played) if each.feat is Feat.RUN)
    assert "x" * run.figure in marks[run.seat]
    assert not any("x" * (run.figure + 1) in each for each in marks)


async def test_a_planned_question_is_not_blamed_for_a_clue_that_came_after_it(world):
    ada, bram, cleo = people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, hands=HANDS, pile=PILE, preset="quick")
    await world.run(bram, "hand")
    for label in ("Cleo", "3"):
        await world.tap(bram, label, world.hand(bram))
    await world.ask(ada, cleo, "3")
    await world.wait(PACE + 1)
    await world.play_out(*people)
    page = answer(await world.tap(bram, "Review"))
    assert not any(label.startswith("Question 2:") for label in buttons(page))
    await world.tap(bram, "Every question", page)
    planned = said(await world.tap(bram, "My next question", page))
    assert re.search("Bram asked Cleo for threes.*\n💡 This was planned earlier", planned)
