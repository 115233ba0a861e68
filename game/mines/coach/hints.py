"""Advice as data: the simplest deduction on the board, the odds, and a look back at a loss."""

from typing import NamedTuple

from game.core.work import Work
from game.mines.coach.guessing import safest
from game.mines.coach.player import opening_cell
from game.mines.coach.proofs import Proof, prove
from game.mines.coach.reasons import Reason
from game.mines.rules.grid import Cell, Cells
from game.mines.rules.logic import Knowledge, look
from game.mines.rules.minefield import Action, Minefield
from game.mines.rules.odds import Odds, clues_of, odds_in


class Hint(NamedTuple):
    steps: Proof
    trusted: Cells = 0  # the flags that the numbers prove right; only these are counted as mines
    wrong_flag: bool = False  # whether the cells that it proves safe are flagged
    chance: float = 0  # that a guess is a mine
    exact: bool = True  # False if the chance is an estimate, and a safe cell may have been missed

    @property
    def cells(self) -> Cells:
        """The cells to act on."""
        return self.steps[-1].cells

    @property
    def action(self) -> Action:
        """What to do on each of them. "f" lifts a flag that is there."""
        last = self.steps[-1]
        return "f" if last.mined or self.wrong_flag or last.kind == "crowded" else "o"

    @property
    def is_guess(self) -> bool:
        return self.steps[-1].kind == "guess"

    def still_to_do(self, state: Minefield) -> "Hint | None":
        """Return the hint for its other cells, if the last move dealt with some but not all."""
        last = self.steps[-1]
        to_do = ~state.flags if last.mined else state.flags if self.wrong_flag else state.closed
        if (rest := last.cells & to_do) in (0, last.cells):
            return None
        return self._replace(steps=(last._replace(cells=rest),))


class Loss(NamedTuple):
    """What could be known just before the move that hit a mine."""

    opened: Cells
    why: Hint | None  # proves the mine, or a flag of the chord wrong; None if neither was certain
    wrong_flags: Cells  # around the number, if the move was a chord
    safe: Cells  # one cell that could have been opened with no risk, or none
    chance: float  # of the mine that was hit
    least_chance: float
    exact: bool
    sure_mines: Cells


def seen_in(state: Minefield, opened: Cells) -> Work[Knowledge]:
    """Return what a player sees with these cells open, before any thought."""
    known = Knowledge(state.grid, state.mode.mines)
    yield from look(known, opened, state.mines)
    return known


def survey(state: Minefield, opened: Cells) -> Work[Odds]:
    """Return the odds on every closed cell, with these cells open."""
    return (yield from _odds_everywhere((yield from seen_in(state, opened))))


def hint_for(state: Minefield, near: Cell = 0) -> Work[Hint]:
    """Return the simplest thing that the player has not acted on. A wrong flag comes first."""
    if not state.opened and (state.start is not None or not state.dealt):
        cell = 1 << opening_cell(state)
        return Hint((Reason("first", cell),), wrong_flag=bool(cell & state.flags))
    known, odds = yield from _position(state, state.opened)
    trusted = known.mines
    if wrong := state.flags & odds.safe:
        return Hint((yield from prove(known, wrong, 0, near)), trusted, wrong_flag=True)
    if crowded := (yield from _crowded(known, state.flags)):
        return Hint((crowded,), trusted)
    if odds.safe or odds.mines ^ trusted:
        return Hint((yield from prove(known, odds.safe, odds.mines ^ trusted, near)), trusted)
    cell = safest(known, odds)
    return Hint((Reason("guess", 1 << cell),), trusted, chance=odds.chance(cell), exact=odds.exact)


def review(state: Minefield) -> Work[Loss]:
    """Return what a game that has just hit a mine should have made of the position before."""
    grid, opened = state.grid, state.opened ^ state.last_opened
    cell = (state.chorded or state.exploded).bit_length() - 1
    known, odds = yield from _position(state, opened)
    wrong_flags = grid.spread(state.chorded) & state.flags & ~state.mines
    mine = max(grid.nearest(state.exploded, cell), key=odds.chance)
    why = None
    if wrong := wrong_flags & odds.safe:
        why = Hint((yield from prove(known, wrong, 0, cell)), known.mines, wrong_flag=True)
    elif odds.mines >> mine & 1:
        why = Hint((yield from prove(known, 0, 1 << mine, cell)), known.mines)
    safe = 0
    unflagged = odds.safe & ~state.flags
    if cells := unflagged & state.closed or unflagged or odds.safe:
        safe = 1 << next(grid.nearest((yield from prove(known, cells, 0, cell))[-1].cells, cell))
    least = min(odds.mined.values()) / odds.layouts
    return Loss(opened, why, wrong_flags, safe, odds.chance(mine), least, odds.exact, odds.mines)


def _position(state: Minefield, opened: Cells) -> Work[tuple[Knowledge, Odds]]:
    """Return what a player sees, with the flags that are proved right as mines, and the odds."""
    known = yield from seen_in(state, opened)
    odds = yield from _odds_everywhere(known.copy())
    known.settle(0, state.flags & odds.mines)
    return known, odds


def _odds_everywhere(known: Knowledge) -> Work[Odds]:
    yield from known.deduce()
    odds = yield from odds_in(known)
    proved = {known.safe: 0, known.mines: odds.layouts}
    return odds._replace(mined=odds.mined | {cells: n for cells, n in proved.items() if cells})


def _crowded(known: Knowledge, flags: Cells) -> Work[Reason | None]:
    doubtful = flags & known.undecided
    clues = yield from clues_of(known, known.grid.spread(doubtful) & known.opened)
    for number, (cells, need) in clues.items():
        if (cells & doubtful).bit_count() > need:
            return Reason("crowded", cells & doubtful, ringed=1 << number)
    return None
