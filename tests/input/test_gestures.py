from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from game.input.events import LEFT_BUTTON, RIGHT_BUTTON, Pointer
from game.input.gestures import DoubleTap, Pan, Pinch, Press, Recogniser, Swipe, Tap
from tests.input.traces import START, only, path, recognise, spread, stroke


def directions(trace, **options):
    return "".join(swipe.direction for swipe in only(Swipe, recognise(trace, **options)))


def test_a_double_tap_never_delays_the_first():
    assert recognise(stroke(pointer=4_000_000_000)) == [Tap(200, 200, START + 80)]
    both = recognise(stroke() + stroke(time=START + 150))
    assert [type(gesture) for gesture in both] == [Tap, Tap, DoubleTap]


def test_a_press_comes_at_its_deadline_and_lifting_adds_nothing():
    recogniser = Recogniser(hold_ms=500)
    down, up = stroke(ms=700)
    recogniser.feed(down)
    assert recogniser.deadline == START + 500
    assert recogniser.tick(START + 499) == []
    assert recogniser.tick(START + 510) == [Press(200, 200, START + 500)]
    assert recogniser.deadline is None
    assert recogniser.feed(up) == []


def test_any_release_before_the_hold_time_is_a_tap():
    assert recognise(stroke(ms=499), hold_ms=500) == [Tap(200, 200, START + 499)]


def test_a_cancelled_pointer_makes_no_further_gesture():
    recogniser = Recogniser()
    down, *rest = stroke(100)
    recogniser.feed(down)
    recogniser.feed(down._replace(phase="cancel"))
    assert recogniser.tick(START + 900) == []
    assert not any(recogniser.feed(pointer) for pointer in rest)


def test_a_swipe_fires_while_the_finger_is_down():
    assert directions(stroke(0, -60)[:-1]) == "U"


def test_a_flick_after_a_press_is_a_swipe():
    assert directions([stroke()[0], *stroke(-20, ms=40, time=START + 2000)[1:]]) == "L"


def test_a_slow_drag_with_jitter_is_no_swipe():
    assert directions(path(*((200 + n // 4 + n % 2, 200) for n in range(90)), ms=2.5)) == ""


def test_one_swipe_a_stroke_unless_many_are_asked_for():
    right = [(10 * n, 0) for n in range(15)]
    down = [(140, 10 * n) for n in range(1, 15)]
    left = [(140 - 10 * n, 140) for n in range(1, 15)]
    assert directions(path(*right, *down, *left)) == "R"
    assert directions(path(*right, *down, *left), many_swipes=True) == "RDL"


def test_a_wavering_diagonal_does_not_zigzag():
    points = [(12 * n + 2 * (n % 2), 12 * n - 2 * (n % 2)) for n in range(20)]
    assert directions(path(*points), many_swipes=True) == "R"


def test_two_fingers_are_not_a_tap():
    first, second = stroke(), stroke(at=(260, 200), pointer=2)
    assert recognise([first[0], second[0], second[1], first[1]]) == []


def test_the_finger_left_after_a_pinch_pans_from_where_it_is():
    *pinch, _ = spread(100, 200)
    rest = stroke(80, time=START + 700)[1:]
    after = recognise(pinch + rest)[len(recognise(pinch)) :]
    assert [(type(pan), pan.dx) for pan in after] == [(Pan, 10)] * 8


def test_a_second_finger_during_a_pan_starts_a_pinch():
    panning = stroke(100, ms=900)[:-1]
    second = stroke(100, at=(400, 200), steps=1, time=START + 950, pointer=2)
    assert only(Pinch, recognise(panning + second)) == [Pinch(400, 200, 2, 50, 0, START + 1030)]


def test_only_the_left_button_makes_gestures():
    def mouse(*steps):
        return [Pointer(phase, 1, 5, 5, START, "mouse", buttons) for phase, buttons in steps]

    both = LEFT_BUTTON | RIGHT_BUTTON
    assert len(recognise(mouse(("move", 0), ("down", LEFT_BUTTON), ("up", 0)))) == 1
    assert recognise(mouse(("down", RIGHT_BUTTON), ("up", 0))) == []
    chord = mouse(("down", LEFT_BUTTON), ("move", both), ("move", LEFT_BUTTON), ("up", 0))
    assert recognise(chord) == []


points = st.tuples(st.integers(0, 60), st.integers(0, 60))
events = st.tuples(st.sampled_from(["down", "move", "up", "cancel"]), st.integers(1, 3), points)


@given(st.lists(points, min_size=1, max_size=12), st.integers(0, 300))
def test_a_stroke_is_a_tap_or_else_a_press_or_pan(through, ms):
    gestures = recognise(path(*through, ms=ms))
    assert len(only(Tap, gestures)) == (not only(Press | Pan, gestures))
    assert len(only(Swipe, gestures)) <= 1
    if pans := only(Pan, gestures):
        assert sum(pan.dx for pan in pans) == through[-1][0] - through[0][0]


@given(st.lists(points, min_size=2, max_size=20))
def test_each_turn_differs_from_the_last(through):
    assert all(a != b for a, b in pairwise(directions(path(*through), many_swipes=True)))


@given(st.lists(events, max_size=40))
def test_no_muddle_of_events_spoils_the_next_tap(muddle):
    trace = [Pointer(phase, n, *at, 10 * time) for time, (phase, n, at) in enumerate(muddle)]
    lifts = [Pointer("cancel", n, 0, 0, 500) for n in (1, 2, 3)]
    gestures = recognise(trace + lifts + stroke())
    assert gestures[-1] == Tap(200, 200, START + 80)
    assert all(pinch.factor > 0 for pinch in only(Pinch, gestures))
