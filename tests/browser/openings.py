"""The first moves of each game, for smoke tests that play them all."""

from typing import NamedTuple

import pytest


class Opening(NamedTuple):
    game: str
    link: str
    keys: tuple[str, ...]
    data: dict[str, str]  # what the page must come to show


OPENINGS = [
    Opening(
        "2048",
        "#2048?board=2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,2",
        ("ArrowLeft", "ArrowLeft"),
        {"score": "12", "moves": "2"},
    ),
    Opening(
        "mines",
        "#mines?board=....*/...../...../...../...*.&start=0.0",
        (*["ArrowDown", "ArrowRight"] * 4, "Enter"),
        {"status": "won"},
    ),
    Opening("snake", "#snake?pace=fast&seed=7", ("ArrowUp",), {"status": "lost", "moves": "1"}),
    Opening("flappy", "#flappy?seed=7", ("Space",), {"status": "lost", "moves": "1"}),
]
each_opening = pytest.mark.parametrize("opening", OPENINGS, ids=lambda opening: opening.game)
