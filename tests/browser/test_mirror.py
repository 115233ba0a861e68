"""The screen in words, as a screen reader and the Tab key meet it."""

import pytest
from playwright.sync_api import expect

SCREEN = """
nodes = [
    Node("title", "heading", "<i>扫雷</i>", (0, 0, 200, 40)),
    Node("new", "button", "New", (10, 50, 90, 44)),
    Node("undo", "button", "Undo", (110, 50, 90, 44), enabled=False),
    Node("mute", "toggle", "Mute", (210, 50, 90, 44), pressed=True),
    Node("board", "text", "Field", (10, 100, 500, 500)),
]
rows = [["hidden"] * 50 for _ in range(50)]
screen = BLANK._replace(nodes=nodes, board=rows)
host.mirror(screen)
"""


@pytest.fixture
def tab(probe):
    tab = probe()
    tab.run(SCREEN)
    return tab


def controls(events):
    return [event["control"] for event in events]


def test_each_part_lies_over_its_picture(tab):
    assert tab.page.get_by_role("heading", level=2).text_content() == "<i>扫雷</i>"
    assert tab.button("New").bounding_box() == {"x": 10, "y": 50, "width": 90, "height": 44}
    expect(tab.button("Undo")).to_be_disabled()
    expect(tab.button("Mute")).to_have_attribute("aria-pressed", "true")
    expect(tab.page.get_by_role("grid")).to_have_accessible_name("Field")
    assert tab.centre(tab.page.locator("[data-control='cell:3.7']")) == (45, 175)


def test_the_page_follows_the_screen(tab):
    tab.run("host.mirror(screen._replace(title='蛇', language='zh-Hans', background='#16161d'))")
    tab.run("host.mirror(screen._replace(title='蛇', language='zh-Hans', data={'score': '4'}))")
    assert (tab.page.title(), tab.page.get_attribute("html", "lang")) == ("蛇", "zh-Hans")
    assert tab.data() == {"score": "4"}
    expect(tab.page.locator("meta[name=theme-color]").last).to_have_attribute("content", "#ffffff")
    tab.run("host.mirror(BLANK._replace(nodes=nodes[3::-2], board=[['2', '4']]))")
    assert (tab.buttons(), tab.board()) == (["Mute", "New"], [["2", "4"]])
    tab.run("host.mirror(BLANK)")
    assert (tab.buttons(), tab.board()) == ([], [])


def test_only_what_changed_is_touched(tab):
    tab.page.evaluate(
        """() => {
          window.touched = [];
          const note = (changes) => touched.push(...changes.map((c) => c.target.textContent));
          const anyText = { characterData: true, childList: true, subtree: true };
          new MutationObserver(note).observe(mirror, anyText);
        }"""
    )
    tab.run("rows[7][3] = 'flag'; nodes[1] = nodes[1]._replace(label='Again'); host.mirror(screen)")
    assert sorted(tab.page.evaluate("touched")) == ["Again", "flag"]


def test_tab_walks_the_controls_and_enter_is_only_a_key(tab):
    tab.keys("Tab", "Enter", "Space", "Tab", "Tab", "Tab")
    assert controls(tab.events("Focused")) == ["new", "mute", "board", ""]
    assert [key["code"] for key in tab.events("Key")] == ["Enter", "Space"]
    assert tab.events("Activated") == []
    with tab.page.expect_popup() as popup:
        tab.keys("Enter")
    expect(popup.value.locator("body")).to_contain_text("SIL OPEN FONT LICENSE")
    expect(popup.value.locator("body")).to_contain_text("PYTHON SOFTWARE FOUNDATION")
    tab.profile.problems[:] = [problem for problem in tab.profile.problems if "404" not in problem]


def test_the_game_moves_the_focus_without_an_echo(tab):
    for control in ("mute", "cell:3.7"):
        tab.run(f"host.mirror(screen._replace(focus={control!r}))")
        expect(tab.page.locator(f"[data-control='{control}']")).to_be_focused()
    tab.run("host.mirror(BLANK)")
    assert tab.events("Focused") == []


def test_the_board_keeps_the_focus_when_no_control_has_it(tab):
    tab.run("host.mirror(screen._replace(focus='mute'))")
    tab.keys("Tab")
    tab.run("host.mirror(screen)")
    expect(tab.page.get_by_role("grid")).to_be_focused()


def test_a_screen_readers_press_acts_once(tab):
    press = """(target) => {
      for (const type of ["pointerdown", "pointerup"]) {
        target.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerId: 1 }));
      }
      target.click();
    }"""
    for control in ("new", "undo", "cell:3.7"):
        tab.page.locator(f"[data-control='{control}']").evaluate(press)
    assert controls(tab.events("Activated")) == ["new", "cell:3.7"]
    assert tab.events("Pointer") == []
