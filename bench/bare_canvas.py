"""A page with no game, which only hands pixels to its canvas: the floor under any frame."""

from bench.scenes import look_on
from bench.watched_page import Frames, Visit, watch
from tests.browser.driver import PHONE

PAGE = """<meta name="viewport" content="width=device-width"><body style="margin: 0">
<canvas id="canvas" style="display: block; width: 100vw; height: 100vh"></canvas>"""
ANIMATE = """([width, height]) => {
  canvas.width = innerWidth * devicePixelRatio;
  canvas.height = innerHeight * devicePixelRatio;
  const context = canvas.getContext("2d", { alpha: false });
  const pixels = new ImageData(width, height);
  requestAnimationFrame(function draw(time) {
    requestAnimationFrame(draw);
    pixels.data.fill(time % 256);
    context.putImageData(pixels, 0, 0);
  });
}"""


def watch_bare_canvas(visit: Visit, changing: tuple[int, int], slowdown: int) -> Frames:
    with visit("", PHONE) as tab:
        tab.page.goto("about:blank")
        tab.page.set_content(PAGE)
        tab.page.evaluate(ANIMATE, list(changing))
        return watch(tab, lambda: look_on(tab), slowdown)
