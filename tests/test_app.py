import asyncio
import gc

import pytest

from game.app import run
from game.catalog import GAMES
from game.input import events
from game.parts.view import View
from game.play.attempt import Attempt
from game.screens.play import PlayScreen
from tests.player import HeadlessHost, MemoryStorage


class NewGameHost(HeadlessHost):
    """Asks for a new game in every frame, and counts the screens that are still in memory."""

    def __init__(self, address):
        super().__init__(MemoryStorage())
        self.queue = [events.Viewport(320, 568, 1), events.Navigated(address)]
        self.alive = []

    def is_open(self):
        return len(self.alive) < 8

    async def next_frame(self, rest):
        kinds = PlayScreen, View, Attempt
        self.alive.append(sum(isinstance(each, kinds) for each in gc.get_objects()))
        self.queue.append(events.Key("KeyN", self.time))


@pytest.mark.parametrize("game", GAMES)
def test_screens_that_were_left_are_freed_without_the_collector(game):
    host = NewGameHost(f"#{game}")
    gc.collect()
    gc.disable()
    try:
        asyncio.run(run(host))
    finally:
        gc.enable()
    assert host.alive[-1] == host.alive[1] > 0
