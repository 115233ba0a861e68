"""Flappy's autopilot: a search for flaps that clear every pipe in view."""

from itertools import accumulate

from game.core.coach import Coach
from game.core.record import Move
from game.core.work import Work
from game.flappy.modes import PX, Length, Pipe
from game.flappy.rules import Flappy
from game.flappy.twists import DOWN

type Plan = list[int]  # the ticks to flap at, counted from now

ENOUGH_PIPES = 200
LOOK_PAST = 30  # ticks to plan for beyond the edge of the view
ARCS_PER_SLICE = 12


class Search:
    """A depth-first search over arcs of flight, each from one flap to the next.

    Heights are measured the way the bird falls, and the search ends where that changes.
    """

    def __init__(self, state: Flappy, interval: int, earliest: int) -> None:
        """Flaps are to be `interval` ticks apart, and none sooner than `earliest` from now."""
        self.state, self.interval, self.earliest = state, interval, earliest
        mode = state.mode
        reach = (mode.width + mode.pipe_width - mode.bird_x) // mode.speed + LOOK_PAST
        turns = (t for t in range(reach) if state.gravity_at(self._scroll(t)) != state.gravity)
        self.horizon = next(turns, reach)
        self.good_for = min(self.horizon, reach - LOOK_PAST)  # ticks
        # How far below the place of a flap the bird is, each tick after it.
        self.arc = [0, *accumulate(map(mode.drop, range(state.age + reach)))]
        self.tried: set[tuple[int, int]] = set()

    def plan(self) -> Work[Plan | None]:
        """Return flaps that get the bird to the horizon, or None if none will do."""
        yield from self._map_corridor()
        age = self.state.age
        return (yield from self._flaps_after(-age, self._height(self.state.y) - self.arc[age]))

    def _scroll(self, tick: int) -> Length:
        return self.state.scroll + tick * self.state.mode.speed

    def _height(self, y: Length) -> Length:
        return y if self.state.gravity == DOWN else self.state.mode.height - y

    def _ticks_within(self, pipe: Pipe) -> range:
        mode = self.state.mode
        distance = pipe.left - self.state.scroll - mode.bird_x
        enter = (distance - mode.half_width) // mode.speed + 1
        leave = -(-(distance + mode.pipe_width + mode.half_width) // mode.speed)
        return range(max(0, enter), min(leave, self.horizon + 1))

    def _map_corridor(self) -> Work[None]:
        """Work out, for each tick from now, where the bird may be and where it had best flap."""
        state, mode = self.state, self.state.mode
        ticks, rise = self.horizon + 1, -min(self.arc)
        self.roof = [mode.half_height] * ticks
        self.floor = [mode.height - mode.half_height] * ticks
        self.aim = [(mode.height + rise) // 2] * ticks
        for pipe in reversed(state.pipes):
            yield
            within = self._ticks_within(pipe)
            for tick in within:
                top, bottom = sorted(map(self._height, state.gap_at(pipe, self._scroll(tick))))
                self.roof[tick] = top + mode.half_height
                self.floor[tick] = bottom - mode.half_height
                self.aim[tick] = (top + bottom + rise) // 2
            if within:
                self.aim[: within.start] = [self.aim[within.start]] * within.start
        # A bird too low to climb to the next gap in time is as good as lost.
        for tick in reversed(range(self.horizon)):
            self.floor[tick] = min(self.floor[tick], self.floor[tick + 1] - mode.drop(0))

    def _flaps_after(self, flap: int, y: Length) -> Work[Plan | None]:
        """Return the flaps that follow one at this tick and height, or None if none will do."""
        if len(self.tried) % ARCS_PER_SLICE == 0:
            yield
        arc, first = self.arc, max(0, flap) + 1
        heights = {tick: y + arc[tick - flap] for tick in range(first - 1, self.horizon + 1)}
        ahead = range(first, self.horizon + 1)
        # Another flap only takes the bird higher, so nothing saves an arc that hits a roof.
        if any(heights[tick] < self.roof[tick] for tick in ahead):
            return None
        crash = next((tick for tick in ahead if heights[tick] > self.floor[tick]), None)
        if crash is None:
            return []
        options = range(max(self.earliest, flap + self.interval), crash)
        natural = next((tick for tick in options if heights[tick] >= self.aim[tick]), crash)
        for tick in sorted(options, key=lambda tick: abs(tick - natural)):
            if (spot := (tick, heights[tick] // PX)) not in self.tried:
                self.tried.add(spot)
                if (rest := (yield from self._flaps_after(tick, heights[tick]))) is not None:
                    return [tick, *rest]
        return None


class FlappyCoach(Coach[Flappy]):
    flap_interval = 8  # ticks; no second then holds more than eight flaps

    def __init__(self) -> None:
        self.flaps: set[int] = set()  # this and the next two are by the clock
        self.plan_ends = self.rested_at = 0
        # The clock, height, age and last pipe that the plan expects to be asked about next.
        self.expected: tuple[int, Length, int, list[Pipe]] | None = None

    def choose(self, state: Flappy) -> Work[Move | None]:
        if not state.started:
            return state.move_now()
        if state.age == 0:
            return None
        clock, newest = state.clock, state.pipes[-1:]
        if self.expected != (clock, state.y, state.age, newest) or clock >= self.plan_ends:
            # After a rewind the last flap lies in the future, and does not count.
            wait = self.rested_at - clock
            search = Search(state, self.flap_interval, wait if 0 < wait < self.flap_interval else 0)
            self.flaps = {clock + tick for tick in (yield from search.plan()) or ()}
            self.plan_ends = clock + search.good_for
        age = 0 if clock in self.flaps else state.age
        self.expected = (clock + 1, state.y + state.gravity * state.mode.drop(age), age + 1, newest)
        if age:
            return None
        self.rested_at = clock + self.flap_interval
        return state.move_now()

    def has_done_enough(self, state: Flappy) -> bool:
        return state.score >= ENOUGH_PIPES
