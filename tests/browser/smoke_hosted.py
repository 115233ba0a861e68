"""Plays each game on pygbag's real hosted runtime.

This needs the internet, so its name keeps it out of `make test`. Run it by giving pytest its path.
"""

import pytest

from tests.browser.driver import LAPTOP, Profile
from tests.browser.openings import each_opening
from web.serve import serving
from web.site import build


@pytest.fixture(scope="module")
def profile(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosted")
    build(folder, hosted=True)
    with serving(folder) as address:
        profile = Profile(browser, address, LAPTOP)
        profile.context.set_default_timeout(180_000)
        profile.context.on("console", lambda message: print(message.text))
        yield profile


@each_opening
def test_the_game_plays(profile, opening):
    tab = profile.open(opening.link)
    tab.keys(*opening.keys)
    tab.expect(screen=opening.game, **opening.data)
    tab.page.close()
