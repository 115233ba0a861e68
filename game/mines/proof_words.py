"""The steps of a proof, in words that a newcomer knows."""

from game.mines.coach.hints import Hint
from game.mines.coach.reasons import Kind, Reason
from game.mines.rules.grid import Cells, each
from game.mines.rules.minefield import Minefield
from game.ui.words import phrase, tr

# Each is for one, and then for several.
MINES = phrase("1 mine"), phrase("{count} mines")
MORE_MINES = phrase("1 more mine"), phrase("{count} more mines")
CELLS = phrase("1 cell"), phrase("{count} cells")
CLOSED_CELLS = phrase("1 closed cell"), phrase("{count} closed cells")
ARE_SAFE = phrase("the ticked cell is safe"), phrase("the ticked cells are safe")
ARE_MINES = phrase("the red cell is a mine"), phrase("the red cells are mines")
ARE_WRONG = phrase("the crossed flag is wrong"), phrase("the crossed flags are wrong")
WOULD_BE_SAFE = (
    phrase("the outlined cell would be safe"),
    phrase("the outlined cells would be safe"),
)
WOULD_BE_MINES = (
    phrase("the outlined cell would be a mine"),
    phrase("the outlined cells would be mines"),
)
OPEN = phrase("{sentence} Open it."), phrase("{sentence} Open them.")
FLAG = phrase("{sentence} Flag it."), phrase("{sentence} Flag them.")
REMOVE = phrase("{sentence} Remove it."), phrase("{sentence} Remove them.")

CAUSES: dict[Kind, str] = {
    "full": phrase("{ringed} already touches {shown}"),
    "tight": phrase("{ringed} needs {needed} and has only {cells} free"),
    "subset": phrase("{boxed} needs {mines} in the dotted cells. That is enough for {ringed}"),
    "overlap": phrase(
        "{boxed} allows at most {mines} in the dotted cells. The ringed {number} needs {count} more"
    ),
    "1-2-1": phrase(
        "a mine in the dotted cell would fill both boxed numbers and leave {ringed} short"
    ),
    "none left": phrase("the dotted cells need {mines} for {ringed}, and the board has no more"),
    "all left": phrase(
        "the board has {left} left. By {ringed}, the dotted cells hold just {amount}. "
        "That leaves {count} for {cells}"
    ),
    "every way": phrase("every way to place mines around {ringed} agrees here"),
    "every total": phrase("the board has {left} left. Every way that fits {ringed} agrees here"),
    "therefore": phrase("that cannot be"),
    "overfull": phrase("{ringed} would touch too many mines"),
    "starved": phrase("{ringed} would have too few cells for its mines"),
    "squeezed": phrase(
        "{boxed} would allow at most {mines} in the dotted cells, leaving {ringed} short"
    ),
    "too many": phrase(
        "{ringed} would need {mines} in the dotted cells, more than the board has left"
    ),
    "too few": phrase(
        "the board would have {left} left. By {ringed}, the dotted cells would hold just {amount}, "
        "and the rest would not fit"
    ),
}
CAUSES_BY_COUNT_ALONE: dict[Kind, str] = {
    "none left": phrase("every mine is found"),
    "all left": phrase("the board has {left} left and only {cells} free"),
    "too many": phrase("the board would have too many mines"),
    "too few": phrase("the board would have {left} left, and too few cells free"),
}


def counted(forms: tuple[str, str], count: int, **values: object) -> str:
    return tr(forms[count != 1], count=count, **values)


def ringed_words(state: Minefield, numbers: Cells) -> str:
    if numbers.bit_count() == 1:
        return tr("the ringed {number}", number=_number(state, numbers))
    return tr("the ringed numbers")


def where_to_look(state: Minefield, hint: Hint, numbers: Cells) -> str:
    """Return a nudge towards these numbers that does not give the answer away."""
    ringed = ringed_words(state, numbers)
    left = counted(MINES, state.mode.mines - hint.trusted.bit_count())
    if not numbers:
        return tr("The board has {left} left. Count the closed cells.", left=left)
    if any(step.counts_mines for step in hint.steps):
        return tr("The board has {left} left. Look at {ringed}.", left=left, ringed=ringed)
    if numbers.bit_count() == 1:
        return tr("Look at {ringed}. A number counts the mines that touch it.", ringed=ringed)
    return tr("Look at the ringed numbers together. Which cells do they share?")


def step_sentence(state: Minefield, step: Reason, opened: Cells, wrong_flag: bool) -> str:
    if step.kind == "suppose":
        if step.mined:
            return tr("Suppose the outlined cell were a mine.")
        return tr("Suppose the outlined cell were safe.")
    cause = _cause(state, step, opened)
    if not step.cells:
        return tr("But then {cause}.", cause=cause)
    result = result_of(step, wrong_flag)
    if step.supposed:
        return tr("Then {cause}, so {result}.", cause=cause, result=result)
    sentence = tr("{cause}, so {result}.", cause=cause, result=result)
    if not step.pattern:
        return capitalised(sentence)
    boxed = {state.number(cell) for cell in each(step.boxed)}
    if boxed == {1} and _number(state, step.ringed) == (1 if step.pattern == "1-1" else 2):
        return tr("A {name} pattern: {sentence}", name=step.pattern, sentence=sentence)
    return tr("Like a {name} pattern: {sentence}", name=step.pattern, sentence=sentence)


def result_of(step: Reason, wrong_flag: bool) -> str:
    if step.supposed:
        forms = WOULD_BE_MINES if step.mined else WOULD_BE_SAFE
    else:
        forms = ARE_WRONG if wrong_flag else ARE_MINES if step.mined else ARE_SAFE
    return counted(forms, step.cells.bit_count())


def capitalised(sentence: str) -> str:
    return sentence[0].upper() + sentence[1:]


def with_next_move(sentence: str, hint: Hint) -> str:
    forms = REMOVE if hint.wrong_flag else FLAG if hint.action == "f" else OPEN
    return counted(forms, hint.cells.bit_count(), sentence=sentence)


def _cause(state: Minefield, step: Reason, opened: Cells) -> str:
    number, other = _number(state, step.ringed), _number(state, step.boxed)
    count = step.cells.bit_count()
    if step.kind == "full" and not number:
        return tr("the ringed blank touches no mine")
    if step.kind == "tight" and state.grid.spread(step.ringed) & ~opened == step.cells:
        closed = counted(CLOSED_CELLS, count)
        return tr("the ringed {number} touches only {closed}", number=number, closed=closed)
    alone = None if step.ringed else CAUSES_BY_COUNT_ALONE.get(step.kind)
    return tr(
        alone or CAUSES[step.kind],
        ringed=ringed_words(state, step.ringed),
        boxed=tr("the boxed {number}", number=other),
        number=number,
        shown=counted(MINES, number),
        needed=counted(MORE_MINES if step.amount < number else MINES, step.amount),
        mines=counted(MORE_MINES if step.amount < other else MINES, step.amount),
        left=counted(MINES, step.left),
        cells=counted(CELLS, count),
        amount=step.amount,
        count=count,
    )


def _number(state: Minefield, numbers: Cells) -> int:
    """Return what one of these cells shows, or 0 if there is none."""
    return state.number(numbers.bit_length() - 1) if numbers else 0
