"""The desktop: launch, rest and the command line."""

import itertools
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory

from bench.figures import Figure

type Environment = dict[str, str]

LAUNCHES = 9
REST_SECONDS = 10

BARE_WINDOW = """
import os, pygame
pygame.init()
pygame.display.set_mode((480, 800)).fill("white")
pygame.display.flip()
os._exit(0)
"""
WITHOUT_OPENGL = "import os; os.environ['SDL_FRAMEBUFFER_ACCELERATION'] = '0'"
# The real command, ended when its first frame is on the screen.
FIRST_FRAME = """
import os, sys, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
from game.cli import main
sys.exit(main(sys.argv[1:]))
"""
AT_REST = f"""
import os, threading, time
from game.cli import main
def watch():
    time.sleep(3)
    before = time.process_time()
    time.sleep({REST_SECONDS})
    print((time.process_time() - before) / {REST_SECONDS}, flush=True)
    os._exit(0)
threading.Thread(target=watch, daemon=True).start()
main(["2048"])
"""


@contextmanager
def virtual_display() -> Iterator[Environment]:
    """Run an X server, and give the environment of a program that uses it."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            display = f":{int(server.stdout.readline())}"
            others = ("SDL_", "WAYLAND_", "POCKET_ARCADE_", "LC_", "LANG")
            kept = {name: text for name, text in os.environ.items() if not name.startswith(others)}
            yield {**kept, "DISPLAY": display}
        finally:
            server.terminate()


def measure() -> list[Figure]:
    with virtual_display() as environment, TemporaryDirectory() as folder:
        environment |= {"POCKET_ARCADE_HOME": folder, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        return [*_launches(environment), _at_rest(environment)]


def _python(environment: Environment, *arguments: str) -> str:
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, env=environment, stderr=subprocess.DEVNULL, text=True)


def _launches(environment: Environment) -> Iterator[Figure]:
    runs = {
        "bare": ["-c", BARE_WINDOW],
        "direct": ["-c", WITHOUT_OPENGL + BARE_WINDOW],
        "home": ["-c", FIRST_FRAME],
        "2048": ["-c", FIRST_FRAME, "2048"],
        "check": ["-m", "game", "check", "#2048?moves=LLUR"],
    }
    times: dict[str, list[float]] = {name: [] for name in runs}
    for _, (name, run) in itertools.product(range(LAUNCHES), runs.items()):
        began = time.perf_counter()
        _python(environment, *run)
        times[name].append((time.perf_counter() - began) * 1000)
    ms = {name: median(found) for name, found in times.items()}
    yield Figure(
        "A bare pygame window; the same without OpenGL, as the arcade opens its own on X11",
        f"{ms['bare']:.0f} ms; {ms['direct']:.0f} ms",
    )
    for name in ("home", "2048"):
        ratios = f"{ms[name] / ms['bare']:.2f}×; {ms[name] / ms['direct']:.2f}×"
        yield Figure(f"Desktop launch to playable, {name}", f"{ms[name]:.0f} ms ({ratios})", "1.5×")
    yield Figure("`pocket-arcade check`, a short link", f"{ms['check']:.0f} ms")


def _at_rest(environment: Environment) -> Figure:
    share = float(_python(environment, "-c", AT_REST))
    return Figure("A still desktop window", f"{share:.2%} of a core", "under 1%")
