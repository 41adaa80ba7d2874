"""Go Fish, as a table sees it."""

from dataclasses import asdict

from bot.games.gofish import download, play, scoring
from bot.games.gofish.options import checked, edit_for
from bot.games.gofish.screens import hand, house_rules, news, result, seats, setup, story
from bot.games.gofish.screens.rules_pages import Topic, rules_page
from bot.table.game import Game
from bot.ui import control_id
from engine import Ask, Deal, View
from engine.computer import choose
from storage.model import Board

GO_FISH = Game[Deal, View, Ask](
    name=play.NAME,
    check_options=checked,
    check_players=lambda options, players: options.rules.check_players(players),
    start=play.start,
    play=Deal.play,
    awaited=lambda deal: deal.awaited,
    at_once=lambda options: options.rules.at_once,
    refusal=lambda view, ask: view.as_if_due().refusal(ask),
    is_out=lambda deal, seat: deal.layout.is_out(seat),
    computer_action=choose,
    score=lambda deal: tuple(map(len, deal.books)),
    results=scoring.results,
    is_decided=scoring.is_decided,
    deal_columns=play.deal_columns,
    read_deal=play.read_deal,
    action_columns=asdict,
    read_action=play.read_ask,
    headline=house_rules.headline,
    introduce=house_rules.introduce,
    rules_page=lambda voice, table: rules_page(voice.words, Topic.THIS_TABLE, table),
    dialog=setup.dialog,
    edit_for=edit_for,
    tell=story.tell,
    add_table=seats.add_picture,
    call_news=news.call_news,
    hand=hand.hand,
    hand_is_slow=lambda options: options.coach,
    add_result=result.add_result,
    result_buttons=result.result_buttons,
    winners_line=result.winners_line,
    download=download.at_table,
    lines={
        "call-friend": "gofish-call-friend",
        "call-lobby": "gofish-call-lobby",
        "pause-nobody_here": "gofish-pause-nobody-here",
        "story-opened": "gofish-story-opened",
        "thread-name": "gofish-thread-name",
    },
    has_reviews=True,
    leaderboard=control_id("board", Board.STANDARD, 1, "any"),
)
