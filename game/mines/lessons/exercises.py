"""Tasks on a Minesweeper board. A move must follow from what is on show, whatever lies beneath."""

from game.core.record import Move
from game.core.work import Work, finish, ready
from game.mines import art
from game.mines.camera import TOUCHABLE
from game.mines.coach.hints import Hint, hint_for, survey
from game.mines.explanation import AdvicePage, hint_pages, reminder
from game.mines.faces import Layer, marked_numbers
from game.mines.proof_words import MINES, counted
from game.mines.rules.grid import Cell, Cells
from game.mines.rules.minefield import Minefield
from game.mines.rules.odds import Odds
from game.mines.view import MinesView
from game.parts.lesson import Exercise, Judgement
from game.ui.words import phrase, tr

HOW_TO_OPEN = {
    "touch": phrase("Tap a cell to open it."),
    "mouse": phrase("Click a cell to open it."),
    "keyboard": phrase("Arrows move, and Space opens."),
    "gamepad": phrase("The pad moves, and A opens."),
}
HOW_TO_FLAG = {
    "touch": phrase("Hold a cell to put a flag on or off."),
    "mouse": phrase("Right-click to put a flag on or off."),
    "keyboard": phrase("Arrows move, and F puts a flag on or off."),
    "gamepad": phrase("The pad moves, and X puts a flag on or off."),
}


class BoardExercise(Exercise[MinesView]):
    state: Minefield

    def mark(self, *layers: Layer) -> None:
        self.view.advice.show([AdvicePage("", list(layers), self.state.grid.everything)])

    def opens(self, move: Move) -> Cells:
        """Return the cells that a move would open, before any flood."""
        state, cell = self.state, self.state.cell_of(move)
        aimed_at = {"o": 1 << cell, "c": state.chord_cells(cell)}.get(move[0], 0)
        return aimed_at & state.closed & ~state.flags

    def make(self, move: Move) -> bool:
        if changed := self.state.act(move):
            self.view.moved(move, by_player=True)
        return changed


class Count(BoardExercise):
    """Every mine is on show, and one number is missing."""

    choices = tuple("12345")

    def __init__(self, state: Minefield, asked: Cell) -> None:
        self.state, self._asked = state, 1 << asked
        self._answer = state.number(asked)

    def begin(self, view: MinesView) -> None:
        super().begin(view)
        self.mark((self.state.mines, art.MINE), (self._asked, art.QUESTION))

    def task(self) -> str:
        return tr("Which number belongs under the question mark?")

    def play(self, move: Move) -> Judgement:
        if move != str(self._answer):
            finish(self.hint())
            self.remark = f"{tr('Not quite.')} {self.remark}"
            return "wrong"
        self._light_up(marked_numbers(self.state, self._asked, art.RINGED))
        self.remark = tr("It touches {mines}.", mines=counted(MINES, self._answer))
        return "solved"

    def hint(self) -> Work[None]:
        self._light_up((self._asked, art.QUESTION))
        self.remark = tr("Count the red mines around the question mark, and press that number.")
        return ready(None)

    def _light_up(self, asked: Layer) -> None:
        mines, around = self.state.mines, self.state.grid.spread(self._asked)
        self.mark((mines, art.MINE), (mines & around, art.DANGER), asked)


class Step(BoardExercise):
    """One step of reasoning, to be carried out on every cell that it decides."""

    def __init__(self, state: Minefield, answers: list[Hint], odds: Odds, task: str) -> None:
        self.state, self._answers, self._odds, self._task = state, answers, odds, task
        self._answer = answers[0]
        self._start = state.snapshot()
        self._told = False

    @property
    def _to_do(self) -> Cells:
        state, answer = self.state, self._answer
        if answer.wrong_flag:
            return answer.cells & state.flags
        return answer.cells & state.closed & ~state.flags

    def begin(self, view: MinesView) -> None:
        super().begin(view)
        view.cursor = self._answer.steps[0].ringed.bit_length() - 1
        self._point_out()

    def task(self) -> str:
        left = self.state.mode.mines - self.state.flags.bit_count()
        return f"{tr(self._task, mines=counted(MINES, left))} {self._how()}".strip()

    def play(self, move: Move) -> Judgement:
        state, flagging = self.state, move[0] == "f"
        cell = 1 << state.cell_of(move) & state.closed
        cells = cell if flagging else self.opens(move)
        if cell & self._to_do and flagging != (self._answer.action == "f"):
            self.remark = self._slip(flagging)
            return "aside"
        if not cells:
            return ""
        if not cells & ~self._to_do:
            return self._carry_out(move)
        if fault := _fault(self._odds, cells, flagging, bool(cells & state.flags)):
            return self._correct(fault)
        self.remark = f"{tr('True, but that is not the task.')} {self.task()}"
        return "aside"

    def hint(self) -> Work[None]:
        self.state.restore(self._start)  # of which the proof speaks
        self.view.jumped()
        proof = hint_pages(self.state, self._answer)[-1]
        self.view.advice.show([proof._replace(in_view=self.state.grid.everything)])
        self.remark, self._told = f"{proof.sentence} {self._how()}".strip(), True
        return ready(None)

    def _slip(self, flagging: bool) -> str:
        """Return the answer to a wrong move on a right cell, which is a slip of the hand."""
        if flagging:
            return tr("That is the right cell, but open it. If Flag is on, switch it off.")
        how = tr(HOW_TO_FLAG[self.view.preferences.device])
        return f"{tr('That is the right cell, but do not open it.')} {how}"

    def _how(self) -> str:
        """Return how to make the move, in the lessons that come before the patterns."""
        if self._answer.steps[0].kind not in ("tight", "full"):
            return ""
        how = HOW_TO_FLAG if self._answer.action == "f" else HOW_TO_OPEN
        return tr(how[self.view.preferences.device])

    def _point_out(self, *more: Layer) -> None:
        self.mark(marked_numbers(self.state, self._answer.steps[0].numbers, art.RINGED), *more)

    def _carry_out(self, move: Move) -> Judgement:
        self.make(move)
        rest = self._answer.still_to_do(self.state)
        self._point_out(*reminder(rest).layers if rest and self._told else ())
        self.remark = tr("Good. There is more to do here.") if rest else ""
        return "right" if rest else "solved"

    def _correct(self, fault: str) -> Judgement:
        finish(self.hint())
        self.remark = f"{fault} {self.view.advice.sentence(self.state)}"
        return "wrong"


class Search(Step):
    """A step so simple that a ring would give it away. The first move chooses among the answers."""

    def begin(self, view: MinesView) -> None:
        self.view = view
        self.mark()

    def play(self, move: Move) -> Judgement:
        cells = self.opens(move) or 1 << self.state.cell_of(move)
        if self.state.snapshot() == self._start:
            fitting = (each for each in (self._answer, *self._answers) if not cells & ~each.cells)
            self._answer = next(fitting, self._answer)
        return super().play(move)


class Chord(Search):
    """Finding any number that has all its flags, and clearing around it."""

    def play(self, move: Move) -> Judgement:
        state, cell = self.state, self.state.cell_of(move)
        if move[0] != "c":
            self.remark = f"{tr('That is not the quick way.')} {self.task()}"
            return "aside"
        if self.opens(move):
            self.make(move)
            self.remark = tr("That is the quick way. Players call it a chord.")
            return "solved"
        if not state.grid.around[cell] & state.closed & ~state.flags:
            self.remark = f"{tr('That number has nothing left to open.')} {self.task()}"
            return "aside"
        finish(self.hint())
        self.remark = f"{tr('That number still lacks a flag.')} {self.remark}"
        return "wrong"

    def hint(self) -> Work[None]:
        self._point_out((self._answer.cells, art.SAFE))
        self.remark = tr("The ringed number has all its flags. Choose it to open the ticked cells.")
        return ready(None)

    def _how(self) -> str:
        return ""


class NoGuessing(BoardExercise):
    """Free play, in which only a cell that is sure to be safe opens. Flags are the player's own."""

    def __init__(self, state: Minefield, odds: Odds, near: Cell, whole_board: bool) -> None:
        self.state, self._odds, self._near, self._whole_board = state, odds, near, whole_board
        self._framed = False

    def begin(self, view: MinesView) -> None:
        super().begin(view)
        view.cursor = self._near
        if self._whole_board:
            self.mark()

    def task(self) -> str:
        left = self.state.mode.mines - self.state.flags.bit_count()
        return f"{tr('Mines left: {count}.', count=left)} {self._how()}"

    def play(self, move: Move) -> Judgement:
        if (cells := self.opens(move)) and (fault := _fault(self._odds, cells, False, False)):
            self.view.advice.show([])
            self.remark = tr("{fault} Look again, or take a hint.", fault=fault)
            return "wrong"
        if not self.make(move):
            return ""
        self._near = self.state.cell_of(move)
        self.remark = self.view.advice.page.sentence if self.view.advice.page else ""
        if cells and (self.state.over or not self._whole_board):
            self.view.advice.show([])
            self.remark = tr("No guess was needed.")
            return "solved"
        if cells:
            self._odds = finish(survey(self.state, self.state.opened))
        return "right"

    def hint(self) -> Work[None]:
        advice = self.view.advice
        if advice.hint is None:
            hint = yield from hint_for(self.state, self._near)
            advice.show(hint_pages(self.state, hint), hint)
        else:
            advice.turn_page()
        self.remark = advice.sentence(self.state)

    def hint_label(self) -> str:
        advice = self.view.advice
        return advice.turning[0] if advice.hint and not advice.on_last_page else tr("Hint")

    def update(self, now: float) -> None:
        """Once a large board has been drawn, zoom in on the place of the loss."""
        view, camera = self.view, self.view.camera
        if not self._framed:
            self._framed = camera.window.width > 1
            view.frames.redraw()
            if self._framed and self._too_small_to_touch:
                area = camera.area_of(self._near)
                camera.zoom(max(1, TOUCHABLE / area.width), area.center)

    @property
    def _too_small_to_touch(self) -> bool:
        return self.view.preferences.device == "touch" and self.view.camera.is_crowded

    def _how(self) -> str:
        device = self.view.preferences.device
        if self._too_small_to_touch:
            return f"{tr(HOW_TO_FLAG[device])} {tr('Pinch to zoom, drag to move.')}"
        return f"{tr(HOW_TO_OPEN[device])} {tr(HOW_TO_FLAG[device])}"


def _fault(odds: Odds, cells: Cells, flagging: bool, flagged: bool) -> str:
    """Return what is wrong with a move on these cells, or "" if the numbers prove it right."""
    if flagged:
        return tr("That flag is right.")
    if not cells & ~(odds.mines if flagging else odds.safe):
        return ""
    if cells & (odds.safe if flagging else odds.mines):
        return tr("That cell is safe.") if flagging else tr("That would hit a mine.")
    return tr("That would be a guess.")
