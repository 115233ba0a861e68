"""The screen on which an attempt is played. It passes on the moves that the controls return."""

from functools import partial

from game.core.fields import BadLink
from game.core.game import Game
from game.core.match import Match
from game.core.record import Move
from game.input.events import Key, Pointer
from game.input.gestures import Gesture, Tap
from game.input.keys import Command
from game.links.records import read_link, share_link
from game.play.attempt import Attempt
from game.play.attempts import Attempts
from game.play.deck import Deck
from game.screens.board_layout import Needs, tool_columns
from game.screens.controlled import ControlledScreen
from game.screens.day_words import score_in_words, try_in_words
from game.screens.ending import Ending
from game.screens.header import draw_header
from game.screens.helping import Helping
from game.screens.next_steps import NextSteps
from game.screens.pause import count_in, draw_busy, draw_pause, draw_start
from game.screens.result import ResultPanel
from game.screens.router import MODES, RACE, Router
from game.screens.sharing import Sharing
from game.screens.summary import figure
from game.ui.layout import GAP, cut_left
from game.ui.scene import Scene, paragraph_height
from game.ui.services import Ui
from game.ui.targets import STEPS
from game.ui.widgets import Button, Gauge, button, buttons, panel
from game.ui.words import tr

NOTICEABLE_MS = 120  # a shorter deal shows no sign, which would only flicker


class PlayScreen[G: Game](ControlledScreen[G]):
    leads_home = True

    def __init__(
        self, ui: Ui, router: Router, attempts: Attempts, sharing: Sharing, attempt: Attempt[G]
    ) -> None:
        super().__init__(ui, router, attempt)
        self.sharing, self.attempt = sharing, attempt
        self.helping = Helping(ui, attempt, self.view, Deck(attempts.saves))
        self.ending = Ending(ui, attempt, attempts)
        self.steps = NextSteps(ui, router, attempts, attempt)
        self._address = _address_of(attempt)
        self._superseded = False  # by another tab's further play, which is about to be shown
        self._last_input = ui.frames.now
        self._busy = False
        # Settled now, as the layout must not shift under a press.
        by_touch = ui.preferences.system.touch or ui.preferences.device == "touch"
        self._is_tapped = self.controls.tapped_blindly and by_touch
        self.helping.follow()

    @property
    def match(self) -> Match[G]:
        return self.attempt.match

    @property
    def takes_moves(self) -> bool:
        return not (self.attempt.hidden or self.attempt.dealing or self.ending.pending)

    @property
    def pausable(self) -> bool:
        return self.attempt.under_way and not self.attempt.clock.paused

    @property
    def subtitle(self) -> str:
        words = [tr("Helped") if self.match.aids else try_in_words(self.attempt.saved.result)]
        if theirs := self.ending.to_beat:
            no_time = theirs.ranked_by == "time" and theirs.status != "won"
            result = score_in_words(theirs) if no_time else figure(theirs)
            # A narrow header shows only the first words.
            words.insert(bool(self.match.aids), tr("To beat: {result}", result=result))
        elif not self.view.gauges() and not self.ending.shown and (best := self.ending.best):
            words.append(tr("Best {value}", value=figure(best)))
        return " · ".join(filter(None, [*words, super().subtitle]))

    def update(self, now: float) -> None:
        attempt, controls = self.attempt, self.controls
        try:
            for move in attempt.update(now):
                if move is None:
                    self.view.ticked()
                else:
                    self._show(move, by_player=not attempt.autopilot)
        except BadLink as error:
            self.ui.toasts.explain(error)
        self.frames.wake_at(attempt.next_update)
        self.router.rename(self._address, attempt.id)
        self.steps.offer_today()
        self.ending.update(now, self.view.ending_ms, self.places.board)
        self.input_state = attempt.hidden
        self.tapped_blindly = controls.tapped_blindly and not (attempt.hidden or self.ending.shown)
        self.plays_with_confirm = "confirm" in controls.commands and not self.state.over
        if self._busy != (attempt.dealing and now > self._last_input + NOTICEABLE_MS):
            self._busy = not self._busy
            self.frames.redraw()
        going = self.state.realtime and self.pausable and not attempt.autopilot
        if self.helping.is_open and (going or self.state.over):
            self.helping.is_open = False
            self.frames.redraw()
        if self.state.realtime and attempt.running:
            self.ui.toasts.withdraw_offer()
        super().update(now)

    def suspend(self) -> None:
        if not self._superseded:
            self.attempt.pause()

    def interrupt(self, briefly: bool) -> None:
        if briefly:
            self.attempt.allow_for_freeze(self.frames.now)
        elif self.state.realtime and not self.attempt.autopilot:
            self.attempt.pause()

    def saves_changed(self) -> None:
        if self.attempt.saved.is_behind:
            self._superseded = True
            self.router.arrive(self.router.place)
        else:
            self.attempt.check_sightings()
            self.ending.recall_bests()

    def back(self) -> None:
        self.go_home()

    def play(self, moves: Move | None) -> None:
        for move in self.state.split_moves(moves or ""):
            if self.attempt.autopilot or self.helping.is_open:
                self.helping.is_open = False
                self.frames.redraw()
            self._last_input = self.frames.now
            if self.attempt.play(move):
                self._show(move, by_player=True)
            elif self.match.is_full:
                self.ui.toasts.tell(tr("This game has reached the longest that can be recorded."))
            elif not (self.attempt.dealing or self.state.over):
                self.view.blocked(move)

    def on_pointer(self, pointer: Pointer) -> None:
        by_finger = self.takes_moves and pointer.device == "touch"
        self._is_tapped |= by_finger and self.controls.tapped_blindly
        super().on_pointer(pointer)

    def on_gesture(self, gesture: Gesture) -> None:
        if self.takes_moves or not isinstance(gesture, Tap):
            super().on_gesture(gesture)
        else:
            self.attempt.resume()

    def on_command(self, command: Command, key: Key) -> bool:
        attempt, ending = self.attempt, self.ending
        if command in self.controls.commands:
            if self.takes_moves:
                self.play(self.controls.on_command(command, key))
                return True
            if attempt.dealing or (ending.pending and ending.hold_off(key.time)):
                return True
        self.frames.redraw()
        if command == "undo":
            self.helping.undo()
        elif command == "back" and self.helping.is_open:
            self.helping.is_open = False
        elif ending.pending and not ending.armed:
            pass
        elif attempt.clock.paused and (command == "pause" or command in STEPS):
            attempt.resume()
        elif command == "confirm":  # with no main button on show, it would go to Home
            return self.takes_moves and not self.ui.toasts.shown
        elif self.pausable and command in ("pause", "back"):
            attempt.pause()
        else:
            tools = [*self._tools(), *self.helping.offers(self.play)]
            if not (action := next((tool.action for tool in tools if tool.id == command), None)):
                return False
            action()
        return True

    def draw(self, scene: Scene) -> None:
        if self.ending.shown:
            self._draw_result(scene)
            return
        attempt, tools, readings = self.attempt, self._tools(), self._gauges()
        advice = self._advice()
        # No tools lie under a thumb that taps without looking, and the board takes their room.
        is_resting = attempt.clock.paused or attempt.autopilot or self.state.over
        bare = self._is_tapped and not is_resting
        lines = paragraph_height(advice, 14, min(scene.safe.width, 560) - 8)
        caption = 0 if self._is_tapped else max(40, lines + 4)
        needs = Needs(0 if self._is_tapped else len(tools), bool(readings), caption)
        places = self.lay_out(scene, needs)
        self._draw_header(scene, pause=bare and attempt.running and not attempt.autopilot)
        self.draw_board(scene, () if self.helping.is_open else readings)
        if caption or not places.upright:
            how_to_play = "" if self.state.over else self.controls.instructions()
            self.draw_caption(scene, advice or how_to_play, "ink" if advice else "muted")
        if not (bare or self.ending.pending):
            self._draw_tools(scene, tools)
        self._draw_over_board(scene)

    def _draw_header(self, scene: Scene, pause: bool = False) -> None:
        audible, places = self.ui.preferences.settings.sound, self.places
        switch = partial(self.ui.preferences.change, sound=not audible)
        label, icon = (tr("Mute"), "sound") if audible else (tr("Unmute"), "muted")
        trailing = [Button("mute", label, switch, icon)]
        if not self.ending.shown:
            trailing.append(self._pause_button() if pause else self.helping.coach_button())
        choose = partial(self.router.go, MODES + self.state.name)
        modes = Button("modes", tr("Choose a mode"), choose)
        draw_header(scene, places.header, self, trailing, modes, places.header_buttons)

    def _draw_tools(self, scene: Scene, tools: list[Button]) -> None:
        area = self.places.tools.copy()
        if not area.height:  # they lie over the foot of the board
            area.update(area.x + GAP, area.y - 60, area.width - 2 * GAP, 52)
        columns = tool_columns(len(tools), area.width)
        if tools[0].primary and columns == len(tools):
            main, *tools = tools
            spare = area.width - len(tools) * 58
            width = max(area.width / columns, min(spare, area.width * 0.46))
            main = main._replace(primary=bool(main.pressed))
            button(scene, cut_left(area, width, 6), main, "large")
        buttons(scene, area, [tool._replace(primary=False) for tool in tools], "stack", columns)

    def _draw_over_board(self, scene: Scene) -> None:
        attempt, board = self.attempt, self.places.board
        if attempt.awaits_start:
            draw_start(scene, board, attempt.start)
        elif attempt.clock.paused:
            draw_pause(scene, board, attempt.resume)
        elif attempt.clock.stopped:
            scene.live(count_in(self.ui, attempt.clock, self.view.clear_part(board)))
        elif self._busy:
            draw_busy(scene, board, tr("Laying the mines…"))
        self.controls.draw(scene, self.play)
        if self.helping.is_open:
            area = self.places.gauges
            panel(scene, area.inflate(8, 8), 16)
            buttons(scene, area, self.helping.offers(self.play))

    def _draw_result(self, scene: Scene) -> None:
        ending, steps, saved = self.ending, self.steps, self.attempt.saved
        self.sharing.prepare(saved)
        label = tr("Send back") if ending.rival else tr("Share")
        share = Button("send", label, partial(self.sharing.share_result, saved), "share")
        close = Button("close", tr("Back to the board"), ending.dismiss, "close")
        result = ResultPanel(
            ending.headline,
            ending.verdict,
            ending.gauges(self.view.result_gauges()),
            " ".join(filter(None, (self.view.result_note(), ending.note))),
            steps.main(ending.dismiss),
            [share, steps.review(ending.dismiss)],
            close if self.menu.reviewed else None,
        )
        self.lay_out(scene, Needs(gauges=False, caption=0, panel=1))
        height = result.height(self.places.tools.width)
        places = self.lay_out(scene, Needs(gauges=False, caption=0, panel=height))
        scene.toast_place = places.tools.move_to(midtop=places.board.midtop).clamp(scene.safe)
        self._draw_header(scene)
        self.draw_board(scene)
        result.draw(scene, places.tools, ending.armed)

    def _show(self, move: Move, by_player: bool) -> None:
        self.view.moved(move, by_player)
        self.helping.follow()
        if not self.state.realtime:
            self.frames.redraw()

    def _redo(self) -> None:
        if self.attempt.redo():
            self._show(self.match.moves[-1], by_player=True)

    def _gauges(self) -> list[Gauge]:
        readings, rival = self.view.gauges(), self.ending.rival
        if readings and rival:
            theirs = self.view.progress_of(rival.state)
            return [*readings, Gauge(rival.name or tr("Friend"), theirs)]
        if readings and self.state.ranked_by != "none":
            return [*readings, Gauge(tr("Best"), figure(self.ending.best))]
        return readings

    def _advice(self) -> str:
        if self.helping.is_loading:
            return tr("Fetching the coach…")
        if self.attempt.ghosts and self.state.realtime and not self.attempt.started:
            return f"{self.view.caption()} {tr('Your friend runs beside you as a ghost.')}".strip()
        return self.view.caption()

    def _share(self) -> None:
        self.attempt.pause()
        self.sharing.share_attempt(self.attempt.saved)

    def _pause_button(self) -> Button:
        return Button("pause", tr("Pause"), self.attempt.pause if self.pausable else None, "pause")

    def _tools(self) -> list[Button]:
        state, match, tools = self.state, self.match, self.controls.tools(self.play)
        undo = Button("undo", tr("Undo"), self.helping.undo if match.moves else None, "undo")
        new = Button("new", tr("New"), self.steps.new_game, "plus")
        if state.over:
            tools = [tool for tool in tools if tool.action and not tool.primary]
            tools += [undo._replace(label=tr("Carry on"))] if state.can_undo else []
            result = Button("result", tr("Result"), self.ending.reopen, "star")
            return [*tools, *self.steps.others(), result, new]
        if state.can_undo and all(tool.id != "undo" for tool in tools):
            redo = Button("redo", tr("Redo"), self._redo if match.undone else None, "redo")
            tools += [undo, redo]
        if state.timed:
            tools.append(self._pause_button())
        return [*tools, Button("share", tr("Share"), self._share, "share"), new]


def _address_of[G: Game](attempt: Attempt[G]) -> str:
    """Return the address of a race, or else the game's link, packed if it would show the mines."""
    began = attempt.saved.began
    if began.origin == "race" and began.rivals:
        return began.rivals[0] + RACE
    return share_link(read_link(began.slot).record) if "board=" in began.slot else began.slot
