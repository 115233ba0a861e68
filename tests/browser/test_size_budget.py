"""What a first visit downloads. Unlike times, bytes are the same on every machine."""

from bench.loading import GAME_LINK, pyodide_site, visit
from web.serve import serving

BUDGET = 1_700_000  # bytes, gzipped


def test_a_first_visit_is_within_its_budget_and_a_third_of_pyodide(browser, address, tmp_path):
    with serving(pyodide_site(tmp_path / "pyodide")) as pyodide:
        third = visit(browser, pyodide).bytes / 3
    for link in ("", GAME_LINK):
        assert 1_000_000 < visit(browser, address + link).bytes <= min(BUDGET, third)


def test_the_page_paints_within_its_first_15_kb(browser, address):
    assert 0 < visit(browser, address, slow=True).bytes_before_paint <= 15_000
