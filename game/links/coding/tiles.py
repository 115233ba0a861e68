"""2048's moves in a link: a choice among the slides that would change the board."""

from collections.abc import Sequence

from game.core.record import Move, Record
from game.links.coding.coder import Coder
from game.links.coding.moves import MoveModel
from game.tiles.rules import Tiles

SLIDES = "LDRU"
BLOCKED, SHIFTS, MERGES = range(3)


class TilesMoves(MoveModel):
    def __init__(self, coder: Coder, record: Record) -> None:
        super().__init__(coder, record)
        self.state = Tiles(record.setup)
        self.last = ""

    def code(self, move: Move, is_last: bool) -> Move:
        effects = _effects(self.state.cells, self.state.size)
        legal = "".join(slide for slide in SLIDES if effects[slide] != BLOCKED)
        if legal and self.coder.learnt_flag(len(move) == 1 and move in legal, ["slides"]):
            self.last = move = self._code_slide(move, legal, effects)
        else:
            move = self.spell(move, ["Z"])
        if not self.state.over:
            self.state.act(move)
        return move

    def _code_slide(self, move: Move, legal: str, effects: dict[Move, int]) -> Move:
        merging = effects["L"] == MERGES, effects["U"] == MERGES
        for place, slide in enumerate(legal[:-1]):
            asked = legal[place:]
            contexts = slide, asked, (asked, merging), (asked, merging, self.last)
            if self.coder.learnt_flag(move == slide, contexts, "slide"):
                return slide
        return legal[-1]


def _effects(cells: Sequence[int], size: int) -> dict[Move, int]:
    """Return what each slide would do, in one pass: by `slide_line`, links are a third slower.

    An empty cell is 0, and a stone is less.
    """
    effects = {}
    for back, forth, lines in (
        ("L", "R", [cells[start : start + size] for start in range(0, size * size, size)]),
        ("U", "D", [cells[start::size] for start in range(size)]),
    ):
        towards_start = towards_end = BLOCKED
        for line in lines:
            held, gap = -1, False  # the last tile or stone, and whether an empty cell follows it
            for cell in line:
                if cell == 0:
                    gap = True
                    if held > 0:
                        towards_end = towards_end or SHIFTS
                    continue
                if cell == held > 0:
                    towards_start = towards_end = MERGES
                elif cell > 0 and gap:
                    towards_start = towards_start or SHIFTS
                held, gap = cell, False
        effects[back], effects[forth] = towards_start, towards_end
    return effects
