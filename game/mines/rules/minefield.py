"""A game of Minesweeper: opening, marking and chording, against the clock."""

from collections.abc import Iterable
from typing import Literal

from game.core.game import Game, Snapshot
from game.core.match import MOVES_PER_SLICE, apply
from game.core.ranking import Ranking
from game.core.record import Move, Record, Setup
from game.core.work import Work
from game.mines.rules import reading
from game.mines.rules.dealer import with_board
from game.mines.rules.grid import Cell, Cells, grid_of, mines_in
from game.mines.rules.modes import can_deal, mode_of

type Action = Literal["o", "f", "q", "c"]  # open, flag, question mark, chord


class Minefield(Game):
    """The score is the number of open cells, and the clock is in milliseconds."""

    name = "mines"
    setup_fields = ("mode", "size", "mines", "guess", "logic", "seed", "start", "first", "board")
    secret = "layout"
    timed = True
    clock_field = "time"
    max_clock = reading.MAX_CLOCK
    read_setup, read_moves = staticmethod(reading.read_setup), staticmethod(reading.read_moves)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.mode = mode_of(setup)
        self.grid = grid_of(self.mode.width, self.mode.height)
        self.opened: Cells = 0
        self.flags: Cells = 0
        self.questions: Cells = 0
        self.exploded: Cells = 0
        self.chorded: Cells = 0  # the number that was cleared around, if that hit a mine
        self.last_opened: Cells = 0  # by the latest move that opened anything, or tried to
        self.clicks = 0
        self.flags_planted = 0  # lifted since or not
        # Until the setup has a board, cells can be marked but not opened.
        self.dealt = "board" in setup
        self.mines = mines_in(setup["board"]) if self.dealt else 0
        self._zeros = self.grid.zeros(self.mines)
        opening = setup.get("start", setup.get("first"))
        self.start = self.grid.cell(opening) if opening else None
        if "start" in setup:
            self.act("o" + setup["start"])

    @classmethod
    def deal(cls, record: Record) -> Work[Record]:
        """Lay the mines around the setup's own first cell, or else the first that is opened."""
        if "board" in record.setup:
            return record
        state = cls(record.setup)
        start = state.start
        for index, move in enumerate(record.moves if start is None else (), 1):
            apply(state, move)
            if state.needs_deal(move):
                start = state.cell_of(move)
                break
            if index % MOVES_PER_SLICE == 0:
                yield
        if start is None:
            return record
        return record._replace(setup=(yield from with_board(record.setup, start)))

    @classmethod
    def ranking(cls, setup: Setup) -> Ranking:
        return "time"

    @classmethod
    def variant(cls, setup: Setup) -> Setup:
        names = ["mode", "size", "mines", "guess", "logic"]
        if not can_deal(mode_of(setup), "guess" in setup, setup.get("logic", "")):
            names += ["start", "board"]  # a typed board with no others like it
        return {name: setup[name] for name in names if name in setup}

    @classmethod
    def identity(cls, setup: Setup) -> str:
        return setup.get("board", "")

    @property
    def can_undo(self) -> bool:
        return bool(self.exploded)

    @property
    def tick_seconds(self) -> float:
        return 0.001

    @property
    def closed(self) -> Cells:
        return self.grid.everything ^ self.opened

    @property
    def waits_for_start(self) -> bool:
        return self.mode.seconds > 0 or "daily" in self.setup

    def clock_has_begun(self, moved: bool) -> bool:
        return self.score > 0 or (moved and self.waits_for_start)

    def needs_deal(self, move: Move) -> bool:
        if self.dealt or self.over or move[0] != "o":
            return False
        return not self.flags >> self.cell_of(move) & 1

    def number(self, cell: Cell) -> int:
        return (self.grid.around[cell] & self.mines).bit_count()

    def move(self, action: Action, cell: Cell) -> Move:
        """Return the move that does this at the present clock."""
        return action + self.grid.name(cell) + (f"@{self.clock}" if self.clock else "")

    def moves(self, action: Action, cells: Iterable[Cell]) -> Move:
        """Return the moves that do this on each cell, joined as in a link."""
        return self.move_separator.join(self.move(action, cell) for cell in cells)

    def first_moves(self, cell: Cell) -> Move:
        """Return the moves that open the setup's own first cell, and this one if it is safe."""
        start = cell if self.start is None else self.start
        unflag = [self.move("f", start)] if self.flags >> start & 1 else []
        cells = [start] if cell == start or self.mines >> cell & 1 else [start, cell]
        return self.move_separator.join([*unflag, self.moves("o", cells)])

    def sure_mines(self, number: Cell) -> Cells:
        """Return the cells to flag around a number that touches as many closed ones as it says."""
        closed = self.grid.around[number] & self.closed
        return closed & ~self.flags if closed.bit_count() == self.number(number) else 0

    def cell_of(self, move: Move) -> Cell:
        return self.grid.cell(move[1:].partition("@")[0])

    def time_of(self, move: Move) -> int:
        return int(move.partition("@")[2] or 0)

    def advance(self, clock: int) -> None:
        if self.over:
            return
        limit = self.mode.seconds * 1000
        self.clock = min(max(self.clock, clock), limit or self.max_clock)
        if limit and self.clock == limit:
            self.status = "lost"

    def act(self, move: Move) -> bool:
        action, cell = move[0], self.cell_of(move)
        if action == "o":
            if not self.opened and self.start is not None and not self.flags >> cell & 1:
                cell = self.start
            changed = self._open(1 << cell)
        elif action == "c":
            changed = self._chord(cell)
        else:
            changed = self._mark(action, 1 << cell)
        self.clicks += changed
        return changed

    def snapshot(self) -> Snapshot:
        board = self.opened, self.flags, self.questions, self.last_opened
        sets = *board, self.exploded, self.chorded
        counts = self.clock, self.clicks, self.flags_planted
        return [self.status, *counts, *(f"{cells:x}" for cells in sets)]

    def restore(self, snapshot: Snapshot) -> None:
        self.status, self.clock, self.clicks, self.flags_planted, *texts = snapshot
        sets = [int(text, 16) & self.grid.everything for text in texts]
        self.opened, self.flags, self.questions, self.last_opened = sets[:4]
        self.exploded, self.chorded = sets[4:]
        self.score = self.opened.bit_count()

    def facts(self) -> dict[str, object]:
        return {
            "rows": self.grid.rows(self.mines) if self.dealt else [],
            "start": None if self.start is None else list(self.grid.place(self.start)),
            "opened": self.score,
            "3bv": self.measures()["3bv"],
        }

    def measures(self) -> dict[str, int]:
        least = self.grid.least_clicks(self.mines) if self.dealt else 0
        return {"3bv": least, "flags": self.flags_planted}

    def chord_cells(self, cell: Cell) -> Cells:
        """Return the neighbours of an open number that has all its flags, or else none."""
        around = self.grid.around[cell]
        ready = self.opened >> cell & 1 and (around & self.flags).bit_count() == self.number(cell)
        return around if ready else 0

    def _open(self, cells: Cells) -> bool:
        openable = self.closed & ~self.flags
        cells &= openable
        if not (cells and self.dealt):
            return False
        self.exploded = cells & self.mines
        self.last_opened = self.grid.flood(cells ^ self.exploded, self._zeros, openable)
        self.opened |= self.last_opened
        self.questions &= ~self.opened
        self.score = self.opened.bit_count()
        if self.exploded:
            self.status = "lost"
        elif self.closed == self.mines:
            self.status = "won"
        return True

    def _chord(self, cell: Cell) -> bool:
        changed = self._open(self.chord_cells(cell))
        self.chorded = 1 << cell if self.exploded else 0
        return changed

    def _mark(self, action: str, cells: Cells) -> bool:
        """Toggle one kind of mark, which takes the place of the other."""
        if cells & self.opened:
            return False
        if action == "f":
            self.flags_planted += not cells & self.flags
            self.flags, self.questions = self.flags ^ cells, self.questions & ~cells
        else:
            self.flags, self.questions = self.flags & ~cells, self.questions ^ cells
        return True
