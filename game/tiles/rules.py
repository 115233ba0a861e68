"""The rules of 2048."""

from typing import NamedTuple

from game.core import fields as read
from game.core.dice import Dice
from game.core.fields import BadLink, Fields
from game.core.game import Game, Snapshot
from game.core.record import Move, Setup
from game.tiles import notation
from game.tiles.board import (
    DIRECTIONS,
    STONE,
    Cell,
    Cells,
    Path,
    can_slide,
    cells_with,
    is_stuck,
    put,
    rows_of,
    size_of,
    slide,
)
from game.tiles.notation import MAX_SIZE, MIN_SIZE, board_text, read_board, read_tile
from game.tiles.powers import NAMES, Position, Powers, Turn
from game.tiles.stones import MAX_STONES, with_stones


class Mode(NamedTuple):
    spawns: tuple[int, ...]  # equally likely; 0 is no tile
    spawns_on_repeat: bool = True
    board: str | None = None
    has_powers: bool = False

    def spawns_after(self, move: Move, previous: Move) -> tuple[int, ...]:
        """Return the tiles that a slide may bring, given the move before it."""
        return self.spawns if self.spawns_on_repeat or move != previous else ()


CLASSIC = Mode((2,) * 9 + (4,))
MODES = {
    "classic": CLASSIC,
    "coinflip": Mode((2, 4)),
    "house": Mode((0, 2, 2, 4), spawns_on_repeat=False, board="0,2,0,0/0,0,4,0/0,0,0,2/2,2,4,0"),
    "power": CLASSIC._replace(has_powers=True),
}


class Tiles(Game):
    name = "2048"
    setup_fields = ("mode", "size", "target", "stones", "seed", "board")
    move_separator = ""
    secret = "moves"
    split_moves = staticmethod(notation.split_moves)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.mode = MODES[setup["mode"]]
        self.size = int(setup["size"])
        self.target = int(setup["target"])
        self.dice = Dice(int(setup["seed"]))
        self.powers = Powers() if self.mode.has_powers else None
        self.move_count = 0
        self.last_move = ""
        # What the last slide did, for a view to animate. A restored game has neither.
        self.paths: list[Path] = []
        self.spawned: Cell | None = None
        board = setup.get("board", self.mode.board)
        cells = read_board(board) if board else (0,) * self.size**2
        self.cells: Cells = with_stones(cells, int(setup.get("stones", 0)), self.dice)
        if not board:
            self._spawn()
            self._spawn()
        self._judge()

    @classmethod
    def read_setup(cls, fields: Fields) -> Setup:
        mode = read.choice(fields, "mode", MODES)
        cells = read_board(fields["board"]) if "board" in fields else ()
        rows, typed_stones = size_of(cells), cells.count(STONE)
        size = read.number("size", fields.get("size", str(rows or 4)), MIN_SIZE, MAX_SIZE)
        if cells and size != rows:
            raise BadLink("size is {size}, but the board has {rows} rows.", size=size, rows=rows)
        if MODES[mode].board and size != 4:
            raise BadLink("The house mode has a 4×4 board only.")
        target = read_tile("target", fields.get("target", "2048"), 8)
        stones = read.number("stones", fields.get("stones", str(typed_stones)), 0, MAX_STONES)
        if stones < typed_stones:
            raise BadLink("stones is {stones}, but the board has more.", stones=stones)
        seed = read.seed(fields)
        setup = {"mode": mode, "size": str(size), "target": str(target)}
        if stones:
            setup["stones"] = str(stones)
        setup["seed"] = str(seed)
        if cells:
            with_stones(cells, stones, Dice(seed))  # refuses a board with no room for them
            setup["board"] = board_text(cells)
        return setup

    @classmethod
    def read_moves(cls, text: str, setup: Setup) -> list[Move]:
        text = text.replace(",", "").upper()
        if MODES[setup["mode"]].has_powers:
            return notation.read_power_moves(text, int(setup["size"]))
        return notation.read_slides(text)

    @classmethod
    def identity(cls, setup: Setup) -> str:
        """Return a text that is equal for setups in which the same moves bring the same tiles."""
        mode = "classic" if setup["mode"] == "power" else setup["mode"]
        others = (setup.get(name, "") for name in ("size", "stones", "seed", "board"))
        return " ".join((mode, *others))

    @property
    def over(self) -> bool:
        return self.stuck and not (self.powers and self.powers.can_save(self.cells))

    def directions(self) -> str:
        """Return the directions in which some tile can move."""
        return "".join(way for way in DIRECTIONS if can_slide(self.cells, way))

    @property
    def can_undo(self) -> bool:
        return self.powers is None  # in Power, an undo must be earned

    def slid(self, direction: Move) -> "Tiles":
        """Return a copy to look at, in which the tiles have slid and no new one has come."""
        copy = Tiles(self.setup)
        copy.restore(self.snapshot())
        copy.cells, _, copy.paths = slide(self.cells, direction)
        return copy

    def act(self, move: Move) -> bool:
        if not (self._slide(move) if move in DIRECTIONS else self._use_power(move)):
            return False
        self.move_count += 1
        self.last_move = move
        self._judge()
        return True

    def snapshot(self) -> Snapshot:
        plain = [list(self.cells), self.score, self.move_count, self.last_move, self.dice.state]
        # A power can take away the tile that won, so the board alone does not show a win.
        return [*plain, self.status, self.powers.snapshot()] if self.powers else plain

    def restore(self, snapshot: Snapshot) -> None:
        cells, self.score, self.move_count, self.last_move, self.dice.state, *more = snapshot
        self.cells, self.paths, self.spawned, self.status = tuple(cells), [], None, "playing"
        if self.powers:
            self.status, powers = more
            self.powers.restore(powers)
        self._judge()

    def facts(self) -> dict[str, object]:
        facts: dict[str, object] = {"rows": rows_of(tuple(max(held, 0) for held in self.cells))}
        if stones := cells_with(self.cells, STONE):
            facts["stones"] = [[cell % self.size, cell // self.size] for cell in stones]
        if self.powers:
            facts["powers"] = {NAMES[power]: count for power, count in self.powers.held.items()}
        return facts

    def _position(self) -> Position:
        return Position(self.cells, self.score, self.dice.state)

    def _slide(self, direction: Move) -> bool:
        moved = slide(self.cells, direction)
        if moved.cells == self.cells:
            return False
        if self.powers:
            self.powers.record(Turn(self._position(), direction, moved.made))
        self.cells, self.paths, self.spawned = moved.cells, moved.paths, None
        self.score += sum(moved.made)
        if self.mode.spawns_after(direction, self.last_move):
            self._spawn()
        return True

    def _use_power(self, move: Move) -> bool:
        if not (self.powers and (after := self.powers.use(move, self._position()))):
            return False
        self.cells, self.score, self.dice.state = after
        self.paths, self.spawned = [], None
        return True

    def _spawn(self) -> None:
        if tile := self.dice.pick(self.mode.spawns):
            self.spawned = self.dice.pick(cells_with(self.cells, 0))
            self.cells = put(self.cells, self.spawned, tile)

    def _judge(self) -> None:
        self.stuck = is_stuck(self.cells)
        won = self.status == "won" or max(self.cells) >= self.target
        self.status = "won" if won else "lost" if self.over else "playing"
