"""Choosing a game's mode, or one of its unfinished games."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.catalog import menu_of
from game.core.fields import BadLink, Fields
from game.core.record import Setup
from game.parts.menu import Choice, Option
from game.play.attempts import Attempts, variant_of
from game.screens.preview import Preview
from game.screens.router import Router
from game.screens.rows import draw_caption, draw_cards, draw_chips, draw_note, draw_slider
from game.screens.scrolling import ScrollingScreen
from game.screens.stored_rows import draw_stored_row
from game.screens.summary import figure, progress_line
from game.ui.layout import GAP, TARGET, cut_left, cut_top
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.theme import Theme
from game.ui.widgets import Button, button
from game.ui.words import explain, tr

SMALLEST_PREVIEW = 130
WIDE = 640  # from here on, the preview stands beside the choices


class Picker(ScrollingScreen):
    widest = 900

    def __init__(self, ui: Ui, router: Router, attempts: Attempts, game: str) -> None:
        super().__init__(ui, router)
        self.attempts, self.saves, self.game = attempts, attempts.saves, game
        self.menu = menu_of(game)
        self.title_phrase = self.menu.title
        self.picks: Fields = attempts.picked_variant(game)
        options = self.menu.options(self.picks, self._has_won)
        self._more = any(choice.rare and choice.chosen for row in options for choice in row.choices)
        self._preview = Preview(ui, game)
        # For a size of window, the room that the first choices left. Later ones do not move them.
        self._spare: dict[tuple[float, float], float] = {}

    def theme(self, chosen: Theme) -> Theme:
        return self.menu.style.tinted(chosen)

    def footer(self) -> tuple[Button, str]:
        play = Button("start", tr("Play"), None, "play", primary=True)
        try:
            variant = self._variant(self.picks)
        except BadLink as error:
            return play, explain(error)
        return play._replace(action=partial(self._begin, variant)), ""

    def draw_column(self, scene: Scene, column: FRect) -> None:
        if column.width >= WIDE:
            beside = cut_left(column, column.width * 0.44, 24)
            self._draw_preview(scene, beside.move_to(top=self.window.top))
        elif (spare := self._spare.get(self.window.size, 0)) >= SMALLEST_PREVIEW:
            self._draw_preview(scene, cut_top(column, spare - GAP, GAP))
        self._draw_choices(scene, column)
        if self.window.size not in self._spare:
            self._spare[self.window.size] = column.height
            self.frames.redraw()

    def _draw_preview(self, scene: Scene, area: FRect) -> None:
        self._preview.draw(scene, area.inflate(-12, -12), self._if_playable(self.picks))

    def _draw_choices(self, scene: Scene, column: FRect) -> None:
        options = self.menu.options(self.picks, self._has_won)
        for option in sorted(options, key=lambda option: option.rare):
            if self._more or not option.rare:
                self._draw_option(scene, column, option)
        has_rare = any(row.rare or choice.rare for row in options for choice in row.choices)
        if has_rare and not self._more:
            more = Button("more", tr("More"), partial(setattr, self, "_more", True), "down")
            button(scene, cut_top(column, TARGET, GAP), more)
        if unfinished := self.saves.unfinished(self.game):
            draw_caption(scene, column, tr("Unfinished games"))
        for summary in unfinished:
            resume = partial(self.router.open_attempt, summary.id)
            spec = Button(f"resume:{summary.id}", progress_line(summary), resume, "play")
            delete = partial(self.saves.delete, self.game, summary.id)
            draw_stored_row(scene, column, self.ui.toasts, spec, delete)

    def _draw_option(self, scene: Scene, column: FRect, option: Option) -> None:
        choices = [choice for choice in option.choices if self._more or not choice.rare]
        if option.style == "slider":
            chosen = next((at for at, choice in enumerate(choices) if choice.chosen), 0)
            labels = [choice.label for choice in choices]
            draw_slider(
                scene, column, option.label, labels, chosen, lambda at: self._pick(choices[at])
            )
        elif option.style == "chips":
            draw_chips(scene, column, option.label, self._buttons(option.label, choices))
        else:
            bests = [self._best(each) if option.style == "cards" else "" for each in choices]
            pictures = [choice.picture for choice in choices]
            cards = list(zip(self._buttons(option.label, choices), pictures, bests, strict=True))
            draw_cards(scene, column, option.label, cards, small=option.style == "toggles")
        draw_note(scene, column, option.note)

    def _buttons(self, row: str, choices: Sequence[Choice]) -> list[Button]:
        return [
            Button(
                f"{row}:{choice.label}",
                choice.label,
                None if choice.locked else partial(self._pick, choice),
                "lock" if choice.locked else "",
                pressed=choice.chosen,
            )
            for choice in choices
        ]

    def _pick(self, choice: Choice) -> None:
        self.picks = self._with(choice)
        self.frames.redraw()

    def _with(self, choice: Choice) -> Fields:
        return {name: value for name, value in {**self.picks, **choice.fields}.items() if value}

    def _variant(self, picks: Fields) -> Setup:
        return variant_of(self.game, self.menu.applicable(picks))

    def _if_playable(self, picks: Fields) -> Setup | None:
        try:
            return self._variant(picks)
        except BadLink:
            return None

    def _best(self, choice: Choice) -> str:
        variant = self._if_playable(self._with(choice))
        best = self.saves.best(self.game, variant) if variant else None
        return tr("Best {value}", value=figure(best)) if best else ""

    def _has_won(self, variant: Setup) -> bool:
        best = self.saves.statistics(self.game, variant).best_games
        return any(each.status == "won" for each in best)

    def _begin(self, variant: Setup) -> None:
        self.router.open_attempt(self.attempts.begin_own(self.game, variant).id)
