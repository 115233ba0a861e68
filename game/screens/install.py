"""How to install the arcade, in the browser that the player has."""

from pygame import FRect

from game.host.base import Host
from game.input.events import RunningIn
from game.saves.saves import Saves
from game.screens.router import Router
from game.screens.rows import draw_note
from game.screens.safekeeping import install_button
from game.screens.scrolling import ScrollingScreen
from game.ui.layout import GAP, cut_left, cut_top
from game.ui.scene import Scene, paragraph_height
from game.ui.services import Ui
from game.ui.widgets import Button, panel
from game.ui.words import phrase, tr

COPY = phrase("Press Copy my progress, below.")
PASTE = phrase("Open the arcade from its new icon, and press Paste.")
STEPS: dict[RunningIn, tuple[str, ...]] = {
    "ios": (
        COPY,
        phrase("Tap the browser’s Share button (it may be under …), then Add to Home Screen."),
        PASTE,
    ),
    "mac-safari": (COPY, phrase("In Safari’s File menu, choose Add to Dock."), PASTE),
    "android": (
        phrase("Open the browser’s menu."),
        phrase("Choose Install, or Add to Home screen. Your progress comes along."),
    ),
    "web-view": (
        COPY,
        phrase("This page is inside another app. In that app’s menu, choose Open in browser."),
        phrase("There, press Paste in the arcade’s Settings, and then Install."),
    ),
}
NUMBER_WIDTH = 44


class InstallScreen(ScrollingScreen):
    title_phrase = phrase("Install")

    def __init__(self, ui: Ui, router: Router, saves: Saves, host: Host) -> None:
        super().__init__(ui, router)
        self.saves, self.host = saves, host

    @property
    def _running_in(self) -> RunningIn:
        return self.ui.preferences.system.running_in

    def footer(self) -> tuple[Button, str] | None:
        steps = STEPS.get(self._running_in, ())
        if COPY in steps:
            return Button("copy", tr("Copy my progress"), self._copy, primary=True), ""
        prompt = None if steps else install_button(self._running_in, self.host, self.router)
        return (prompt or Button("done", tr("Done"), self.back))._replace(primary=True), ""

    def draw_column(self, scene: Scene, column: FRect) -> None:
        if self._running_in in ("app", "window"):
            draw_note(scene, column, tr("The arcade is installed already."))
        elif self._running_in in ("frame", "browser"):
            draw_note(scene, column, tr("The arcade cannot be installed from here."))
        else:
            why = tr("A browser may clear your games and streak. An installed arcade keeps them.")
            draw_note(scene, column, why)
        for number, step in enumerate(STEPS.get(self._running_in, ()), 1):
            _draw_step(scene, column, number, tr(step))

    def _copy(self) -> None:
        self.host.copy(self.saves.export())


def _draw_step(scene: Scene, column: FRect, number: int, text: str) -> None:
    height = paragraph_height(text, 16, column.width - 24 - NUMBER_WIDTH)
    area = cut_top(column, max(height, 32) + 24, GAP)
    panel(scene, area)
    inner = area.inflate(-24, -24)
    badge = cut_left(inner, NUMBER_WIDTH).move(-6, 0)
    scene.dot(badge.center, 15, "chosen")
    scene.write(str(number), badge, 16, "on_chosen", heavy=True)
    scene.paragraph(text, inner, 16, "ink", "left")
