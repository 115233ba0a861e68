from playwright.sync_api import expect

from game.cli import LATE_ASSETS
from game.core.work import finish
from game.tiles.coach.player import TilesCoach
from tests.browser.driver import LAPTOP
from tests.commands import check
from tests.player import ARROWS

SMALL = "#2048?size=3&seed=5"
WORDS = {"L": "left", "R": "right", "U": "up", "D": "down"}


def coached(link, moves):
    """Return the match after the coach has made so many moves outside the browser."""
    finish(TilesCoach.learn(f"{LATE_ASSETS}/{TilesCoach.asset}"))
    match, _ = check(link)
    for _ in range(moves):
        match.play(finish(TilesCoach().choose(match.state)))
    return match


def press_once_seen(tab, label):
    """The arcade drops a press on a button that has only just appeared."""
    tab.button(label).wait_for()
    tab.page.wait_for_timeout(600)
    tab.press(label)


def test_a_hint_fetches_the_weights_and_names_the_coach_s_move(visit):
    link = "#2048?board=0,0,0,0/0,0,0,0/2,4,8,16/1024,1024,64,32"
    tab = visit(link)
    tab.settle()
    fetched = "performance.getEntriesByType('resource').some((file) => /weights/.test(file.name))"
    assert not tab.page.evaluate(fetched)
    tab.press("Coach")
    press_once_seen(tab, "Hint")
    hint = WORDS[coached(link, 1).moves[0]]
    expect(tab.page.locator("#spoken")).to_contain_text(f"The coach would move {hint}.")
    assert tab.page.evaluate(fetched)
    tab.expect(moves=0)


def test_autoplay_plays_the_same_game_as_on_the_desktop(visit):
    link = "#2048?seed=7&target=64"
    tab = visit(link)
    tab.press("Coach")
    press_once_seen(tab, "Autoplay")
    tab.page.wait_for_selector("body[data-status=won]", state="attached")
    rows = coached(link, int(tab.data()["moves"])).state.facts()["rows"]
    assert tab.board() == [[str(tile or "empty") for tile in row] for row in rows]


def test_a_lost_game_is_reviewed(visit):
    moves = check(f"{SMALL}&moves={'LURD' * 100}")[0].moves
    tab = visit(SMALL, LAPTOP)
    tab.keys(*map(ARROWS.get, moves))
    press_once_seen(tab, "Review")
    press_once_seen(tab, "Mistake 2")
    expect(tab.button("Mistake 2")).to_have_attribute("aria-pressed", "true")
    tab.settle()
    turn = int(tab.data()["moves"])
    better = coached(f"{SMALL}&moves={''.join(moves[:turn])}", 1).moves[-1]
    tab.swipe(WORDS[better])
    expect(tab.page.locator("#spoken")).to_contain_text("Yes!")
    tab.page.go_back()
    tab.expect(status="lost", moves=len(moves))
