"""A look at the game that the picker's choices would start, drawn by the game's own view."""

from typing import Any

from pygame import FRect

from game.catalog import GAMES, menu_of, open_record
from game.core.game import Game
from game.core.match import Match
from game.core.record import Setup
from game.core.work import Work
from game.links.records import read_record
from game.parts.view import View
from game.play.watching import Still
from game.ui.jobs import Job
from game.ui.scene import Scene
from game.ui.services import Ui


class Preview:
    def __init__(self, ui: Ui, game: str) -> None:
        self._ui, self._game = ui, game
        self._variant: Setup | None = None
        self._view: View[Any] | None = None
        self._job: Job | None = None

    def draw(self, scene: Scene, area: FRect, variant: Setup | None) -> None:
        """Draw the last variant that is ready, and start on this one."""
        if variant and variant != self._variant:
            self._variant, jobs = variant, self._ui.frames.jobs
            jobs.cancel(self._job)
            self._job = jobs.start(self._sample(variant), self._show, refused=bool)
        if self._view:
            self._view.draw_as_picture(scene, area)

    def _sample(self, variant: Setup) -> Work[Match[Game]]:
        fields = {**variant, **menu_of(self._game).sample(variant)}
        return open_record(read_record(self._game, {k: v for k, v in fields.items() if v}))

    def _show(self, match: Match[Game]) -> None:
        self._view = GAMES[self._game].load_view()(Still(match.state), self._ui)
        self._ui.frames.redraw()
