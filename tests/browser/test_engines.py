"""Each game plays in Firefox and in WebKit."""

import contextlib
import os
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from bench.desktop import virtual_display
from tests.browser.driver import PATIENCE, installed
from tests.browser.openings import each_opening
from tests.programs import program

KEYS = {f"Arrow{way}": getattr(Keys, way.upper()) for way in ("Left", "Right", "Up", "Down")}
KEYS |= {"Space": Keys.SPACE, "Enter": Keys.RETURN}
COLOURS_ON_CANVAS = """
const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
return new Set(new Uint32Array(data.buffer)).size;
"""


@contextlib.contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # it has no business beyond loopback
    service = webdriver.FirefoxService(str(program("geckodriver")), env=os.environ | home)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextlib.contextmanager
def webkit(home):
    found = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    assert found, "These tests need WebKit: apt-get install webkit2gtk-driver"
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(found[-1])
    options.add_argument("--automation")
    with virtual_display() as environment:
        service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=environment | home)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


class Window:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address

    def open(self, link):
        self.driver.get("about:blank")
        self.driver.get(self.address + link)
        self.wait(lambda: self.driver.execute_script("return document.body.className"))
        assert self.driver.find_element(By.ID, "failure").text == ""

    def wait(self, condition):
        WebDriverWait(self.driver, PATIENCE / 1000, 0.05).until(lambda _: condition())

    def expect(self, **data):
        shown = "return { ...document.body.dataset }"
        self.wait(lambda: data.items() <= self.driver.execute_script(shown).items())

    def keys(self, *names):
        ActionChains(self.driver).send_keys(*(KEYS[name] for name in names)).perform()

    def press(self, label):
        button = self.driver.find_element(By.XPATH, f"//*[@id='mirror']/button[.='{label}']")
        ActionChains(self.driver, 0).move_to_element(button).click().perform()


@pytest.fixture(scope="module", params=[firefox, webkit])
def window(request, address, tmp_path_factory):
    with request.param({"HOME": str(tmp_path_factory.mktemp("home"))}) as driver:
        yield Window(driver, address)


@each_opening
def test_the_game_plays(window, opening):
    window.open(opening.link)
    window.expect(screen=opening.game, status="playing")
    assert window.driver.execute_script(COLOURS_ON_CANVAS) > 20
    window.keys(*opening.keys)
    window.expect(**opening.data)


def test_a_drag_a_click_a_reload_and_back_each_act_once(window):
    window.open("#2048?size=5&board=2,2,4,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,2")
    stage = window.driver.find_element(By.ID, "stage")
    for moves, way in (("1", -80), ("2", 80), ("3", -80)):
        ActionChains(window.driver, 30).drag_and_drop_by_offset(stage, way, 0).perform()
        window.expect(moves=moves)
    window.press("Undo")
    window.expect(moves="2")
    window.driver.refresh()
    window.expect(moves="2")
    window.press("Home")
    window.expect(screen="home")
    window.driver.back()
    window.expect(screen="2048", moves="2")
