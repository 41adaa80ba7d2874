"""The turns of a deal, for the tests of what a hand shows."""

from dataclasses import replace
from random import Random

from engine.computer import Level
from tests.bot import scenes
from tests.engine.playouts import shuffled


def turns(options, names, *, practice=False):
    """The table at each moment when a person is to ask. In practice, the others are computers."""
    rng, lobby = Random(len(names)), scenes.opened(options, names)
    if practice:
        lobby = scenes.opened(options, names[:1], [Level.REGULAR] * (len(names) - 1))
        lobby = replace(lobby, channel_id=None)
    games = scenes.playing(scenes.dealt(lobby, shuffled(rng)), rng, peek=0.4)
    return [game for game in games if game.turn is not None]
