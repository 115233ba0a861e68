"""What the coach has to show on a board: a hint, the odds, or the reason for a loss."""

from game.core.coach import Coach
from game.core.record import Move
from game.core.work import Work
from game.input.keys import Command
from game.mines import art
from game.mines.coach.hints import Hint, hint_for, review, survey
from game.mines.coach.puzzles import code_of_loss
from game.mines.explanation import AdvicePage, hint_pages, loss_pages, reminder
from game.mines.faces import Faces, Layer, layered
from game.mines.rules.grid import Cell, Cells, each
from game.mines.rules.minefield import Minefield
from game.mines.sentences import percent
from game.parts.advice import Advice, Ask
from game.ui.widgets import Button
from game.ui.words import tr


class MinesAdvice(Advice[Minefield]):
    def __init__(self) -> None:
        self.shows_odds = False
        self._exact = True
        self._last_played: Cell = 0
        self.forget()

    def forget(self) -> None:
        self.show([])
        self._odds: Faces = b""
        self._opened: Cells | None = None  # the position that the odds are for

    def show(self, pages: list[AdvicePage], hint: Hint | None = None) -> None:
        """Show the first of these pages. After the last, a hint's move is made."""
        self.pages, self.hint, self.page_number = pages, hint, 0

    @property
    def page(self) -> AdvicePage | None:
        return self.pages[self.page_number] if self.pages else None

    @property
    def on_last_page(self) -> bool:
        return self.page_number >= len(self.pages) - 1

    @property
    def turning(self) -> tuple[str, str]:
        """The label and the icon of the button that turns the page."""
        return (tr("Next"), "next") if self.page_number else (tr("Why?"), "question")

    def turn_page(self) -> None:
        """Go to the next page, or from the last back to the first."""
        self.page_number = (self.page_number + 1) % len(self.pages)

    def offers(self, state: Minefield, ask: Ask) -> list[Button]:
        label, icon = tr("Hint"), "hint"
        if self.hint and not self.on_last_page:
            label, icon = self.turning
        elif self.hint and not self.hint.is_guess:
            label, icon = tr("Do it"), "check"
        switch = (lambda: ask("odds")) if state.opened else None
        odds = Button("odds", tr("Odds"), switch, "percent", self.shows_odds)
        return [Button("hint", label, lambda: ask("hint"), icon), odds]

    def give(
        self, command: Command, state: Minefield, coach: Coach[Minefield]
    ) -> Work[Move | None]:
        if command == "odds":
            self.shows_odds = not self.shows_odds
            self.forget()
        elif (hint := self.hint) is None:
            hint = yield from hint_for(state, self._last_played)
            self.show(hint_pages(state, hint), hint)
        elif not self.on_last_page:
            self.turn_page()
        elif not hint.is_guess:  # a risk is the player's own to take
            return state.moves(hint.action, each(hint.cells))
        return None

    def moved(self, state: Minefield, cell: Cell) -> None:
        """Keep a hint only while the player is working through the cells that it has shown."""
        self._last_played, hint, shown = cell, self.hint, self.on_last_page
        self.show([])
        if hint and shown and not state.over and (rest := hint.still_to_do(state)):
            self.show([reminder(rest)], rest)

    def follow(self, state: Minefield) -> Work[None] | None:
        if state.exploded:
            return self._look_back(state)
        stale = self.shows_odds and not state.over and self._opened != state.opened
        return self._count(state, state.opened) if stale else None

    def sentence(self, state: Minefield) -> str:
        if page := self.page:
            return page.sentence
        if not self._odds or state.over:
            return ""
        if self._exact:
            return tr("Each figure is the chance of a mine, in percent. Flags are not trusted.")
        return tr("This is too tangled to count in full, so the figures are estimates.")

    def layers(self, state: Minefield) -> list[Layer]:
        if page := self.page:
            return page.layers
        if not self._odds or state.over:
            return []
        return [(state.closed & ~state.flags & ~state.questions, self._odds)]

    def _count(self, state: Minefield, opened: Cells) -> Work[None]:
        odds = yield from survey(state, opened)
        by_face = {art.SAFE: odds.safe, art.DANGER: odds.mines}
        for cells, mined in odds.mined.items():
            if 0 < mined < odds.layouts:
                face = art.PERCENT + percent(mined / odds.layouts)
                by_face[face] = by_face.get(face, 0) | cells
        faces = bytes([art.CLOSED]) * state.grid.area
        for face, cells in by_face.items():
            faces = layered(faces, [(cells, face)])
            yield
        self._odds, self._exact, self._opened = faces, odds.exact, opened

    def _look_back(self, state: Minefield) -> Work[None]:
        loss = yield from review(state)
        self.show(loss_pages(state, loss))
        self.puzzle = code_of_loss(state, loss)
