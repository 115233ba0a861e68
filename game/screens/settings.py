"""The settings, and moving saves between devices."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.host.base import Host
from game.saves.saves import Saves
from game.screens.router import Router
from game.screens.rows import draw_chips, draw_note, draw_slider
from game.screens.safekeeping import install_button
from game.screens.scrolling import ScrollingScreen
from game.ui import fonts
from game.ui.language import fetch_chinese_font
from game.ui.layout import GAP, TARGET, centred, cut_right, cut_top
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.widgets import BUTTON_GAP, Button, focus_ring
from game.ui.words import phrase, tr

THEMES = {
    "system": phrase("System"),
    "light": phrase("Light"),
    "dark": phrase("Dark"),
    "contrast": phrase("Contrast"),
}
MOTIONS = {"system": phrase("System"), "full": phrase("Full"), "reduced": phrase("Reduced")}
LONG_PRESSES = {
    "auto": phrase("Automatic"),
    "flag": phrase("Places a flag"),
    "picker": phrase("Opens a menu"),
}
HOLD_TIMES = (150, 200, 251, 300, 400, 500, 750, 1000)


class SettingsScreen(ScrollingScreen):
    title_phrase = phrase("Settings")

    def __init__(self, ui: Ui, router: Router, saves: Saves, host: Host) -> None:
        super().__init__(ui, router)
        self.saves, self.host = saves, host
        # Each language is named in its own script.
        fetch_chinese_font(ui)

    def draw_column(self, scene: Scene, column: FRect) -> None:
        sections = [
            (tr("Look and sound"), self._draw_look),
            (tr("Your progress"), self._draw_progress),
            (tr("Minesweeper"), self._draw_minesweeper),
        ]
        # These have storage of their own, so bringing progress along is what a player came for.
        if self.ui.preferences.system.running_in in ("app", "web-view"):
            sections.insert(0, sections.pop(1))
        for heading, draw in sections:
            scene.heading(heading, cut_top(column, 26, 4).inflate(-6, 0), 18, "left")
            draw(scene, column)
            cut_top(column, GAP)

    def _draw_look(self, scene: Scene, column: FRect) -> None:
        chinese = "简体中文" if fonts.has_chinese_font() else "Chinese"
        languages = {"system": phrase("System"), "en": "English", "zh": chinese}
        draw_chips(scene, column, tr("Theme"), self._choices("theme", THEMES))
        draw_chips(scene, column, tr("Language"), self._choices("language", languages))
        draw_chips(scene, column, tr("Animation"), self._choices("motion", MOTIONS))
        self._draw_switch(scene, column, "sound", tr("Sound"))
        self._draw_switch(scene, column, "vibration", tr("Vibration"))
        fullscreen = Button("fullscreen", tr("Fullscreen"), self.host.toggle_fullscreen)
        draw_chips(scene, column, "", [fullscreen])

    def _draw_progress(self, scene: Scene, column: FRect) -> None:
        host, running_in = self.host, self.ui.preferences.system.running_in
        note = tr(
            "It is kept only here. To move it, press Copy, and then Paste in the other place."
        )
        draw_note(scene, column, note)
        copy = Button("copy", tr("Copy"), lambda: host.copy(self.saves.export()))
        by_clipboard = [copy, Button("paste", tr("Paste"), host.paste)]
        if install := install_button(running_in, host, self.router):
            by_clipboard.append(install)
        draw_chips(scene, column, "", by_clipboard)
        by_file = [
            Button("export", tr("Export"), self._export, "download"),
            Button("import", tr("Import"), self._import, "share"),
        ]
        draw_chips(scene, column, tr("Or as a file"), by_file)

    def _draw_minesweeper(self, scene: Scene, column: FRect) -> None:
        draw_chips(scene, column, tr("Holding a cell"), self._choices("long_press", LONG_PRESSES))
        note = tr("The menu has a flag and a question mark. Automatic opens it only in Countdown.")
        draw_note(scene, column, note)
        self._draw_hold_time(scene, column)
        self._draw_switch(scene, column, "flag_on_tap", tr("Tapping a number flags its mines"))
        self._draw_switch(scene, column, "dim_finished", tr("Finished numbers fade"))

    def _choices(self, name: str, labels: Mapping[str, str]) -> list[Button]:
        chosen = getattr(self.saves.settings, name)
        return [
            Button(f"{name}:{value}", tr(label), self._setter(name, value), pressed=value == chosen)
            for value, label in labels.items()
        ]

    def _draw_switch(self, scene: Scene, column: FRect, name: str, label: str) -> None:
        on = getattr(self.saves.settings, name)
        row = cut_top(column, TARGET, BUTTON_GAP)
        scene.target(name, row, label, self._setter(name, not on), pressed=on)
        focus_ring(scene, name, row)
        words = row.inflate(-6, 0)
        track = centred(cut_right(words, 50, GAP), 50, 30)
        scene.write(label, words, 15, "ink", "left")
        scene.box(track, "chosen" if on else "background", 15)
        scene.outline(track, "chosen" if on else "muted", 15, 2)
        knob = track.centerx + (10 if on else -10), track.centery
        scene.dot(knob, 11 if on else 8, "on_chosen" if on else "muted")

    def _setter(self, name: str, value: object) -> "partial[None]":
        return partial(self.saves.change_settings, **{name: value})

    def _draw_hold_time(self, scene: Scene, column: FRect) -> None:
        held = self.saves.settings.hold_ms
        nearest = HOLD_TIMES.index(min(HOLD_TIMES, key=lambda time: abs(time - held)))
        labels = [tr("{count} ms", count=round(time, -1)) for time in HOLD_TIMES]

        def choose(index: int) -> None:
            self.saves.change_settings(hold_ms=HOLD_TIMES[index])

        draw_slider(scene, column, tr("Hold time"), labels, nearest, choose)

    def _export(self) -> None:
        host = self.host
        host.export_file(f"pocket-arcade-{host.today()}.json", self.saves.export())

    def _import(self) -> None:
        if not self.host.choose_file():
            self.ui.toasts.tell(tr("Drop an exported file on this window."))
