import time

import pytest

from tests.browser.driver import LAPTOP, PHONE

# Flapping at this pace holds the glider level, and the first two gaps are wide and at its height.
LEVEL_COURSE = "#flappy?mode=glider&seed=323"
SECONDS_A_FLAP = 22 / 60
FLAPS = 21


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["touch", "keys"])
def test_steady_flaps_pass_two_pipes(visit, screen):
    tab = visit(LEVEL_COURSE, screen)
    tab.settle()
    start = time.monotonic()
    for flap in range(FLAPS):
        time.sleep(max(0, start + flap * SECONDS_A_FLAP - time.monotonic()))
        if screen.touch:
            tab.page.touchscreen.tap(195, 400)
        else:
            tab.page.keyboard.press("Space")
    tab.expect(screen="flappy", status="lost", score=2, moves=FLAPS)
