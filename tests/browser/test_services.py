"""What the page does for the game: history, storage, sound and the date."""

from playwright.sync_api import expect

from tests.browser.driver import BLOCKED_STORAGE, Screen
from tests.browser.probe import Probe

TRY_STORAGE = """
result = []
for call in ({calls}):
    try:
        result.append(call())
    except OSError as error:
        result.append(str(error).split(":")[0])
"""
NOTE_SOUNDS = """
window.played = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  played.push([...this.buffer.getChannelData(0)]);
  window.audio = this.context;
  start.call(this);
};
// Playwright's own calls count as gestures.
let hasBeenActive = false;
Object.defineProperty(navigator, "userActivation", { get: () => ({ hasBeenActive }) });
addEventListener("keydown", () => (hasBeenActive = true));
"""


def addresses(tab):
    return [event["address"] for event in tab.events("Navigated")]


def test_back_forward_and_editing_each_arrive_once(probe):
    tab = probe()
    tab.run("host.set_address('#snake', False); host.set_address('#snake?seed=1', True)")
    tab.run("host.set_address('#mines', False)")
    assert addresses(tab) == [""]
    tab.page.go_back()
    tab.page.go_back()
    tab.page.go_forward()
    tab.page.goto(tab.profile.address + "#flappy")
    assert addresses(tab) == ["#snake?seed=1", "", "#snake?seed=1", "#flappy"]
    tab.run("host.set_address('', False)")
    assert tab.page.url == tab.profile.address


def test_a_flood_of_addresses_stays_under_safaris_limit_and_ends_on_the_last(probe):
    count = "window.changes = 0; navigation.addEventListener('navigate', () => changes++);"
    tab = probe(script=count)
    tab.run("for seed in range(500): host.set_address(f'#2048?seed={seed}', True)")
    tab.page.wait_for_url("**/#2048?seed=499")
    assert tab.page.evaluate("changes") < 30


def test_an_address_too_long_to_reload_leaves_the_sites_own(probe):
    tab = probe(link="#2048")
    tab.run("host.set_address('#2048?moves=' + 'L' * 3_000_000, False)")
    assert tab.page.evaluate("location.href") == tab.profile.address


def test_storage_keeps_any_text_apart_from_other_sites(probe):
    tab = probe(script="localStorage.setItem('game.other', 'theirs')")
    text = '蛇 🐍 "\\\n\0'
    tab.run(f"for n in range(1000): host.storage.write(f'game.{{n}}', {text!r})")
    tab.run("host.storage.delete('game.0'); host.storage.write('best', '4')")
    stored = tab.reload().run("result = host.storage.read_all('game.')")
    assert stored == {f"game.{n}": text for n in range(1, 1000)}
    assert tab.run("result = host.storage.read('best'), host.storage.read('none')") == ["4", None]


def test_blocked_or_full_storage_raises_storage_error(probe):
    read, write = "lambda: host.storage.read('a')", "lambda: host.storage.write('a', 'x' * {})"
    blocked = TRY_STORAGE.format(calls=f"{read}, {write.format(1)}")
    assert probe(script=BLOCKED_STORAGE).run(blocked) == ["SecurityError"] * 2
    full = TRY_STORAGE.format(calls=f"{write.format(1)}, {write.format(6_000_000)}, {read}")
    assert probe().run(full) == [None, "QuotaExceededError", "x"]


def test_one_tab_hears_of_anothers_write(probe):
    first = probe()
    second = Probe(first.profile).open()
    second.run("host.storage.write('best', '4')")
    assert first.wait_for("StorageChanged") == [{}]
    assert first.run("result = host.storage.read('best')") == "4"
    assert second.events("StorageChanged") == []


def test_sound_is_silent_before_a_gesture_and_resumes_on_a_later_one(probe):
    tab = probe(script=NOTE_SOUNDS)
    play = r"host.play_sound('pop', b'\x00\x40\x00\x80'); host.vibrate(10)"
    tab.run(play)
    tab.page.wait_for_timeout(300)
    assert tab.page.evaluate("played") == []
    tab.keys("w")
    for _ in range(20):  # a sound is dropped if the audio device is slow to open
        tab.run(play)
        tab.page.wait_for_timeout(100)
        if played := tab.page.evaluate("played"):
            break
    assert played[0] == [0.5, -1]
    tab.page.evaluate("audio.suspend()")
    tab.keys("w")
    tab.page.wait_for_function("() => audio.state === 'running'")


def test_fullscreen_and_the_cursor(probe):
    tab = probe()
    tab.run("on_event = lambda event: event[0] == 'KeyF' and host.toggle_fullscreen()")
    for wanted in ("true", "false"):
        tab.keys("f")
        tab.page.wait_for_function(f"() => Boolean(document.fullscreenElement) === {wanted}")
    tab.run("host.set_cursor(True)")
    expect(tab.page.locator("#canvas")).to_have_css("cursor", "pointer")


def test_today_is_the_players_own_date(probe):
    noon_in_london = "Date = class extends Date { constructor(at = 1798977600000) { super(at); } };"
    tab = probe(Screen(200, 200, 1, False), script=noon_in_london, timezone_id="Pacific/Kiritimati")
    assert tab.run("result = host.today()") == "2027-01-04"
    assert tab.run("result = host.seconds_to_midnight()") == 22 * 3600
