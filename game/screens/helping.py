"""Help in an attempt: the Coach button and what is behind it, and undo."""

from collections.abc import Callable
from functools import partial

from game.core.game import Game
from game.core.record import Move
from game.core.work import GENTLE, Work
from game.input.keys import Command
from game.parts.view import View
from game.play.attempt import Attempt
from game.play.deck import Deck, Puzzle
from game.screens.coaching import load_coach
from game.ui.jobs import Job
from game.ui.services import Ui
from game.ui.targets import Action
from game.ui.widgets import Button
from game.ui.words import tr


class Helping[G: Game]:
    def __init__(self, ui: Ui, attempt: Attempt[G], view: View[G], deck: Deck) -> None:
        self._ui, self._attempt, self._view, self._deck = ui, attempt, view, deck
        self.is_open = False
        self._asked: Job | None = None
        self._following: Job | None = None
        self._loaded = False

    @property
    def is_loading(self) -> bool:
        return not self._loaded and self._asked in self._ui.frames.jobs.pending

    def coach_button(self) -> Button:
        switch = None if self._attempt.state.over else self._switch
        lit = self.is_open or bool(self._attempt.autopilot)
        return Button("coach", tr("Coach"), switch, "hint", lit)

    def offers(self, play: Callable[[Move], object]) -> list[Button]:
        """Return the buttons behind Coach. A move that one of them comes to goes to `play`."""
        attempt, ask = self._attempt, partial(self._ask, play=play)
        found = self._view.advice.offers(attempt.state, ask)
        if attempt.state.over or attempt.hidden:
            found = [offer._replace(action=None) for offer in found]
        switch = None if attempt.state.over else partial(ask, "auto")
        return [*found, Button("auto", tr("Autoplay"), switch, "auto", bool(attempt.autopilot))]

    def undo(self) -> None:
        if self._attempt.state.can_undo and self._attempt.match.moves:
            self._once_told(self._undo)

    def follow(self) -> None:
        """Drop what was asked about the last position, and start on the present one."""
        frames = self._ui.frames
        frames.jobs.cancel(self._asked)
        frames.jobs.cancel(self._following)
        if work := self._view.advice.follow(self._attempt.state):
            self._following = frames.jobs.start(work, self._followed, budget=2 * GENTLE)

    def _followed(self, _: None) -> None:
        self._deck.add(Puzzle(self._attempt.state.name, self._view.advice.puzzle))
        self._ui.frames.redraw()

    def _switch(self) -> None:
        self.is_open = not self.is_open
        if self._attempt.state.realtime and not self._attempt.autopilot:
            self._attempt.pause()

    def _ask(self, command: Command, play: Callable[[Move], object]) -> None:
        frames = self._ui.frames

        def given(move: Move | None) -> None:
            frames.redraw()
            self.follow()
            if move is not None:
                play(move)

        def begin() -> None:
            frames.jobs.cancel(self._asked)
            work = self._give(command)
            self._asked = frames.jobs.start(work, given, self._ui.toasts.explain, 3 * GENTLE)

        self.is_open &= command == "hint"  # which may be pressed again for more
        if command == "auto" and self._attempt.autopilot:
            self._attempt.stop_autopilot()
        else:
            self._once_told(begin)

    def _once_told(self, give: Action) -> None:
        """Give help, but in a daily or a race only once the player knows what it costs."""
        attempt = self._attempt
        if attempt.match.aids or not attempt.is_against_friends:
            give()
            return
        if attempt.state.realtime:
            attempt.pause()
        if attempt.counts:
            cost = tr("Your score so far stands. With help, the rest will not count.")
        else:
            cost = tr("With help, this try will not count against friends.")
        self._ui.toasts.tell(cost, Button("use_help", tr("Use help"), give, primary=True))

    def _undo(self) -> None:
        if self._attempt.undo():
            self._view.jumped()
            self.follow()

    def _give(self, command: Command) -> Work[Move | None]:
        attempt = self._attempt
        coach = yield from load_coach(self._ui.assets, attempt.state.name)
        self._loaded = True
        if attempt.state.over:
            return None
        if command == "auto":
            attempt.start_autopilot(coach)
            return None
        move = yield from self._view.advice.give(command, attempt.state, coach)
        attempt.use("hint")
        self._view.advised()
        return move
