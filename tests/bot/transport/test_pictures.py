import gc
import weakref
from functools import partial

from discord.http import handle_message_parameters

from bot.art import hand_picture
from bot.transport import pictures
from bot.ui import Screen
from engine import DECK


async def test_a_picture_is_freed_once_it_is_sent_without_the_garbage_collector():
    sent = []

    async def request(view, files):
        with handle_message_parameters(view=view, files=files):
            sent.extend(weakref.ref(file.fp) for file in files)

    screen = Screen().picture("hand", partial(hand_picture, DECK[:5]), "A hand")
    gc.disable()
    try:
        await pictures.send(screen, request)
        assert [buffer() for buffer in sent] == [None]
    finally:
        gc.enable()
