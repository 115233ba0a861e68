"""A hint or a loss as pages to turn: each is one sentence, and the picture that it speaks of."""

from typing import NamedTuple

from game.mines import art
from game.mines import proof_words as words
from game.mines.coach.hints import Hint, Loss
from game.mines.faces import Layer, marked_numbers, position_layers
from game.mines.rules.grid import Cells
from game.mines.rules.minefield import Minefield
from game.mines.sentences import percent
from game.ui.words import phrase, tr

# The faces of a step's safe cells and mines, by whether it rests on a supposition.
DECIDED_NOW = {False: (art.SAFE, art.DANGER), True: (art.OUTLINED_SAFE, art.OUTLINED_MINE)}
DECIDED_BEFORE = {
    False: (art.FOUND_SAFE, art.FOUND_MINE),
    True: (art.SUPPOSED_SAFE, art.SUPPOSED_MINE),
}
WRONG_CHORD = (
    phrase("The crossed flag beside {ringed} was wrong, so clearing around it hit a mine."),
    phrase("The crossed flags beside {ringed} were wrong, so clearing around it hit a mine."),
)


class AdvicePage(NamedTuple):
    sentence: str
    layers: list[Layer]  # to lay over the board
    in_view: Cells  # what must be in sight
    subject: Cells = 0  # where the keyboard's cursor goes


def hint_pages(state: Minefield, hint: Hint) -> list[AdvicePage]:
    """Return where to look, and then why, a step at a time."""
    last = hint.steps[-1]
    if last.kind == "first":
        return [_first_cell(hint)]
    if last.kind == "guess":
        return [_best_guess(state, hint)]
    numbers = _numbers_in(hint)
    if last.kind == "crowded":
        why = [_too_many_flags(state, hint)]
    else:
        why = proof_pages(state, hint, state.opened)
        why[-1] = why[-1]._replace(sentence=words.with_next_move(why[-1].sentence, hint))
    sentence, in_view = words.where_to_look(state, hint, numbers), why[0].in_view
    layers = [marked_numbers(state, numbers, art.RINGED)]
    read = state.grid.everything if any(step.counts_mines for step in hint.steps) else in_view
    if last.kind != "crowded" and state.flags & ~hint.trusted & read:
        sentence = tr("{sentence} Faded flags are not counted.", sentence=sentence)
        layers.append((state.flags & ~hint.trusted, art.FADED_FLAG))
    return [AdvicePage(sentence, layers, in_view, numbers), *why]


def proof_pages(state: Minefield, hint: Hint, opened: Cells) -> list[AdvicePage]:
    """Return a page for each step, drawn on the board as it is with these cells open."""
    faded = state.flags & ~hint.trusted
    board = [*position_layers(state, opened), (faded, art.FADED_FLAG)]
    in_view = state.grid.spread(_numbers_in(hint))
    for step in hint.steps:
        in_view |= step.cells
    pages = []
    for index, step in enumerate(hint.steps):
        wrong_flag = hint.wrong_flag and step is hint.steps[-1]
        layers = board + [
            (before.cells, DECIDED_BEFORE[before.supposed][before.mined])
            for before in hint.steps[:index]
            if step.supposed or not before.supposed
        ]
        layers += [
            marked_numbers(state, step.ringed, art.RINGED),
            marked_numbers(state, step.boxed, art.BOXED),
            (step.dotted, art.SHARED),
            (step.dotted & faded, art.DOTTED_FLAG),
            (step.cells, art.WRONG_FLAG if wrong_flag else DECIDED_NOW[step.supposed][step.mined]),
        ]
        sentence = words.step_sentence(state, step, opened, wrong_flag)
        if len(hint.steps) > 1:
            sentence = f"{index + 1}/{len(hint.steps)} · {sentence}"
        pages.append(AdvicePage(sentence, layers, in_view, step.cells or step.ringed))
    return pages


def reminder(hint: Hint) -> AdvicePage:
    """Return the result of a hint without its proof, which a move has made out of date."""
    last = hint.steps[-1]
    face = art.WRONG_FLAG if hint.wrong_flag else DECIDED_NOW[False][last.mined]
    sentence = words.capitalised(tr("{result}.", result=words.result_of(last, hint.wrong_flag)))
    return AdvicePage(words.with_next_move(sentence, hint), [(hint.cells, face)], 0)


def loss_pages(state: Minefield, loss: Loss) -> list[AdvicePage]:
    """Return what went wrong and one safe move, and then the proof if there was one."""
    why, safe = loss.why, loss.safe
    numbers = state.chorded or (_numbers_in(why) if why else 0)
    sentence = _what_went_wrong(state, loss, words.ringed_words(state, numbers))
    if safe & state.flags:
        sentence = tr("{sentence} The green cell under a flag was safe.", sentence=sentence)
    elif safe:
        sentence = tr("{sentence} The ticked cell was safe.", sentence=sentence)
    layers = [
        marked_numbers(state, numbers, art.RINGED),
        (safe, art.SAFE_FLAG if safe & state.flags else art.SAFE),
    ]
    summary = AdvicePage(sentence, layers, state.grid.spread(numbers | safe | state.exploded))
    return [summary, *(proof_pages(state, why, loss.opened) if why else [])]


def _what_went_wrong(state: Minefield, loss: Loss, ringed: str) -> str:
    if state.chorded:
        return words.counted(WRONG_CHORD, loss.wrong_flags.bit_count(), ringed=ringed)
    if why := loss.why:
        if [step.kind for step in why.steps] == ["tight"]:
            return tr(
                "That was a mine: {ringed} needed one in every cell it had left.", ringed=ringed
            )
        if not _numbers_in(why):
            return tr("That was a mine, as counting the mines left would show.")
        if any(step.counts_mines for step in why.steps):
            return tr("That was a mine, as {ringed} and the mine count would show.", ringed=ringed)
        return tr("That was a mine, as {ringed} would show.", ringed=ringed)
    risk = percent(loss.chance)
    if not loss.exact:
        return tr(
            "The board was too tangled to count in full. Your risk was about {risk}%.", risk=risk
        )
    if loss.safe:
        return tr("That was a guess, with a {risk}% risk of a mine.", risk=risk)
    least = percent(loss.least_chance)
    return tr(
        "There was no safe move. Yours had a {risk}% risk, and the lowest was {least}%.",
        risk=risk,
        least=least,
    )


def _numbers_in(hint: Hint) -> Cells:
    numbers = 0
    for step in hint.steps:
        numbers |= step.numbers
    return numbers


def _first_cell(hint: Hint) -> AdvicePage:
    if hint.wrong_flag:
        sentence = tr("The crossed flag is on a safe place to begin. Remove it.")
    else:
        sentence = tr("The ticked cell is a safe place to begin. Open it.")
    face = art.WRONG_FLAG if hint.wrong_flag else art.SAFE
    return AdvicePage(sentence, [(hint.cells, face)], hint.cells, hint.cells)


def _best_guess(state: Minefield, hint: Hint) -> AdvicePage:
    risk = percent(hint.chance)
    if hint.exact:
        sentence = tr(
            "No cell is sure to be safe. The dotted one is the best guess: "
            "its risk of a mine is {risk}%.",
            risk=risk,
        )
    else:
        sentence = tr(
            "This is too tangled to count. The dotted cell’s risk of a mine is about {risk}%.",
            risk=risk,
        )
    face = art.DOTTED_FLAG if hint.cells & state.flags else art.SHARED
    return AdvicePage(sentence, [(hint.cells, face)], state.grid.spread(hint.cells), hint.cells)


def _too_many_flags(state: Minefield, hint: Hint) -> AdvicePage:
    number = hint.steps[-1].ringed
    around = state.grid.spread(number)
    sentence = tr(
        "Too many flags touch {ringed}, so at least one dotted flag is wrong. "
        "Remove them until you are sure.",
        ringed=words.ringed_words(state, number),
    )
    layers = [marked_numbers(state, number, art.RINGED), (hint.cells, art.DOTTED_FLAG)]
    return AdvicePage(sentence, layers, around, hint.cells)
