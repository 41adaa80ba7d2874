"""A finished deal: its summary, and each move with every hand face up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from discord import ButtonStyle, SelectOption

from bot.art import open_hands_picture, race_picture
from bot.features.learning.controls import Replay, Review, ReviewMenu
from bot.features.learning.review.analysis import Frame, Summary
from bot.games.gofish.screens import evidence, seats
from bot.games.gofish.screens.house_rules import headline
from bot.games.gofish.screens.result import deal_winners
from bot.games.gofish.screens.story import Teller
from bot.ui import SHARE, Button, Names, PublicScreen, Screen, button, small
from bot.wording.voice import Voice, time_ago
from engine import View
from engine.coach.verdict import Remark, Verdict
from storage.model import FinishedDeal, Preferences, Table

SUMMARY = "summary"
"""The ``tag`` of a ``Review`` that leads back to the summary."""
NOTABLE_LUCK = 1.5
"""How many catches more or fewer than expected make a player lucky or unlucky."""


def summary_page(
    voice: Voice,
    table: Table[View],
    summary: Summary,
    user_id: int,
    recent: Sequence[FinishedDeal],
    preferences: Preferences,
    *,
    may_share: bool = True,
) -> Screen:
    this, played = (table.id, summary.deal), table.deals[summary.deal - 1]
    when = [time_ago(d.finished_at) for d in recent if (d.table_id, d.number) == this]
    screen = Screen(text_only=preferences.text_only)
    title = voice("review-title.replay" if table.is_replay else "review-title")
    screen.text(small(" · ".join((title, headline(voice), *when))))
    mine = table.players_of(played)[summary.seat].user_id == user_id
    _add_race(screen, voice, table, summary)
    screen.text(_luck(voice, table, summary, "you" if mine else "other"))
    if preferences.coach:
        said = voice("review-moments" if summary.moments else "review-moments.none")
        screen.text(small(voice("coach-says", words=said)))
    for moment in summary.moments:
        what = voice(f"verdict-{moment.verdict}.label")
        label = voice("review-moment", move=moment.move, what=what)
        screen.buttons(button(label, Review(*this, moment.move, "moment"), ButtonStyle.primary))
    share = button(voice("button-share"), Review(*this, tag=SHARE)) if may_share else None
    screen.buttons(button(voice("review-step.all"), Review(*this, 0, "all")), share)
    if len(recent) > 1:
        screen.menu(ReviewMenu(), voice("review-other"), _others(voice, recent))
    return screen


def shared_summary(
    voice: Voice, table: Table[View], summary: Summary, *, with_luck: bool
) -> PublicScreen:
    """It has no card, and none of the coach's remarks."""
    screen = PublicScreen().text(small(f"{voice('review-title')} · {headline(voice)}"))
    _add_race(screen, voice, table, summary)
    return screen.text(_luck(voice, table, summary, "other") if with_luck else None)


def move_page(
    voice: Voice, table: Table[View], frame: Frame, user_id: int, preferences: Preferences
) -> Screen:
    played = table.deals[frame.deal - 1]
    teller, last = Teller.of(voice, table, played), played.deal.move
    names, art = teller.names, seats.seat_art(voice, table, replace(played, deal=frame.view))
    art = [replace(each, to_play=seat == frame.view.turn) for seat, each in enumerate(art)]
    mine = table.players_of(played)[frame.seat].user_id == user_id

    def hands(*, plain: bool) -> list[str]:
        return [
            voice(
                "review-seat",
                name=names.plain(seat) if plain else names.bold(seat),
                cards=voice.cards(hand) if hand else voice("review-no-cards"),
                books=voice.books(len(frame.view.books[seat])),
            )
            for seat, hand in enumerate(frame.hands)
        ]

    screen = Screen(text_only=preferences.text_only)
    deck = (seats.card_words(voice), preferences.four_colour)
    draw = partial(open_hands_picture, art, frame.hands, frame.marked, *deck)
    instead = "\n".join(map(small, hands(plain=False)))
    screen.picture("hands", draw, "; ".join(hands(plain=True)), instead)
    key = "review-position.round" if table.at_once and frame.move else "review-position"
    screen.text(small(voice(key, move=frame.move, last=last, round=frame.view.round)))
    comment = frame.comment
    if comment and comment.evidence:
        clue = evidence.sentence(voice, names, comment.evidence, me=None)
        screen.text(voice("coach-says", words=clue))
    screen.text(teller.move(frame.move), _verdict(voice, names, comment) if comment else None)
    if comment and comment.is_key:
        replay = Replay(table.id, frame.deal, frame.move)
        screen.buttons(button(voice("button-try-again"), replay, ButtonStyle.success))

    def step(key: str, move: int, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        control = Review(table.id, frame.deal, move, key)
        return button(voice(f"review-step.{key}"), control, style, off=move == frame.move)

    screen.buttons(
        step("first", 0),
        step("back", max(frame.move - 1, 0)),
        step("on", min(frame.move + 1, last), ButtonStyle.primary),
        step("last", last),
    )
    next_own = next((move for move in frame.own_moves if move > frame.move), frame.move)
    return screen.buttons(
        button(voice("review-step.summary"), Review(table.id, frame.deal, tag=SUMMARY)),
        step("mine", next_own) if mine and frame.own_moves else None,
    )


def _add_race(screen: Screen, voice: Voice, table: Table[View], summary: Summary) -> None:
    played = table.deals[summary.deal - 1]
    names = Names(voice.words, table.players_of(played), marked=False, short=True)
    final = sorted(enumerate(books[-1] for books in summary.race), key=lambda seat: -seat[1])
    alt = voice.words.series(f"{names.plain(seat)} {books}" for seat, books in final)
    figures = (voice("score-figure", name=names.text(seat), count=books) for seat, books in final)
    draw = partial(race_picture, seats.seat_art(voice, table, played), summary.race)
    screen.text(deal_winners(voice, table, played, names.bold))
    instead = small(voice("score-books", figures=" · ".join(figures)))
    screen.picture("race", draw, voice("review-race", standings=alt), instead)


def _luck(voice: Voice, table: Table[View], summary: Summary, who: str) -> str | None:
    """Ordinary luck goes unsaid."""
    luck = summary.luck
    if luck is None or abs(luck.catches - luck.expected) < NOTABLE_LUCK:
        return None
    players = table.players_of(table.deals[summary.deal - 1])
    name = Names(voice.words, players, marked=False, short=True).bold(summary.seat)
    figures = {"catches": luck.catches, "guesses": luck.guesses, "expected": round(luck.expected)}
    kind = "good" if luck.catches > luck.expected else "bad"
    return voice("review-luck", who=who, name=name, luck=kind, **figures)


def _verdict(voice: Voice, names: Names, remark: Remark) -> str:
    other = remark.other
    seat = other.seat if remark.verdict is Verdict.GAVE_AWAY else other.target
    subject = evidence.about(voice, names, seat, other.rank, other.suit)
    chance = remark.chance
    guess = voice("verdict-chance", chance=chance.value) if chance else voice("verdict-guess")
    return voice("coach-says", words=voice(f"verdict-{remark.verdict}", guess=guess, **subject))


def _others(voice: Voice, recent: Sequence[FinishedDeal]) -> list[SelectOption]:
    return [
        SelectOption(
            label=voice(
                "review-option", back=back, kind="table" if deal.channel_id else "practice"
            ),
            value=f"{deal.table_id}:{deal.number}",
        )
        for back, deal in enumerate(recent, 1)
    ]
