"""The build for pygbag's hosted runtime, as far as it can be tested without that host."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import LAPTOP
from tests.browser.openings import each_opening
from web.runtime import bundle
from web.serve import serving
from web.site import build
from web.staging import stage


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    root, staged = tmp_path_factory.mktemp("hosted"), tmp_path_factory.mktemp("staged")
    stage(staged)
    (root / "cdn").mkdir()
    shutil.copy(Path(__file__).with_name("hosted_standin.js"), root / "cdn/pythons.js")
    for name, content in bundle(staged).items():
        (root / "cdn" / name).write_bytes(content)
    with serving(root) as address:
        build(root / "site", hosted=True, cdn=address + "cdn")
        yield address + "site/"


@each_opening
def test_each_game_plays_from_source_in_a_loop_that_never_stops(new_profile, hosted, opening):
    tab = new_profile(hosted, LAPTOP).open(opening.link)
    tab.keys(*opening.keys)
    tab.expect(screen=opening.game, **opening.data)


def test_the_canvas_and_the_browsers_keys_are_kept_from_the_runtime(new_profile, hosted):
    tab = new_profile(hosted, LAPTOP).open("#2048")
    assert tab.page.locator("#canvas").bounding_box() == {
        "x": 0,
        "y": 0,
        "width": 1280,
        "height": 720,
    }
    f5 = "dispatchEvent(new KeyboardEvent('keydown', { code: 'F5', cancelable: true }))"
    assert tab.page.evaluate(f5) is True


def test_a_host_that_cannot_be_reached_is_explained(new_profile, hosted):
    tab = new_profile(hosted, LAPTOP).tab()
    tab.page.route("**/pythons.js", lambda route: route.abort())
    tab.page.goto(hosted)
    expect(tab.page.get_by_role("alert")).to_contain_text("could not be downloaded")
    assert "pythons.js" in tab.page.inner_text("#detail")
    tab.profile.problems.clear()
