"""Pointer events to gestures, with the thresholds of Hammer.js."""

from math import dist
from typing import Literal, NamedTuple

from game.input.events import LEFT_BUTTON, Pointer

type Direction = Literal["U", "D", "L", "R"]

HOLD_MS = 251
PRESS_SLOP = 9
PAN_DISTANCE = 10
DOUBLE_TAP_MS, DOUBLE_TAP_SLOP = 300, 10
SWIPE_SPEED = 0.3  # pixels a millisecond
SLOW_SWIPE_DISTANCE = 30
# A flick after a rest is judged on the end of the stroke, over enough ground to rule out jitter.
FLICK_MS, FLICK_DISTANCE = 100, 5


class Tap(NamedTuple):
    x: float
    y: float
    time: float


class DoubleTap(NamedTuple):
    """Follows the second Tap of a pair."""

    x: float
    y: float
    time: float


class Press(NamedTuple):
    x: float
    y: float
    time: float


class Pan(NamedTuple):
    """The pointer is at x, y, having moved by dx, dy since the last Pan or since it went down."""

    x: float
    y: float
    dx: float
    dy: float
    time: float


class Swipe(NamedTuple):
    direction: Direction
    time: float


class Pinch(NamedTuple):
    """Since the last Pinch, two fingers spread by `factor` and their middle moved by dx, dy."""

    x: float
    y: float
    factor: float
    dx: float
    dy: float
    time: float


type Gesture = Tap | DoubleTap | Press | Pan | Swipe | Pinch


class Stroke:
    """One pointer, from going down until it lifts or joins a pinch."""

    def __init__(self, down: Pointer) -> None:
        self.down = down
        self.may_press = self.may_tap = True
        self.panning = False
        self.heading: Direction | None = None
        self.leg_start = down
        self.trail = [down]

    def swipe(self, point: Pointer) -> Swipe | None:
        """Return the swipe or change of direction that reaching `point` completes, if any."""
        self.trail = [past for past in self.trail if point.time - past.time <= FLICK_MS]
        dx, dy = point.x - self.leg_start.x, point.y - self.leg_start.y
        swipe = None
        if self.heading and _keeps_to(self.heading, dx, dy):
            self.leg_start, self.trail = point, []
        elif self._is_swipe(point):
            self.heading = _direction(dx, dy)
            self.leg_start, self.trail = point, []
            swipe = Swipe(self.heading, point.time)
        self.trail.append(point)
        return swipe

    def _is_swipe(self, point: Pointer) -> bool:
        length = _apart(self.leg_start, point)
        return length >= SLOW_SWIPE_DISTANCE or (
            length > PAN_DISTANCE
            and any(_is_fast(past, point) for past in (self.leg_start, *self.trail))
        )


class Recogniser:
    def __init__(self, hold_ms: float = HOLD_MS, many_swipes: bool = False) -> None:
        self.hold_ms = hold_ms
        self.many_swipes = many_swipes  # a swipe at each turn of a stroke, not only the first
        self.pinches = True  # if not, each finger swipes for itself
        self._held: dict[int, Pointer] = {}
        self._strokes: dict[int, Stroke] = {}
        self._first_tap: Pointer | None = None

    @property
    def deadline(self) -> float | None:
        """The time at which `tick` is next due."""
        stroke = self._pressing()
        return stroke.down.time + self.hold_ms if stroke else None

    def tick(self, now_ms: float) -> list[Gesture]:
        """Return the press that has come due, if any."""
        stroke, due = self._pressing(), self.deadline
        if stroke is None or due is None or now_ms < due:
            return []
        stroke.may_press = stroke.may_tap = False
        return [Press(stroke.down.x, stroke.down.y, due)]

    def feed(self, pointer: Pointer) -> list[Gesture]:
        """Return the gestures that this event completes."""
        # The right and middle buttons mean other things, so they end a mouse's stroke.
        if pointer.phase == "cancel" or pointer.buttons & ~LEFT_BUTTON:
            self._held.pop(pointer.id, None)
            self._strokes.pop(pointer.id, None)
            return []
        # After a slow frame, a press may have been due before this event.
        gestures = self.tick(pointer.time)
        if pointer.phase == "down":
            self._land(pointer)
        elif pointer.id in self._held:
            gestures += self._move(pointer)
            if pointer.phase == "up":
                gestures += self._lift(pointer)
        return gestures

    def _pressing(self) -> Stroke | None:
        return next((stroke for stroke in self._strokes.values() if stroke.may_press), None)

    def _land(self, pointer: Pointer) -> None:
        self._held[pointer.id], self._strokes[pointer.id] = pointer, Stroke(pointer)
        if len(self._held) > 1:
            for stroke in self._strokes.values():
                stroke.may_press = stroke.may_tap = False
            if self.pinches:
                self._strokes.clear()

    def _move(self, point: Pointer) -> list[Gesture]:
        last = self._held[point.id]
        pair = list(self._held.values())[:2]
        self._held[point.id] = point
        if (point.x, point.y) == (last.x, last.y):
            return []
        if stroke := self._strokes.get(point.id):
            return self._extend(stroke, last, point)
        if len(pair) == 1:
            return [_pan(last, point)]
        pair_rest = [finger for finger in pair if finger.id != point.id]
        return [_pinch(pair_rest[0], last, point)] if len(pair_rest) == 1 else []

    def _extend(self, stroke: Stroke, last: Pointer, point: Pointer) -> list[Gesture]:
        gestures: list[Gesture] = []
        reach = _apart(stroke.down, point)
        if reach >= PRESS_SLOP:
            stroke.may_press = False
        if stroke.panning or reach > PAN_DISTANCE:
            gestures.append(_pan(last if stroke.panning else stroke.down, point))
            stroke.panning, stroke.may_tap = True, False
        if (self.many_swipes or not stroke.heading) and (swipe := stroke.swipe(point)):
            gestures.append(swipe)
        return gestures

    def _lift(self, point: Pointer) -> list[Gesture]:
        del self._held[point.id]
        stroke = self._strokes.pop(point.id, None)
        first, self._first_tap = self._first_tap, None
        if not (stroke and stroke.may_tap):
            return []
        # A finger rolls as it lifts; where it landed is what the player aimed at.
        tap = Tap(stroke.down.x, stroke.down.y, point.time)
        in_time = first and point.time - first.time < DOUBLE_TAP_MS
        if first and in_time and _apart(first, point) < DOUBLE_TAP_SLOP:
            return [tap, DoubleTap(*tap)]
        self._first_tap = point
        return [tap]


def _apart(one: Pointer, other: Pointer) -> float:
    return dist((one.x, one.y), (other.x, other.y))


def _is_fast(start: Pointer, end: Pointer) -> bool:
    travel = max(abs(end.x - start.x), abs(end.y - start.y))
    return travel > max(FLICK_DISTANCE, SWIPE_SPEED * (end.time - start.time))


def _direction(dx: float, dy: float) -> Direction:
    if abs(dx) >= abs(dy):
        return "L" if dx < 0 else "R"
    return "U" if dy < 0 else "D"


def _keeps_to(heading: Direction, dx: float, dy: float) -> bool:
    """Return whether a step is too near `heading` to be a turn, so a diagonal does not zigzag."""
    ahead, aside = {"R": (dx, dy), "L": (-dx, dy), "D": (dy, dx), "U": (-dy, dx)}[heading]
    return 2 * ahead >= abs(aside)


def _pan(start: Pointer, end: Pointer) -> Pan:
    return Pan(end.x, end.y, end.x - start.x, end.y - start.y, end.time)


def _pinch(still: Pointer, start: Pointer, end: Pointer) -> Pinch:
    factor = max(_apart(still, end), 1) / max(_apart(still, start), 1)
    x, y = (still.x + end.x) / 2, (still.y + end.y) / 2
    return Pinch(x, y, factor, (end.x - start.x) / 2, (end.y - start.y) / 2, end.time)
