"""The measures of each mode's bird and pipes. Heights are measured down from the ceiling."""

from collections.abc import Callable
from typing import NamedTuple

type Length = int  # in parts of a pixel

PX: Length = 7500  # so fine that every speed below is a whole number of parts a tick
TICKS_PER_SECOND = 60


def classic_drop(age: int) -> Length:
    """Return how far the bird falls in one tick, `age` ticks after a flap."""
    return 900 * PX * age // TICKS_PER_SECOND**2 - 276 * PX // TICKS_PER_SECOND


def glider_drop(age: int) -> Length:
    """Return the same for the glider: four lifts of 8 px, then v² as v goes from 1 to 5."""
    if age < 4:
        return -8 * PX
    hundredths = min(100 + 4 * (age - 4), 500)
    return hundredths**2 * PX // 100**2


class Mode(NamedTuple):
    name: str
    width: Length
    height: Length  # from the ceiling to the ground
    bird_x: Length  # this and `start_y` are of the bird's centre
    start_y: Length
    half_width: Length  # this and `half_height` are of the part of the bird that can be hit
    half_height: Length
    drop: Callable[[int], Length]
    fall_age: int  # how many ticks after a flap the fall begins
    speed: Length  # a tick
    pipe_width: Length
    pipe_spacing: Length
    gaps: tuple[int, ...]  # this and the next two are in whole pixels
    gap_tops: range
    max_shift: int  # from one gap to the next


MODES = {
    "classic": Mode(
        name="classic",
        width=320 * PX,
        height=420 * PX,
        bird_x=78 * PX,
        start_y=210 * PX,
        half_width=17 * PX,
        half_height=12 * PX,
        drop=classic_drop,
        fall_age=19,
        speed=133 * PX // TICKS_PER_SECOND,
        pipe_width=52 * PX,
        pipe_spacing=133 * PX * 14 // 10,
        gaps=(100,),
        gap_tops=range(50, 271),
        max_shift=160,  # a dive of more can turn on a flap made before its pipe was in view
    ),
    "glider": Mode(
        name="glider",
        width=533 * PX,
        height=700 * PX,
        bird_x=130 * PX,
        start_y=(300 + 25) * PX,
        half_width=25 * PX,
        half_height=(25 - 12) * PX,
        drop=glider_drop,
        fall_age=4,
        speed=2 * PX,
        pipe_width=100 * PX,
        pipe_spacing=350 * PX,
        gaps=(240, 200, 160),
        gap_tops=range(350 - 170, 350 - 10 + 1),
        max_shift=160,
    ),
}


class Pipe(NamedTuple):
    left: Length  # along the course
    top: Length  # of the gap
    bottom: Length
