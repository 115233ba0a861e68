"""Pointer traces, and the gestures that the recogniser finds in them."""

from game.input.events import Pointer
from game.input.gestures import Recogniser

START = 1000


def stroke(dx=0, dy=0, ms=80, steps=8, at=(200, 200), time=START, end="up", pointer=1):
    """Return a straight stroke at an even speed."""
    x, y = at
    moves = [
        Pointer("move", pointer, x + dx * n / steps, y + dy * n / steps, time + ms * n / steps)
        for n in range(1, steps + 1)
    ]
    down = Pointer("down", pointer, x, y, time)
    return [down, *(moves if dx or dy else []), moves[-1]._replace(phase=end)]


def path(*points, ms=16):
    """Return a stroke through the given points."""
    moves = [Pointer("move", 1, x, y, START + ms * n) for n, (x, y) in enumerate(points)]
    return [moves[0]._replace(phase="down"), *moves[1:], moves[-1]._replace(phase="up")]


def spread(gap, new_gap):
    """Return two fingers, of which the second moves slowly."""
    second = stroke(new_gap - gap, ms=600, at=(200 + gap, 200), time=START + 10, pointer=2)
    return [Pointer("down", 1, 200, 200, START), *second, Pointer("up", 1, 200, 200, START + 900)]


def recognise(trace, **options):
    recogniser = Recogniser(**options)
    return [gesture for pointer in trace for gesture in recogniser.feed(pointer)]


def only(kind, gestures):
    return [gesture for gesture in gestures if isinstance(gesture, kind)]
