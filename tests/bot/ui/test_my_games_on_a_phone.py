"""The tallest page of /gofish games, measured in a browser."""

from random import Random

from bot.cli.demo import demo
from bot.table.screens.my_games import games_page, table_listing
from storage.model import Options, view_of
from testkit.driver.browser import visit
from tests.bot import scenes
from tests.bot.ui.test_phone import LONG_NAMES, measured, visible_height
from tests.engine.playouts import shuffled


async def test_a_full_page_of_slow_matches_between_six_fits(chromium):
    options = Options(play_to=100, turn_time=86_400)
    game = scenes.dealt(scenes.opened(options, LONG_NAMES), shuffled(Random(1)))
    voice, me = scenes.voice(options), game.seats[game.turn].user_id
    listing = table_listing(voice, view_of(game, game.turn), me, 1)
    page = games_page(voice.words, [listing] * 60, top_line=voice("games-not-here"))
    async with demo() as preview, visit(preview, 390, 844) as visitor:
        (size,) = await measured(visitor, [page])
        assert size["height"] <= await visible_height(visitor)
