"""The time of the present frame, and asking for another."""

import math

from game.core.work import Time
from game.ui.jobs import Jobs


class Frames:
    def __init__(self, time: Time) -> None:
        self.time = time
        self.now = 0.0  # milliseconds; during an input, the time at which it was given
        self.jobs = Jobs(time)  # those of the present screen; leaving it ends them
        self.stale = True
        self.alarm = math.inf

    def redraw(self) -> None:
        """Have the screen drawn again. Nothing else does; what only moves is in `Scene.live`."""
        self.stale = True

    def wake_at(self, time: float) -> None:
        """Ask for a frame no later than this. Ask again on every frame until then."""
        self.alarm = min(self.alarm, time)
