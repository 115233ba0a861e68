# /// script
# dependencies = ["pygame-ce"]
# ///
"""Where pygbag starts the game. It reads this file alone to learn which packages to load."""

import asyncio

import pygame  # noqa: F401

from game.app import run
from game.host.browser import BrowserHost

asyncio.run(run(BrowserHost()))
