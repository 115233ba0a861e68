"""The recogniser beside the real Hammer.js, over the same traces."""

import json
import math
import subprocess
from itertools import product
from pathlib import Path

import pytest

from game.input.events import Pointer
from game.input.gestures import Pan, Pinch, Swipe
from tests.input.traces import START, only, recognise, spread, stroke

SWIPES = {"L": "swipeleft", "R": "swiperight", "U": "swipeup", "D": "swipedown"}
WAYS = [(1, 0), (-1, 0), (0, 1), (0, -1)]


def hammer(traces):
    script = Path(__file__).with_name("hammer.cjs")
    return json.loads(subprocess.check_output(["node", script], input=json.dumps(traces).encode()))


def in_order(names):
    """Return the names, with each of the continuous gestures once."""
    return sorted([n for n in names if n not in ("pan", "pinch")] + [*{"pan", "pinch"} & {*names}])


def ours(trace):
    found = recognise(trace)
    return in_order(
        [SWIPES[g.direction] if isinstance(g, Swipe) else type(g).__name__.lower() for g in found]
    )


def theirs(traces):
    return [in_order([event["type"] for event in events]) for events in hammer(traces)]


def line(length, ms, way=(1, 0)):
    return stroke(length * way[0], length * way[1], ms, steps=1)


def taps(*times, shift=0):
    return [
        pointer
        for n, time in enumerate(times)
        for pointer in stroke(ms=40, time=START + time, at=(200 + n * shift, 200))
    ]


AGREED = {
    "taps and presses": [line(n, ms) for n, ms in product((0, 3, 8), (1, 100, 249, 251, 900))],
    "double taps": [taps(0, gap, shift=n) for gap, n in product((90, 299, 300, 500), (0, 9, 10))],
    "runs of taps": [taps(0, 100, 200), taps(0, 100, 200, 300), taps(0, 400, 500)],
    "slow pans": [line(n, 200, way) for n, way in product((11, 20, 29), WAYS)],
    "swipe speed": [line(n, ms) for n, ms in ((11, 36), (11, 37), (24, 79), (24, 80))],
    "swipes": [
        stroke(round(n * math.cos(turn)), round(n * math.sin(turn)), 40)
        for n, turn in product((20, 60, 300), (step / 3 for step in range(19)))
    ],
    "exact diagonals": [stroke(dx, dy) for dx, dy in product((40, -40), repeat=2)],
    "cancelled taps": [stroke(end="cancel")],
}


@pytest.mark.parametrize("name", AGREED)
def test_agrees_with_hammer(name):
    assert [ours(trace) for trace in AGREED[name]] == theirs(AGREED[name])


def test_pans_add_up_to_hammers_distance():
    traces = [stroke(dx, dy, 900, 30) for dx, dy in ((90, 30), (-60, 120), (0, -150))]
    for trace, events in zip(traces, hammer(traces), strict=True):
        last = [event for event in events if event["type"] == "pan"][-1]
        pans = only(Pan, recognise(trace))
        assert sum(pan.dx for pan in pans) == pytest.approx(last["deltaX"])
        assert sum(pan.dy for pan in pans) == pytest.approx(last["deltaY"])


def test_pinches_multiply_to_hammers_scale():
    traces = [spread(100, 200), spread(160, 40), spread(50, 58)]
    for trace, events in zip(traces, hammer(traces), strict=True):
        scale = [event["scale"] for event in events if event["type"] == "pinch"][-1]
        assert math.prod(p.factor for p in only(Pinch, recognise(trace))) == pytest.approx(scale)


def test_goes_beyond_hammer_where_it_loses_a_gesture():
    flick = [Pointer("down", 1, 200, 200, START), *stroke(20, ms=30, time=START + 200)[1:]]
    cases = [
        (line(0, 250), "tap"),
        (line(9.5, 100), "tap"),
        (line(30, 200), "swiperight"),
        (flick, "swiperight"),
    ]
    for (trace, name), found in zip(cases, theirs([trace for trace, _ in cases]), strict=True):
        assert name in ours(trace)
        assert name not in found
