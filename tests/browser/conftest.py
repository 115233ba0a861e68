import os
from pathlib import Path

import pytest

from tests.browser.driver import LAPTOP, PHONE, Profile, chromium
from tests.browser.probe import Probe, probe_game
from web.serve import serving
from web.site import build


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site, in a temporary folder unless ARCADE_SITE_FOLDER names one."""
    folder = Path(os.environ.get("ARCADE_SITE_FOLDER") or tmp_path_factory.mktemp("site"))
    build(folder)
    return folder


@pytest.fixture(scope="session")
def address(site):
    with serving(site) as address:
        yield address


@pytest.fixture(scope="session")
def probe_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("probe")
    build(folder / "site", game=probe_game(folder))
    return folder / "site"


@pytest.fixture(scope="session")
def probe_address(probe_site):
    with serving(probe_site) as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    """Not kept for the session: while Playwright is open, no other test can run an event loop."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_profile(browser):
    """Makes clean profiles, and fails the test if any of them met a problem."""
    profiles = []

    def make(address, screen=PHONE, **options):
        profiles.append(Profile(browser, address, screen, **options))
        return profiles[-1]

    yield make
    problems = [problem for profile in profiles for problem in profile.problems]
    for profile in profiles:
        profile.context.close()
    assert not problems


@pytest.fixture
def visit(new_profile, address):
    """Opens a link to the arcade in a clean profile."""
    return lambda link="", screen=PHONE, **options: new_profile(address, screen, **options).open(
        link
    )


@pytest.fixture
def probe(new_profile, probe_address):
    """Opens the probe in a clean profile, after running `script` in its page."""

    def open_probe(screen=LAPTOP, link="", script="", **options):
        tab = Probe(new_profile(probe_address, screen, **options))
        tab.page.add_init_script(script)
        return tab.open(link)

    return open_probe
