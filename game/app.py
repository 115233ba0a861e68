"""The one loop: take the host's events, let time pass, show a frame, and rest."""

import math
import os

from game.core.dice import Dice
from game.core.fields import BadLink
from game.core.work import GENTLE, work_until
from game.host.base import Host
from game.input import events
from game.input.keys import Command
from game.input.stray_taps import StrayTaps
from game.links.link import NewerLink
from game.play.attempts import Attempts
from game.saves.saves import Saves
from game.screens.base import Screen
from game.screens.dispatch import Dispatcher
from game.screens.display import Display
from game.screens.messages import is_progress, tell_notices, tell_outcome
from game.screens.notice import Refusal, Waiting
from game.screens.router import Place, Router
from game.screens.routes import Routes
from game.screens.safekeeping import Safekeeping
from game.screens.sharing import Sharing
from game.ui.assets import Assets
from game.ui.feedback import Feedback
from game.ui.frames import Frames
from game.ui.language import Language
from game.ui.preferences import Preferences
from game.ui.services import Ui
from game.ui.targets import Action, Targets
from game.ui.toast import Toasts

# Most places open within this, and then no wait is seen and no first input is lost.
AT_ONCE_SECONDS = 0.08
OPENING_SECONDS = 0.045  # of each later frame: no game is moving, and Back must still answer
FREEZE_MS = 250


async def run(host: Host) -> None:
    app = App(host, seed=int.from_bytes(os.urandom(8)))
    while host.is_open():
        await host.next_frame(app.frame())


class App:
    def __init__(self, host: Host, seed: int) -> None:
        self.host = host
        self.saves = saves = Saves(host.storage)
        self.frames = frames = Frames(host)
        assets, toasts = Assets(host), Toasts(frames, host.announce)
        preferences = Preferences(saves)
        self.ui = Ui(frames, Feedback(host, preferences), preferences, toasts, assets)
        self.language = Language(self.ui)
        self.router = Router(host)
        attempts = Attempts(saves, host, Dice(seed))
        self.sharing = Sharing(host, self.ui, self.router, attempts.friends)
        self.routes = Routes(host, self.ui, self.router, attempts, self.sharing)
        self.safekeeping = Safekeeping(host, self.ui, self.router, saves)
        self.display = Display(host, self.ui, self.language, Targets(frames.redraw))
        self._strays = StrayTaps()
        self._show(Waiting(self.ui, self.router))

    def frame(self) -> float:
        """Do one frame's work, and return how many seconds may pass before the next."""
        frames, feedback = self.frames, self.ui.feedback
        if (now := self.host.now()) > max(frames.alarm, frames.now) + FREEZE_MS:
            frames.now = now
            self.screen.interrupt(briefly=True)
        frames.alarm = math.inf
        feedback.jobs.run()  # before input, so that a move's own frame does not also make its sound
        for event in self.host.poll():
            self._handle(event)
        self._catch_up(self.host.now())
        if frames.jobs.pending:
            frames.jobs.run()
            self._catch_up(frames.now)
        tell_notices(self.ui.toasts, self.saves)
        self.ui.toasts.update()
        # A player of another language does not get a first frame in English.
        held_back = self.language.is_coming and self.display.scene is None
        moving = not held_back and (self.display.show(self.screen) or frames.stale)
        # Tidying waits for a still screen, so that the end of a game does not stutter.
        if self.saves.is_untidy and not (moving or frames.jobs.pending):
            frames.jobs.start(self.saves.tidy(), lambda _: None, budget=GENTLE)
        if moving or frames.jobs.pending or feedback.jobs.pending:
            return 0
        return max(0, frames.alarm - frames.now) / 1000

    def _catch_up(self, time: float) -> None:
        """Bring the screen to a moment, so that each input acts at the time when it was given."""
        self.frames.now = max(self.frames.now, time)
        self.language.follow()
        while self.router.moved:
            self._open_place()
        self.screen.update(self.frames.now)
        self.dispatcher.tick(self.frames.now)

    def _open_place(self) -> None:
        ui, router = self.ui, self.router
        self.screen.suspend()
        router.moved = False
        ui.frames.jobs.pending.clear()
        ui.feedback.effects.clear()
        ui.toasts.leave_screen()
        work = self.routes.screen_at(router.place)
        try:
            screen = work_until(work, self.host, self.host.stopwatch() + AT_ONCE_SECONDS)[1]
        except BadLink as error:
            self._refuse(error)
            return
        self._show(screen or Waiting(ui, router))
        self.safekeeping.arrived()
        if screen is None:
            ui.frames.jobs.start(work, self._show, self._refuse, OPENING_SECONDS)

    def _refuse(self, error: BadLink) -> None:
        self._show(Refusal(self.ui, self.router, error))
        if isinstance(error, NewerLink):
            self.host.reopen_in_newest_release()

    def _show(self, screen: Screen) -> None:
        saves = self.saves
        shortcuts: dict[Command, Action] = {
            "mute": lambda: saves.change_settings(sound=not saves.settings.sound),
            "fullscreen": self.host.toggle_fullscreen,
        }
        self.screen = screen
        self.dispatcher = Dispatcher(screen, self.display.targets, self._strays, shortcuts)
        self.frames.redraw()

    def _handle(self, event: events.Event) -> None:
        ui, display, zoom = self.ui, self.display, self.display.zoom
        match event:
            case events.Pointer():
                self._prepare_for_input(event.time, places=event.phase != "move")
                self.dispatcher.on_pointer(event._replace(x=event.x / zoom, y=event.y / zoom))
            case events.Key():
                self._prepare_for_input(event.time, places=False)
                self.dispatcher.on_key(event)
            case events.Released(code):
                self.dispatcher.pad.released(code)
            case events.Wheel():
                self.screen.on_wheel(event._replace(x=event.x / zoom, y=event.y / zoom))
            case events.Focused() | events.Activated():
                self._prepare_for_input(self.host.now(), places=True)
                self.dispatcher.on_reader(event)
            case events.Navigated(address, note):
                self.router.arrive(Place(address, note))
            case events.Pasted(text) if not is_progress(text) and self.routes.take_text(text):
                self._catch_up(self.host.now())
            case events.Attention(present):
                self._catch_up(self.host.now())
                ui.feedback.silenced, self.dispatcher.pad.next = not present, None
                if not present:
                    self.screen.suspend()
                    self.safekeeping.ask_to_keep()
                ui.frames.redraw()
            case events.Viewport():
                if display.resize(event):
                    self.screen.interrupt(briefly=False)
            case events.Exposed():
                display.expose()
            case events.System():
                if display.scene is None and event.touch:
                    ui.preferences.device = "touch"
                ui.preferences.system = event
                ui.frames.redraw()
            case events.AssetLoaded():
                ui.assets.arrived(event)
            case events.StorageChanged():
                self.saves.refresh()
                self._saves_changed()
            case events.Shared():
                self._catch_up(self.host.now())
                self.sharing.tell_outcome(event)
            case _:
                self._catch_up(self.host.now())
                tell_outcome(ui.toasts, self.saves, event)
                self._saves_changed()

    def _saves_changed(self) -> None:
        self.screen.saves_changed()
        self.frames.redraw()

    def _prepare_for_input(self, time: float, places: bool) -> None:
        """Catch up with an input's time and, if it needs `places`, with where things are."""
        self._catch_up(time)
        if places or not self.display.targets.all:
            self.display.refresh(self.screen)
