"""Switching to the wanted language once its words and font have come, and trying until they do."""

import json
from collections.abc import Callable

from game.ui import fonts, words
from game.ui.services import Ui
from game.ui.words import tr

FONT, WORDS = "noto-sans-sc.ttf", "zh.json"
PATIENCE_MS = 3000  # before English is shown, with a word of why
FIRST_RETRY_MS, LAST_RETRY_MS = 5000, 300_000


class Language:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.spoken = "en"
        self._asked_at: float | None = None  # while Chinese is wanted and has not come
        self._retry_at: float | None = None
        self._told = False
        words.speak({})

    @property
    def is_coming(self) -> bool:
        """Whether the wanted language is still worth waiting for."""
        return self._asked_at is not None and not self._told

    def follow(self) -> None:
        frames = self._ui.frames
        if self._ui.preferences.language == "en":
            self._asked_at = self._retry_at = None
            self._speak("en", {})
        elif self.spoken == "en":
            if self._asked_at is None:
                self._asked_at, self._retry_at, self._told = frames.now, frames.now, False
            if self._retry_at is not None and frames.now >= self._retry_at:
                self._retry_at = None
                self._ui.assets.fetch(WORDS, self._take_words)
            self._watch()

    def _watch(self) -> None:
        frames = self._ui.frames
        if self._retry_at is not None:
            frames.wake_at(self._retry_at)
        if self._asked_at is not None and not self._told:
            frames.wake_at(self._asked_at + PATIENCE_MS)
            if self._retry_at is not None or frames.now >= self._asked_at + PATIENCE_MS:
                self._told = True
                self._ui.toasts.tell(tr("Chinese has not downloaded yet. It will be tried again."))

    def _take_words(self, path: str) -> None:
        def speak(has_font: bool) -> None:
            if self._asked_at is None:
                return
            if path and has_font:
                with open(path, "rb") as file:
                    self._speak("zh-Hans", json.loads(file.read()))
                self._asked_at = None
            else:  # Each wait is as long as all before it.
                waited = self._ui.frames.now - self._asked_at
                wait = min(max(waited, FIRST_RETRY_MS), LAST_RETRY_MS)
                self._retry_at = self._ui.frames.now + wait

        fetch_chinese_font(self._ui, speak)

    def _speak(self, language: str, translations: dict[str, str]) -> None:
        if language != self.spoken:
            self.spoken = language
            words.speak(translations)
            self._ui.frames.redraw()


def fetch_chinese_font(ui: Ui, done: Callable[[bool], object] = bool) -> None:
    def arrived(path: str) -> None:
        if path and not fonts.has_chinese_font():
            fonts.add_chinese_font(path)
            ui.frames.redraw()
        done(bool(path))

    ui.assets.fetch(FONT, arrived)
