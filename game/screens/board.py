"""A screen with a game's view on it, between gauges and a caption."""

from collections.abc import Sequence

from pygame import FRect

from game.catalog import GAMES, menu_of
from game.core.game import Game
from game.host.base import BOARD
from game.parts.view import Moment, View
from game.screens.base import Screen, game_data
from game.screens.board_layout import Needs, Places, lay_out
from game.screens.router import Router
from game.screens.summary import subtitle
from game.ui.layout import grid
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.theme import Theme
from game.ui.widgets import RADIUS, Gauge, gauge
from game.ui.words import tr


class BoardScreen[G: Game](Screen):
    def __init__(self, ui: Ui, router: Router, moment: Moment[G]) -> None:
        super().__init__(ui, router)
        self.moment = moment
        self.menu = menu_of(moment.state.name)
        self.title_phrase = self.title_phrase or self.menu.title
        self.view: View[G] = GAMES[moment.state.name].load_view()(moment, ui)
        self.places = Places(FRect(), FRect(), FRect(), FRect(), FRect(), FRect(), True)
        self._figures: object = None

    @property
    def state(self) -> G:
        return self.moment.state

    @property
    def subtitle(self) -> str:
        return subtitle(self.state.name, self.state.setup)

    def theme(self, chosen: Theme) -> Theme:
        return self.menu.style.tinted(chosen)

    def data(self) -> dict[str, str]:
        return game_data(self.state, self.moment.move_count)

    def cell_labels(self) -> Sequence[Sequence[str]]:
        return self.view.cell_labels()

    def update(self, now: float) -> None:
        moment, state = self.moment, self.state
        seconds = state.milliseconds // 1000 if state.ranked_by == "time" else 0
        friends = [ghost.state.score for ghost in moment.ghosts]
        figures = state.score, state.status, seconds, friends, moment.running, moment.hidden
        if figures != self._figures:
            self._figures = figures
            self.frames.redraw()

    def lay_out(self, scene: Scene, needs: Needs) -> Places:
        places = self.places = lay_out(scene.safe, self.view.aspect, needs)
        under_header = places.upright or places.tools.y < places.board.y
        scene.toast_place = places.gauges if under_header else places.gauges.union(places.caption)
        self.view.score_place = places.gauges.x + places.gauges.w / 3, places.gauges.centery + 14
        return places

    def draw_board(self, scene: Scene, readings: Sequence[Gauge] = ()) -> None:
        for cell, reading in zip(grid(self.places.gauges, len(readings)), readings, strict=True):
            scene.box(cell, "button", RADIUS)
            gauge(scene, cell, reading)
        self.draw_view(scene, self.places.board)

    def draw_view(self, scene: Scene, area: FRect) -> None:
        scene.describe(tr("Board"), area, node_id=BOARD)
        self.view.draw(scene, area)

    def draw_caption(self, scene: Scene, text: str, ink: str = "muted") -> None:
        area = self.places.caption.inflate(-8, 0)
        scene.redraw_if_new((*area, text), lambda: scene.paragraph(text, area, 14, ink))
