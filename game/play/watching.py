"""A match that is watched and not played: at a speed, or held still."""

from collections.abc import Callable, Sequence

from game.core.game import Game
from game.core.match import Match
from game.core.playback import Ghost, Playback
from game.core.record import Move
from game.core.work import finish
from game.play.clock import Clock

MOVE_MS = 260  # between the moves of a match that has no times
STEP_MS = 110  # before a move that is itself a step
LONGEST_FRAME_MS = 100


class Still[G: Game]:
    """One position, for a view to show."""

    playable = running = hidden = False
    started = True
    fraction = 0.0

    def __init__(self, state: G, move_count: int = 0) -> None:
        self.state, self.move_count = state, move_count
        self.ghosts: Sequence[Ghost[G]] = ()


class Watching[G: Game](Still[G]):
    def __init__(self, match: Match[G]) -> None:
        self.playback = Playback(match)
        super().__init__(self.playback.state)
        self.speed: float = 1
        self._clock = Clock()
        self._now = float("-inf")

    def due(self, now: float) -> int:
        """Return how far to go on by this time: at most one tick, where things move at each."""
        tick_ms = (self.state.tick_seconds * 1000 if self.playback.timed else MOVE_MS) / self.speed
        if self.playback.step_is_next:
            tick_ms = min(tick_ms, STEP_MS / self.speed)
        if not self.running or now - self._now > LONGEST_FRAME_MS:
            self._clock.carry_on(now, tick_ms)
        self._now = now
        due = self._clock.take(now, tick_ms, 1 if self.state.realtime else self.playback.end)
        self.fraction = self._clock.fraction
        return due if self.running else 0

    def advance(self, position: int, on_move: Callable[[Move], object]) -> None:
        finish(self.playback.seek(position, on_move))
        self.move_count = self.playback.count
