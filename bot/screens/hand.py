"""A player's private screen: their cards, their news and their controls."""

from collections.abc import Hashable
from functools import partial

from discord import ButtonStyle

from bot.art import hand_picture
from bot.choices import preset_of
from bot.controls import Action, NewPractice
from bot.screens import channel, seats
from bot.screens.asking import Choice, add_asking, pick
from bot.screens.coach import advice_lines, lesson_text
from bot.screens.house_rules import headline
from bot.screens.result import add_result
from bot.screens.screen import GOLD, Button, Screen, button, small
from bot.screens.story import Teller
from bot.wording.names import Names
from bot.wording.voice import Voice
from engine import Card, Preset, View
from engine.coach import advise, lessons
from engine.computer import Level
from engine.events import Booked, Gave, Received, by_move
from storage.records import Sight

NEWS_LENGTH = 1700


def hand(
    voice: Voice, table: Sight, seat: int, notice: str | None = None, choice: Choice | None = None
) -> Screen:
    """``table`` is the sight of ``seat``. A ``notice`` goes at the top."""
    screen, me = Screen().text(notice), table.seats[seat]
    back = channel.table_button(voice, table, Action.BACK)
    if me.user_id in table.barred:
        return screen.text(voice("denied-barred"))
    if table.closed and not (table.rounds and table.rounds[-1].results):
        return screen.text(channel.closure(voice, table))
    if me.vacant:
        return screen.text(voice("left-game")).buttons(None if table.closed else back)
    if table.in_lobby:
        screen.text(channel.pause(voice, table) or voice("seated-host" if me.host else "seated"))
        return screen.buttons(back if table.pause else None)

    screen.text(*_news(voice, table, seat))
    if table.turn is None:
        return _deal_over(screen, voice, table)
    view = table.rounds[-1].deal
    _add_cards(screen, voice, view)
    if table.practice:
        screen.text(small(seats.summary(voice, table)))
    if table.pause or not me.present:
        return screen.text(channel.pause(voice, table) or voice("denied-away")).buttons(back)
    if not view.my_turn:
        return screen.text(small(voice("hand-out" if view.is_out(seat) else "hand-waiting")))
    return _my_turn(screen, voice, table, choice or Choice())


def gist(table: Sight, seat: int) -> Hashable:
    """Changes when a hand that is on someone's screen has become wrong."""
    state = (table.seats[seat].presence, table.pause, table.closed)
    if not table.rounds:
        return (*state, table.seats[seat].host)
    view = table.rounds[-1].deal
    follows_each_ask = view.my_turn or table.options.coach
    cards = (view.hand, view.is_out(seat), view.turn is None)
    return (*state, len(table.rounds), *cards, follows_each_ask and (view.move, view.my_turn))


def new_practice_button(voice: Voice, table: Sight, key: str, style: ButtonStyle) -> Button:
    level, preset = table.seats[-1].level, preset_of(table.options)
    again = NewPractice(level or Level.REGULAR, preset or Preset.STANDARD, replaces=table.id)
    return button(voice(key), again, style)


def _news(voice: Voice, table: Sight, seat: int) -> list[str]:
    """From the player's last ask on: all of it with a coach, else what moved their own cards."""
    played = table.rounds[-1]
    view, teller = played.deal, Teller(voice, table, played)
    first = max((n for n, move in enumerate(played.moves, 1) if move.ask.seat == seat), default=0)
    learnt = lessons(view, after=first - 1) if table.options.coach else {}
    news = []
    for number, events in enumerate(teller.events[first:], first):
        mine = any(isinstance(e, Received | Gave | Booked) and e.seat == seat for e in events)
        if number in learnt:
            lesson = voice("lesson", lesson=lesson_text(voice, teller.names, learnt[number]))
            news.append(f"{teller.move(number)}\n{small(lesson)}")
        elif mine or number == first:
            news.append(teller.move(number))
    dropped = 0
    while len(news) > 2 and sum(map(len, news)) > NEWS_LENGTH:
        del news[1]
        dropped += 1
    if dropped:
        news.insert(1, small(voice("news-skipped", count=dropped)))
    if table.practice and not first:
        news.insert(0, voice("practice-title", game=headline(voice)))
    return news


def _add_cards(screen: Screen, voice: Voice, view: View) -> None:
    if not view.hand:
        screen.text(voice("hand-empty"))
        return
    cards = voice.cards(view.hand)
    draw = partial(hand_picture, view.hand, _fresh(view), seats.families(voice))
    screen.picture("hand", draw, voice("hand-alt", cards=cards)).text(voice("hand", cards=cards))


def _fresh(view: View) -> tuple[Card, ...]:
    """The cards that came last, unless they were dealt."""
    for events in reversed(by_move(view.events)[1:]):
        if got := [card for e in events if isinstance(e, Received) for card in e.cards]:
            return tuple(card for card in got if card in view.hand)
    return ()


def _my_turn(screen: Screen, voice: Voice, table: Sight, choice: Choice) -> Screen:
    screen.accent = GOLD
    advice = advise(table.rounds[-1].deal) if table.options.coach else None
    suggestion = None
    if advice:
        names, ask = Names(voice.words, table.seats), advice.suggestion
        screen.text(*advice_lines(voice, names, advice))
        label = voice("button-suggestion", name=names.plain(ask.target), wanted=voice.wanted(ask))
        control = pick(table, "coach", Choice(ask.target, ask.rank, ask.suit))
        suggestion = button(label, control, ButtonStyle.success)
    add_asking(screen, voice, table, choice, advice)
    if not table.practice:
        return screen.buttons(suggestion)
    return screen.rule().buttons(
        suggestion,
        channel.table_button(voice, table, Action.RULES),
        new_practice_button(voice, table, "button-new-game", ButtonStyle.secondary),
    )


def _deal_over(screen: Screen, voice: Voice, table: Sight) -> Screen:
    if not table.practice:
        return screen.text(small(voice("hand-deal-over")))
    screen.accent = GOLD
    add_result(screen.rule(), voice, table, table.rounds[-1])
    return screen.buttons(
        new_practice_button(voice, table, "button-play-again", ButtonStyle.primary),
        channel.table_button(voice, table, Action.RULES),
    )
