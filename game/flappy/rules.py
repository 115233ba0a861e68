"""The rules of Flappy."""

from game.core import fields as read
from game.core.dice import Dice
from game.core.fields import BadLink, Fields
from game.core.game import Snapshot
from game.core.record import Setup
from game.core.ticked import TickedGame
from game.flappy.modes import MODES, PX, TICKS_PER_SECOND, Length, Pipe
from game.flappy.twists import DOWN, TWISTS

MEDALS = {10: "bronze", 20: "silver", 30: "gold", 40: "platinum"}


def medal(score: int) -> str | None:
    """Return the best medal that a score earns."""
    return next((name for least, name in reversed(MEDALS.items()) if score >= least), None)


class Flappy(TickedGame):
    name = "flappy"
    setup_fields = ("mode", "twists", "seed")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.mode = MODES[setup["mode"]]
        names = read.choices(setup, "twists", TWISTS)
        self.twists = {name: TWISTS[name](self.mode) for name in names}
        for twist in self.twists.values():
            self.mode = twist.limit(self.mode)
        self.dice = Dice(int(setup["seed"]))
        self.y = self.mode.start_y
        self.age = 0  # ticks since the last flap
        self.gravity = DOWN
        self.scroll: Length = 0  # where the world's left edge is along the course
        self.pipes: list[Pipe] = []  # those in view, from left to right, as they were laid

    @classmethod
    def read_setup(cls, fields: Fields) -> Setup:
        setup = {"mode": read.choice(fields, "mode", MODES)}
        if twists := read.choices(fields, "twists", TWISTS):
            setup["twists"] = ",".join(twists)
        return setup | {"seed": str(read.seed(fields))}

    @classmethod
    def bad_move(cls, text: str) -> BadLink:
        return BadLink("A Flappy move is the tick of a flap, like 31, not “{text}”.", text=text)

    @property
    def tick_seconds(self) -> float:
        return 1 / TICKS_PER_SECOND

    @property
    def next_drop(self) -> Length:
        """How far down the bird goes in the next tick, unless it flaps first."""
        return self.gravity * self.mode.drop(self.age)

    def gap_at(self, pipe: Pipe, scroll: Length) -> tuple[Length, Length]:
        """Return the top and the bottom of a pipe's gap when the world has scrolled so far."""
        _, top, bottom = pipe
        for twist in self.twists.values():
            top_moved, bottom_moved = twist.edges(pipe, scroll)
            top, bottom = top + top_moved, bottom + bottom_moved
        return top, bottom

    def gravity_at(self, scroll: Length) -> int:
        """Return which way the bird falls when the world has scrolled so far."""
        gravity = DOWN
        for twist in self.twists.values():
            gravity *= twist.gravity(scroll + self.mode.bird_x)
        return gravity

    def steer(self, letter: str) -> bool:
        changed = self.age > 0 or not self.started
        self.age = 0
        return changed

    def tick(self) -> None:
        mode = self.mode
        self.y += self.next_drop
        self.age += 1
        self.scroll += mode.speed
        if (gravity := self.gravity_at(self.scroll)) != self.gravity:
            # The new fall starts gently, whatever the bird was doing.
            self.gravity, self.age = gravity, mode.fall_age
        self._renew_pipes()
        top, bottom = 0, mode.height
        for pipe in self.pipes:
            beyond = self.scroll + mode.bird_x - mode.half_width - pipe.left - mode.pipe_width
            if 0 <= beyond < mode.speed:
                self.score += 1
            elif -mode.pipe_width - 2 * mode.half_width < beyond < 0:
                top, bottom = self.gap_at(pipe, self.scroll)
        if not top + mode.half_height <= self.y <= bottom - mode.half_height:
            self.status = "lost"

    def snapshot(self) -> Snapshot:
        progress = [self.clock, self.status, self.score, self.started]
        pipes = [list(pipe) for pipe in self.pipes]
        return [*progress, self.y, self.age, self.scroll, self.dice.state, pipes]

    def restore(self, snapshot: Snapshot) -> None:
        self.clock, self.status, self.score, self.started = snapshot[:4]
        self.y, self.age, self.scroll, self.dice.state, pipes = snapshot[4:]
        self.pipes = [Pipe(*pipe) for pipe in pipes]
        self.gravity = self.gravity_at(self.scroll)

    def _renew_pipes(self) -> None:
        mode, pipes = self.mode, self.pipes
        left = self._place_after(pipes[-1]) if pipes else mode.width
        # A screen draws up to one tick on, and gives each pipe a lip.
        margin = 3 * mode.speed
        if left < self.scroll + mode.width + margin:
            last = pipes[-1].top // PX if pipes else mode.start_y // PX
            tops = [top for top in mode.gap_tops if abs(top - last) <= mode.max_shift]
            top, gap = self.dice.pick(tops), self.dice.pick(mode.gaps)
            pipes.append(Pipe(left, top * PX, (top + gap) * PX))
        # The newest pipe stays even out of view, as the next is laid from it.
        if len(pipes) > 1 and pipes[0].left + mode.pipe_width < self.scroll - margin:
            del pipes[0]

    def _place_after(self, pipe: Pipe) -> Length:
        place = pipe.left + self.mode.pipe_spacing
        for twist in self.twists.values():
            place += twist.room_after(pipe)
        return place
