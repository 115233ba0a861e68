"""Finding positions to teach with, by playing small boards with the simplest step there is."""

from collections.abc import Callable

from game.core.dice import Dice
from game.core.work import Work
from game.mines.coach.hints import seen_in
from game.mines.coach.proofs import FINDERS
from game.mines.coach.reasons import Reason, by_counting
from game.mines.rules.dealer import with_board
from game.mines.rules.grid import Cell, Cells, each, grid_of
from game.mines.rules.logic import Knowledge
from game.mines.rules.minefield import Minefield

type Fits = Callable[[Minefield, Reason], bool]  # whether a step shows what a lesson teaches

SIDE = 6
SEEDS = 10**9


def pick(cells: Cells, dice: Dice) -> Cell:
    return dice.pick([*each(cells)])


def scattered(side: int, count: int, dice: Dice) -> Minefield:
    """Return a closed board with its mines anywhere."""
    grid, mines = grid_of(side, side), 0
    while mines.bit_count() < count:
        mines |= 1 << dice.below(grid.area)
    return Minefield(Minefield.read_setup({"board": "/".join(grid.rows(mines))}))


def easy_board(dice: Dice) -> Work[Minefield]:
    """Return a board just opened, which single numbers clear and which has plenty left to do."""
    while True:
        start = dice.below(SIDE**2)
        fields = {"size": f"{SIDE}x{SIDE}", "mines": "6", "logic": "easy"}
        fields |= {"seed": str(dice.below(SEEDS)), "start": grid_of(SIDE, SIDE).name(start)}
        state = Minefield((yield from with_board(Minefield.read_setup(fields), start)))
        if 9 <= state.score <= SIDE**2 // 2:
            return state


def position_for(fits: Fits, mines: int, dice: Dice) -> Work[tuple[Minefield, list[Reason]]]:
    """Return a position and the steps in it that fit, where no simpler kind of step is left."""
    while True:
        state = scattered(SIDE, mines, dice)
        if zeros := state.grid.zeros(state.mines):
            state.act(state.move("o", pick(zeros, dice)))
        while state.opened and not state.over:
            known = yield from seen_in(state, state.opened)
            known.settle(0, state.flags)
            if not (steps := _simplest_steps(known)):
                break
            if fitting := [step for step in steps if fits(state, step)]:
                return state, fitting
            step = dice.pick(steps)
            for cell in each(step.cells):
                state.act(state.move("f" if step.mined else "o", cell))
            yield


def _simplest_steps(known: Knowledge) -> list[Reason]:
    for finder in FINDERS:
        if steps := [step for number in each(known.border) for step in finder(known, number)]:
            return steps
    return list(by_counting(known))


def lone_mine(state: Minefield, step: Reason) -> bool:
    return step.kind == "tight" and _shown(state, step) == [1]


def flagged_already(state: Minefield, step: Reason) -> bool:
    return step.kind == "full"


def several_cells_to_clear(state: Minefield, step: Reason) -> bool:
    return step.kind == "full" and step.cells.bit_count() >= 2


def bigger_number(state: Minefield, step: Reason) -> bool:
    return step.kind == "tight" and _shown(state, step) != [1]


def among_flags(state: Minefield, step: Reason) -> bool:
    """Return whether a number has all its flags, and each is proved by one number alone."""
    around = state.grid.around
    if step.kind != "full" or state.flags.bit_count() < 3:
        return False
    return all(
        any(
            (around[n] & state.closed).bit_count() == state.number(n)
            for n in each(around[flag] & state.opened)
        )
        for flag in each(state.grid.spread(step.ringed) & state.flags)
    )


def plain(pattern: str) -> Fits:
    """Return the test for a pattern that reads as its name does."""
    numbers = sorted(map(int, pattern.split("-")))
    return lambda state, step: step.pattern == pattern and _shown(state, step) == numbers


def disguised(state: Minefield, step: Reason) -> bool:
    return bool(step.pattern) and not plain(step.pattern)(state, step)


def none_left(state: Minefield, step: Reason) -> bool:
    return step.kind == "none left" and step.ringed.bit_count() == 1 and step.cells.bit_count() < 5


def _shown(state: Minefield, step: Reason) -> list[int]:
    return sorted(map(state.number, each(step.numbers)))
