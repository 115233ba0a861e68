import re

from playwright.sync_api import expect

from game.cli import check, solve
from tests.browser.driver import LAPTOP

SMALL = "#2048?size=3&seed=5"


def test_a_hint_fetches_the_weights_and_names_the_coach_s_move(visit):
    tab = visit("#2048?board=0,0,0,0/0,0,0,0/2,4,8,16/1024,1024,64,32")
    tab.settle()
    fetched = "performance.getEntriesByType('resource').some((file) => /weights/.test(file.name))"
    assert not tab.page.evaluate(fetched)
    tab.press("Hint")
    expect(tab.page.locator("#spoken")).to_contain_text("The coach would move left.")
    assert tab.page.evaluate(fetched)
    tab.expect(moves=0)


def test_autoplay_plays_the_same_game_as_solve(visit):
    link = "#2048?seed=7&target=64"
    tab = visit(link)
    tab.press("Autoplay")
    tab.page.wait_for_selector("body[data-status=won]", state="attached")
    moves = solve(link)[0].moves[: int(tab.data()["moves"])]
    rows = check(f"{link}&moves={''.join(moves)}")[0].state.facts()["rows"]
    assert tab.board() == [[str(tile or "empty") for tile in row] for row in rows]


def test_a_lost_game_is_reviewed(visit):
    moves = check(f"{SMALL}&moves={'LURD' * 100}")[0].moves
    arrows = {"L": "ArrowLeft", "R": "ArrowRight", "U": "ArrowUp", "D": "ArrowDown"}
    tab = visit(SMALL, LAPTOP)
    tab.keys(*map(arrows.get, moves))
    tab.press("Review")
    costly = tab.page.get_by_role("button", name=re.compile("which cost"))
    expect(costly).to_have_count(3)
    second = costly.nth(1).text_content()
    tab.press(second)
    tab.expect(moves=int(re.search(r"\d+", second)[0]) - 1)
    assert "was better" in tab.text()
    tab.page.go_back()
    tab.expect(status="lost", moves=len(moves))
