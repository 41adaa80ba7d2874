"""Old Maid, as a table sees it."""

from bot.games.oldmaid import download, play, scoring
from bot.games.oldmaid.controls import BoardPage, OpenTable
from bot.games.oldmaid.screens import hand, pages, result, seats, story
from bot.table.game import Game
from bot.table.steps.choices import table_edit
from bot.ui.controls import encode
from engine.oldmaid import Deal, Take, View, check_players, computer
from storage.model import Gestures

OLD_MAID = Game[Deal, View, Take](
    name=play.NAME,
    check_options=play.checked,
    check_players=lambda options, players: check_players(players),
    start=play.start,
    play=Deal.play,
    awaited=lambda deal: () if deal.turn is None else (deal.turn,),
    at_once=lambda options: False,
    refusal=View.refusal,
    is_out=lambda deal, seat: not deal.hands[seat],
    computer_action=computer.choose,
    gestures=Gestures(shown=lambda deal: deal.pushed, make=Deal.push, of_computer=computer.tease),
    score=scoring.score,
    results=scoring.results,
    is_decided=lambda table: False,
    deal_columns=play.deal_columns,
    read_deal=play.read_deal,
    action_columns=play.take_columns,
    read_action=play.read_take,
    headline=lambda voice: voice("oldmaid"),
    introduce=pages.introduce,
    rules_page=lambda voice, table: pages.rules(voice.words),
    dialog=pages.dialog,
    edit_for=table_edit,
    tell=story.tell,
    add_table=seats.add_picture,
    call_news=story.call_news,
    hand=hand.hand,
    hand_is_slow=lambda options: False,
    add_result=result.add_result,
    result_buttons=result.result_buttons,
    winners_line=result.winners_line,
    download=download.at_table,
    lines={
        "button-house_rules": "button-rules",
        "button-practice": "oldmaid-try-go-fish",
        "call-won": "oldmaid-call-result",
        "level-easy.about": "oldmaid-level.easy",
        "level-regular.about": "oldmaid-level.regular",
        "level-expert.about": "oldmaid-level.expert",
        "refused-no_table": "oldmaid-no-table",
        "refused-other_game": "oldmaid-no-asking",
    },
    leaderboard=encode(BoardPage()),
    new_table=encode(OpenTable()),
)
