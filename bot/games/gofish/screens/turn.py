"""The hand during a deal: news, cards, the score and the buttons, on one phone screen.

The buttons that make an ask come last. A chat shows the end of a message, so they stay in one place
however long the news above them is.
"""

from functools import partial

from discord import ButtonStyle

from bot.art import hand_picture
from bot.games.gofish.screens import coach, guide, news, practice, seats, waiting
from bot.games.gofish.screens.asking import Choice, asking_buttons, pick, prompt, your_turn
from bot.table.controls import Action, TableButton
from bot.table.screens import status, story
from bot.table.steps import plans, turn_clock
from bot.ui import GOLD, SEA, Button, Names, Screen, button, small
from bot.wording.voice import Voice, deadline_time
from engine import Card, View
from engine.events import Asked, Received
from storage.model import Preferences, Table

LINES_AND_ROWS = {"cards": 8, "creatures": 8, "families": 7}
"""How many lines of news and rows of buttons a phone has room for beside the picture, by deck."""
MOST_TURNS_OF_OTHERS = 2
STORY_A_PAGE = 600
"""Characters, on ``more``."""


def in_play(
    voice: Voice, table: Table[View], preferences: Preferences, top_line: str | None, choice: Choice
) -> Screen:
    """The player's own news is never cut. Others' turns make way for it, and then the picture."""
    view = table.deals[-1].deal
    assert view.seat is not None
    held_up = table.pause or not table.seats[view.seat].present
    asking = view.seat in table.awaited and not held_up and not plans.due(table)
    coached = table.options.coach and preferences.coach

    foot = Screen()
    more = _more(voice, table) if table.practice or coached else None
    if held_up:
        foot.text(status.pause(voice, table) or voice("refused-away"))
        foot.buttons(status.table_button(voice, table, Action.BACK))
    elif asking and coached:
        _add_advice(foot, voice, table, choice, more)
    elif asking:
        foot.text(prompt(voice, table, choice)).buttons(more)
    else:
        waiting.add_waiting(foot, voice, table, choice, more)
    planned = table.deals[-1].plans_of(view.seat)
    if view.hand and not held_up:
        foot.add(asking_buttons(voice, table, choice, off=len(planned) >= plans.MOST_PLANS))

    mine = [*news.my_cards(voice, table), *waiting.dropped(voice, table)]
    spare = LINES_AND_ROWS[voice.deck] - len(mine) - len(foot.items)
    spare -= table.at_once or len(planned) > 1  # What the foot says then takes a line more.

    if voice.deck == "creatures":  # Its players may not read yet, so they keep the picture.
        spare, others = 0, news.wants(voice, table)
    else:
        # A turn can take two lines. Practice has no table to read, so it always shows the latest.
        most = MOST_TURNS_OF_OTHERS if spare > MOST_TURNS_OF_OTHERS else spare > 0 or table.practice
        others = news.others_turns(voice, table, most)
    screen = Screen(GOLD if asking else SEA, text_only=preferences.text_only or spare < 0)
    screen.text(top_line, practice.title(voice, table), *mine, *map(small, others))
    _add_cards(screen, voice, view, preferences)
    return screen.text(small(_score(voice, table))).add(foot)


def more(voice: Voice, table: Table[View], preferences: Preferences, page: int) -> Screen:
    """The deal's story, the coach's notes and practice's buttons. Page 0 is the latest."""
    pages: list[list[story.Line]] = [[]]
    for line in reversed(story.lines(voice, table, table.deals[-1].started - 1, table.version)):
        if pages[-1] and sum(len(each.text) for each in (line, *pages[-1])) > STORY_A_PAGE:
            pages.append([])
        pages[-1].insert(0, line)
    page = min(page, len(pages) - 1)
    screen = Screen().text(*story.texts(pages[page]))
    if page == 0 and table.options.coach and preferences.coach:
        screen.rule().text(*coach.notes(voice, table))

    def turn_to(key: str, other: int) -> Button:
        return button(voice(key), TableButton(Action.MORE, table.id, argument=other))

    screen.buttons(
        button(voice("button-to-hand"), TableButton(Action.HAND, table.id), ButtonStyle.primary),
        turn_to("button-earlier", page + 1) if pages[page + 1 :] else None,
        turn_to("button-later", page - 1) if page else None,
    )
    practice = (Action.RULES, Action.GIVE_UP) if table.practice else ()
    return screen.buttons(*(status.table_button(voice, table, action) for action in practice))


def _more(voice: Voice, table: Table[View]) -> Button:
    return status.table_button(voice, table, Action.MORE)


def _add_cards(screen: Screen, voice: Voice, view: View, preferences: Preferences) -> None:
    if not view.hand:
        screen.text(voice("hand-empty"))
        return
    line = voice("hand", cards=voice.cards(view.hand))
    deck = (seats.card_words(voice), preferences.four_colour)
    screen.picture("hand", partial(hand_picture, view.hand, _fresh(view), *deck), line)
    screen.text(small(line) if voice.deck == "families" else line)


def _fresh(view: View) -> tuple[Card, ...]:
    """The cards that came last, unless they were dealt."""
    got = list[Card]()
    for event in reversed(view.events):
        if isinstance(event, Received):
            got += event.cards
        elif got and isinstance(event, Asked):
            return tuple(card for card in view.hand if card in got)
    return ()


def _score(voice: Voice, table: Table[View]) -> str:
    """Everyone's books, the pile and the player's deadline."""
    view, names = table.deals[-1].deal, Names(voice.words, table.seats, marked=False, short=True)
    parts = [
        voice(
            "score-figure.mine" if seat == view.seat else "score-figure",
            name=seats.token(voice, seat) or names.text(seat),
            count=len(view.books[seat]),
        )
        for seat in sorted(range(view.players), key=lambda seat: seat != view.seat)
    ]
    if not view.rules.deal_all and voice.deck != "creatures":
        parts.append(voice("pile", cards=view.pile_size))
    if view.seat in table.waiting_for and (deadline := turn_clock.deadline(table)):
        parts.append(voice("score-deadline", when=deadline_time(voice, deadline)))
    figures = " · ".join(parts)
    return f"✨ {figures}" if voice.deck == "creatures" else voice("score-books", figures=figures)


def _add_advice(
    screen: Screen, voice: Voice, table: Table[View], choice: Choice, more: Button | None
) -> None:
    """The coach's reason stands in the prompt's place until the player starts on an ask.

    A tip of the guided game stands there for the whole turn.
    """
    ask, reason = coach.suggest(voice, table)
    name = Names(voice.words, table.seats, marked=False, short=True).plain(ask.target)
    label = voice("button-suggestion", name=name, wanted=voice.wanted(ask))
    reason = f"{your_turn(voice, table)} {reason}"
    if picture := seats.token(voice, ask.target):
        label, reason = f"💡 {picture} {voice.wanted(ask)}", "👇"
    control = pick(table, "coach", Choice(ask.target, ask.rank, ask.suit))
    if tip := guide.tip(voice, table):
        screen.text(tip).buttons(guide.skip_button(voice, table))
    else:
        screen.text(reason if choice == Choice() else prompt(voice, table, choice))
    screen.buttons(button(label, control, ButtonStyle.success), more)
