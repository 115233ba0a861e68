"""Snake's twists: how often the coach reaches a goal, and what they add to a frame."""

import time
from collections.abc import Iterable, Iterator
from itertools import combinations
from statistics import fmean, median, quantiles

from bench.figures import Figure
from game.core.playback import Ghost
from game.core.work import finish
from game.links.records import share_link
from game.snake.twists import TWISTS
from tests.commands import solve
from tests.player import PHONE, Player

SEEDS = range(1_000_000, 1_000_100)  # none of these had a part in tuning the coach
EVERY_TWIST = f"twists={','.join(TWISTS)}"
FRAMES, ROUNDS = 1500, 3


def measure() -> list[Figure]:
    return [*coach_results(), *frame_costs()]


def coach_results() -> Iterator[Figure]:
    for twist in TWISTS:
        yield _reached(f"`{twist}`", [f"twists={twist}"], "at least 95%")
    pairs = [f"twists={one},{other}" for one, other in combinations(TWISTS, 2)]
    yield _reached("all pairs of twists", pairs, "at least 90%")
    deadly = ",".join(name for name, twist in TWISTS.items() if twist.kills)
    modes = [f"mode={mode}&twists={deadly}" for mode in ("garden", "wrap", "maze")]
    yield _reached("all twists but `peaceful`, in each mode", modes)


def frame_costs() -> Iterator[Figure]:
    """Time whole frames of the app at a pixel ratio of 3. The cases take turns, to share noise."""
    cases = {
        "plain": ("", 0),
        "every twist": (EVERY_TWIST, 0),
        "every twist and 5 apples": (f"{EVERY_TWIST}&apples=5", 0),
        "every twist and four ghosts": (EVERY_TWIST, 4),
    }
    rounds = [{name: frame_times(*case) for name, case in cases.items()} for _ in range(ROUNDS)]
    means = {name: median(fmean(each[name]) for each in rounds) for name in cases}
    for name, mean in means.items():
        high = median(quantiles(each[name], n=20)[-1] for each in rounds)
        value = f"mean {mean:.2f} ms, {mean / means['plain']:.2f} times plain; p95 {high:.2f} ms"
        target = "at most 1.3 times plain" if name == "every twist" else ""
        yield Figure(f"Snake, a native frame, {name}", value, target)


def frame_times(query: str, ghosts: int) -> list[float]:
    """Return the processor time of each frame, in milliseconds, while a coach's run is watched."""
    link = f"#snake?{query}&goal=50&pace=fast&seed="
    player = Player(f"{share_link(solve(f'{link}11')[0].record)}&watch", PHONE, scale=3)
    # Runs of other seeds, as four runs of this one would lie on top of each other.
    others = [Ghost(solve(f"{link}{seed}")[0], "ABC") for seed in range(ghosts)]
    player.screen.moment.ghosts, player.screen.view.painter = others, None
    player.resize(PHONE, scale=3)
    times = []
    for _ in range(FRAMES):
        player.host.time += 1000 / 60
        began = time.process_time()
        player.send()
        for ghost in others:
            finish(ghost.seek(player.screen.state.clock))
        times.append(1000 * (time.process_time() - began))
    return times


def _reached(name: str, queries: Iterable[str], target: str = "") -> Figure:
    links = [f"#snake?{query}&goal=25&seed={seed}" for query in queries for seed in SEEDS]
    wins = sum(solve(link)[0].state.status == "won" for link in links)
    return Figure(f"Snake coach reaches 25 apples, {name}", f"{wins} of {len(links)}", target)
